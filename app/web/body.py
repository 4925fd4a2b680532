"""Turns a request's body into fields, however a real client or a shell script has packed it.

`Content-Type` is not required: `curl -d` calls everything a form.
"""

import codecs
import json
import zlib
from contextlib import suppress

import quart
import trio
from quart import Request
from werkzeug.exceptions import RequestEntityTooLarge, RequestTimeout

from actors.refusal import Code, Refusal, RefusedError
from app.web import wire

_STRAGGLER_DEADLINE = 1.0
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_BARE_DEFLATE = -zlib.MAX_WBITS
_CHARSETS = {"cp1251", "cp1252", "cp866", "koi8-r", "iso8859-1", "iso8859-5"}


async def read(request: Request) -> wire.Fields:
    try:
        packed = await request.get_data(cache=False, as_text=False, parse_form_data=False)
    except RequestEntityTooLarge:
        raise RefusedError(Refusal(Code.TOO_LARGE)) from None
    except RequestTimeout:
        raise wire.bad_request("unfinished_body") from None
    data = _unpack(packed, request.headers.get("Content-Encoding", "").strip().lower())
    text = _decode(data, request.mimetype_params.get("charset", ""))
    return wire.parse(text) if text.strip() else {}


async def skip(request: Request) -> None:
    """An answer that overtakes the body would cost the client its connection, unannounced."""
    with trio.move_on_after(_STRAGGLER_DEADLINE), suppress(RequestEntityTooLarge):
        await request.body


def token(fields: wire.Fields) -> str:
    """From the body, or else from the request being served."""
    return wire.token(fields.get("sessionToken") or bearer(quart.request))


def bearer(request: Request) -> str:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def _unpack(packed: bytes, encoding: str) -> bytes:
    if encoding in ("", "identity"):
        return packed
    if encoding in ("gzip", "x-gzip", "deflate"):
        for window in (_GZIP_OR_ZLIB, _BARE_DEFLATE):
            inflater = zlib.decompressobj(window)
            try:
                data = inflater.decompress(packed, wire.MAX_BYTES + 1)
            except zlib.error:
                continue
            if len(data) > wire.MAX_BYTES:
                raise RefusedError(Refusal(Code.TOO_LARGE))
            if inflater.eof:
                return data
    raise wire.bad_request("bad_encoding", encoding=encoding)


def _decode(data: bytes, declared: str) -> str:
    """Unicode is recognised by its first bytes, and is tried first: labels are often wrong."""
    charset = json.detect_encoding(data)
    for candidate in filter(None, (charset, _legacy_charset(declared))):
        try:
            return data.decode(candidate)
        except UnicodeDecodeError:
            continue
    raise wire.bad_request("not_text", charset=declared or charset)


def _legacy_charset(declared: str) -> str | None:
    try:
        name = codecs.lookup(declared).name
    except (LookupError, ValueError):
        return None
    return name if name in _CHARSETS else None
