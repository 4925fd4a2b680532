"""A room's or a tournament's address, as people paste or type it."""

import re
from urllib.parse import parse_qsl, unquote, urlsplit

from msgspec import Struct

from actors import room_codes
from app.problem import ProblemError
from app.settings import Settings

_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}
_PAGE = re.compile(
    r"(?P<root>.*?)"
    r"(?:/r/(?P<room>[^/]+)|/t(?P<tournament>/[^/]*|)|/replay/[^/]+|/tv|/ws)?/*",
    re.IGNORECASE,
)
_ANY_ADDRESS = "0.0.0.0"  # as in the server's `Listening on` line; Windows cannot dial it


class Address(Struct, frozen=True):
    servers: tuple[str, ...]
    """What it may mean, likeliest first: people leave out the scheme, and the port."""
    code: str
    is_tournament: bool = False


def read(typed: str) -> Address:
    text = typed.strip().strip("<>\"'«»").rstrip(".,")
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = None
    if not host or " " in host or (parts.scheme and parts.scheme not in _SCHEMES):
        raise ProblemError(f"{typed!r} is not a link such as http://192.168.1.5:8080/r/K7BC.")
    page = _PAGE.fullmatch(parts.path)
    assert page is not None
    host = "127.0.0.1" if host == _ANY_ADDRESS else f"[{host}]" if ":" in host else host
    if parts.scheme or port:
        origins = [f"{_SCHEMES.get(parts.scheme, 'http')}://{host}{f':{port}' if port else ''}"]
    else:
        origins = [f"http://{host}:{Settings().port}", f"https://{host}", f"http://{host}"]
    servers = tuple(origin + page["root"] for origin in origins)
    query = dict(parse_qsl(parts.query.lower(), keep_blank_values=True))
    if page["room"] or (page["tournament"] is None and "tournament" not in query):
        room = unquote(page["room"] or "") or query.get("room") or room_codes.MAIN
        return Address(servers, room_codes.read(room))
    if code := room_codes.read(unquote(page["tournament"] or "") or query.get("tournament", "")):
        return Address(servers, code, is_tournament=True)
    raise ProblemError(f"{typed!r} lacks the tournament's code, as in {servers[0]}/t/K7BC24.")
