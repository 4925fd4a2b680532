"""The page's files, read and compressed once, under an address that names their release."""

import gzip
import hashlib
from functools import cached_property
from pathlib import Path

STATIC = Path(__file__).parents[2] / "static"

# Not `mimetypes`: on Windows it asks the registry, which often calls JavaScript plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


class Asset:
    def __init__(self, content: bytes, suffix: str) -> None:
        self.content = content
        self.content_type = _TYPES[suffix]

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Assets:
    def __init__(self, folder: Path = STATIC) -> None:
        self.files = {
            path.relative_to(folder).as_posix(): Asset(path.read_bytes(), path.suffix)
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        fingerprint = hashlib.sha256()
        for name, asset in self.files.items():
            fingerprint.update(name.encode() + hashlib.sha256(asset.content).digest())
        self.release = fingerprint.hexdigest()[:10]
        self._shell = self.files.pop("index.html").content

    def shell(self, way_to_root: str) -> Asset:
        """The page, with links relative to where it is served, so that any sub-path works."""
        assets = f"{way_to_root}assets/{self.release}"
        return Asset(self._shell.replace(b"{{assets}}", assets.encode()), ".html")
