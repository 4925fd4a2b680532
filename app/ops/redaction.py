"""Words a log record without the secrets that may have got into it.

An exception's text can quote anything: a token, a row, a fleet. So only those that Wardroom words
itself keep it, and of the rest the log has the type and the place.
"""

import logging
import os
import re
import traceback
from collections.abc import Iterator, Mapping

_OUR_PACKAGES = re.compile(r"actors\.|app\.(?!games\.)")
_HIDDEN = "[hidden]"
_SECRETS = re.compile(
    r"(?<=://)\S*(?=@)"  # a URL's user and password
    r"|(?<=password=)(?:'[^']*'|\S+)"
    r"|(?<![\w-])\w+\.(?:[\w-]{32}|[\w-]{43})(?![\w-])"  # a seat's token, or an account's
    r"|\b[0-9a-f]{32}\b",  # a joystick's key
    re.ASCII,
)
_TRACEBACK = "Traceback (most recent call last)"
_FRAME_OR_TYPE = re.compile(
    r'^[ |]*(File ".*", line \d+, in \S+)$(?:(?:\n[ |]{4}.*)*\n([\w.]+)(?=:|$))?', re.MULTILINE
)


def message(record: logging.LogRecord) -> str:
    text, values = str(_harmless(record.msg)), record.args
    try:
        if isinstance(values, Mapping):
            text %= {name: _harmless(value) for name, value in values.items()}
        elif values:
            text %= tuple(map(_harmless, values))
    except (TypeError, ValueError, KeyError):
        pass  # `logging` would print the values as they are
    return _SECRETS.sub(_HIDDEN, text)


def exception(error: BaseException) -> str:
    """It and its frames, then likewise its causes and a group's members."""
    return "\n".join(_lines(error, set()))


def _lines(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    yield _SECRETS.sub(_HIDDEN, _headline(error))
    for frame, line in traceback.walk_tb(error.__traceback__):
        yield f'  File "{frame.f_code.co_filename}", line {line}, in {frame.f_code.co_name}'
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for link, other in [*(("Holding", member) for member in members), ("Caused by", cause)]:
        if other is not None and id(other) not in seen:
            yield f"{link}:"
            yield from _lines(other, seen)


def _headline(error: BaseException) -> str:
    name = type(error).__qualname__
    if _is_ours(error):
        return f"{name}: {error}"
    if isinstance(error, OSError) and isinstance(error.errno, int) and error.errno > 0:
        return f"{name}: {os.strerror(error.errno)}"
    return name


def _is_ours(error: BaseException) -> bool:
    return bool(_OUR_PACKAGES.match(type(error).__module__))


def _harmless(value: object) -> object:
    if isinstance(value, BaseException):
        return str(value) if _is_ours(value) else _headline(value)
    if isinstance(value, str) and _TRACEBACK in value:  # a worker's, which comes as text
        return "\n".join(part for found in _FRAME_OR_TYPE.findall(value) for part in found if part)
    return value
