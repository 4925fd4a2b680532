"""A map as a text file."""

import json
import re

from actors.refusal import Code, Refusal, because
from actors.rules import Maps, Rows

MOST_BYTES = 40_000
"""Nearly four times a map of 50 by 50 in UTF-32, and small enough to fit a request as base64."""

_DOCUMENT = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf|%PDF")
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp", re.DOTALL)

_IS_DOCUMENT = because(
    "not_a_text_file",
    ru="Это документ Word, RTF, PDF или архив. Сохраните карту как обычный текст (.txt).",
    en="This is a Word, RTF or PDF document, or an archive. Save the map as plain text (.txt).",
    code=Code.BAD_REQUEST,
)
_IS_PICTURE = because(
    "not_a_text_file",
    ru="Это картинка, а карта — обычный текстовый файл (.txt).",
    en="This is a picture, and a map is a plain text file (.txt).",
    code=Code.BAD_REQUEST,
)
_TOO_LARGE = because(
    "map_too_large",
    ru="Этот файл слишком велик для карты.",
    en="This file is far too large to be a map.",
    code=Code.BAD_REQUEST,
)


def read(maps: Maps, data: bytes) -> Rows | Refusal:
    if _DOCUMENT.match(data):
        return _IS_DOCUMENT
    if _PICTURE.match(data):
        return _IS_PICTURE
    if len(data) > MOST_BYTES:
        return _TOO_LARGE
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # Notepad's "ANSI". Its ellipsis and no-break space are the same in every code page.
        text = data.decode("cp1251", errors="replace")
    return maps.read(text)


def write(rows: Rows) -> bytes:
    return "".join(f"{row}\n" for row in rows).encode()
