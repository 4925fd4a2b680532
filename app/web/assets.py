"""The page's files, read and compressed once, under an address that names their release."""

import gzip
import hashlib
import html
import json
import re
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path

import rjsmin

from actors.rules import AnyRules
from app.plugins import page_folder

STATIC = Path(__file__).parents[2] / "static"

# Not `mimetypes`: on Windows it asks the registry, which often calls JavaScript plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}

# Indentation, and comments that have their lines to themselves.
_FOR_READERS = re.compile(rb"^[ \t]*(?:/\*(?:(?!\*/).)*+\*/)?[ \t]*(?:\r?\n)?", re.M | re.S)
_IMPORT = re.compile(rb'@import url\("([^"]+)"\);')


class Asset:
    def __init__(self, content: bytes, suffix: str) -> None:
        self.content = content
        self.content_type = _TYPES[suffix]

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Assets:
    def __init__(self, folder: Path = STATIC, games: Collection[AnyRules] = ()) -> None:
        self.files = {name: Asset(_as_served(path), path.suffix) for name, path in _files(folder)}
        for game in games:
            # As written: the minifier breaks some scripts, and their authors would not know.
            for name, path in _files(page_folder(game)):
                self.files[f"games/{game.id}/{name}"] = Asset(path.read_bytes(), path.suffix)
        fingerprint = hashlib.sha256()
        for name, asset in self.files.items():
            fingerprint.update(name.encode() + hashlib.sha256(asset.content).digest())
        self.release = fingerprint.hexdigest()[:10]
        titles = html.escape(json.dumps({g.id: dict(g.titles) for g in games}, ensure_ascii=False))
        self._shell = self.files.pop("index.html").content.replace(b"{{titles}}", titles.encode())

    def shell(self, way_to_root: str, language: str) -> Asset:
        """The page, with links relative to where it is served, so that any sub-path works."""
        assets = f"{way_to_root}assets/{self.release}"
        page = self._shell.replace(b"{{assets}}", assets.encode())
        return Asset(page.replace(b"{{lang}}", language.encode()), ".html")


def _files(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        if path.suffix in _TYPES and path.is_file():
            yield path.relative_to(folder).as_posix(), path


def _as_served(path: Path) -> bytes:
    """Comments and spaces are a third of the weight, even compressed. A test compares meanings."""
    content = path.read_bytes()
    if path.suffix == ".js":
        return bytes(rjsmin.jsmin(content))
    if path.match("styles/shell.css"):
        content = _IMPORT.sub(lambda line: path.with_name(line[1].decode()).read_bytes(), content)
    return _FOR_READERS.sub(b"", content) if path.suffix == ".css" else content
