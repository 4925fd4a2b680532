"""The page's files, under an address that names their release.

All are read at start, so that a release never changes. Each is shrunk when it is first asked for.
"""

import gzip
import hashlib
import html
import json
import os
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import rcssmin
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

_IMPORT = re.compile(rb'@import url\("([^"]+)"\);')

# Comments and spaces are a third of the weight, even compressed. A test compares meanings.
_MINIFIERS: dict[str, Callable[[bytes], bytes]] = {
    ".css": rcssmin.cssmin,
    ".js": rjsmin.jsmin,
}


class Asset:
    def __init__(self, content: bytes, suffix: str, *, minified: bool = False) -> None:
        self._content = content
        self._minify = _MINIFIERS.get(suffix) if minified else None
        self.content_type = _TYPES[suffix]

    @property
    def content(self) -> bytes:
        if self._minify:
            self._content, self._minify = self._minify(self._content), None
        return self._content

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Assets:
    def __init__(self, folder: Path = STATIC, games: Collection[AnyRules] = ()) -> None:
        self.files: dict[str, Asset] = {}
        fingerprint = hashlib.sha256()

        def add(name: str, suffix: str, content: bytes, *, minified: bool) -> None:
            self.files[name] = Asset(content, suffix, minified=minified)
            fingerprint.update(name.encode() + hashlib.sha256(content).digest())

        for name, suffix, content in _files(folder):
            is_shell = name == "styles/shell.css"
            whole = _with_imports(content, folder / "styles") if is_shell else content
            add(name, suffix, whole, minified=True)
        for game in games:
            if (page := page_folder(game)).is_dir():
                # As written: the minifier breaks some scripts, and their authors would not know.
                for name, suffix, content in _files(page, f"games/{game.id}/"):
                    add(name, suffix, content, minified=False)
        self.release = fingerprint.hexdigest()[:10]
        titles = html.escape(json.dumps({g.id: dict(g.titles) for g in games}, ensure_ascii=False))
        self._shell = self.files.pop("index.html").content.replace(b"{{titles}}", titles.encode())

    def shell(self, way_to_root: str, language: str) -> Asset:
        """The page, with links relative to where it is served, so that any sub-path works."""
        assets = f"{way_to_root}assets/{self.release}"
        page = self._shell.replace(b"{{assets}}", assets.encode())
        return Asset(page.replace(b"{{lang}}", language.encode()), ".html")


def _files(folder: str | Path, prefix: str = "") -> Iterator[tuple[str, str, bytes]]:
    """Each one's name, suffix and content. Making a `Path` of each costs more than reading it."""
    entries = []
    # An added game's page may have a folder that is not ours to look into.
    with suppress(PermissionError), os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        suffix = entry.name[entry.name.rfind(".") :]
        if entry.is_dir(follow_symlinks=False):
            yield from _files(entry.path, f"{prefix}{entry.name}/")
        elif suffix in _TYPES and entry.is_file():
            with open(entry, "rb", buffering=0) as file:  # noqa: PTH123
                yield prefix + entry.name, suffix, file.read()


def _with_imports(sheet: bytes, folder: Path) -> bytes:
    return _IMPORT.sub(lambda line: (folder / line[1].decode()).read_bytes(), sheet)
