"""psycopg's conversions, changed so that values come out as they do from SQLite."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec
import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Dumper, Loader, PyFormat, Transformer
from psycopg.pq.abc import PGresult

# PostgreSQL's text cannot hold a NUL. U+FFFF, which Unicode keeps for a program's own use, escapes.
_ESCAPE = "\uffff"
_ESCAPED = re.compile(_ESCAPE + "([01])")


def _escaped(text: str) -> bytes:
    return text.replace(_ESCAPE, _ESCAPE + "1").replace("\0", _ESCAPE + "0").encode()


def _unescaped(stored: Buffer) -> str:
    text = str(stored, "utf-8")
    if _ESCAPE not in text:
        return text
    return _ESCAPED.sub(lambda found: _ESCAPE if found[1] == "1" else "\0", text)


class _TextDumper(Dumper):
    def dump(self, obj: str) -> bytes:
        return _escaped(obj)


class _TextLoader(Loader):
    def load(self, data: Buffer) -> str:
        return _unescaped(data)


class _JsonLoader(Loader):
    def load(self, data: Buffer) -> Any:
        return msgspec.json.decode(_unescaped(data))


_ADAPTERS = AdaptersMap(psycopg.adapters)
_ADAPTERS.register_dumper(str, _TextDumper)
_ADAPTERS.register_loader("text", _TextLoader)
_ADAPTERS.register_loader("json", _JsonLoader)


class Values:
    """For one thread at a time. All travels as text, and the server works out each type."""

    def __init__(self) -> None:
        self._transformer = Transformer(_ADAPTERS)

    def written(self, parameters: Sequence[object]) -> Sequence[Buffer | None]:
        return self._transformer.dump_sequence(parameters, [PyFormat.TEXT] * len(parameters))

    def rows(self, result: PGresult) -> list[Any]:
        self._transformer.set_pgresult(result)
        return self._transformer.load_rows(0, result.ntuples, tuple)
