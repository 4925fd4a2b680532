"""The envelope that every reply has, and the HTTP status of each code."""

from http import HTTPStatus
from typing import Any

import trio
from msgspec.json import encode
from quart import Response

from actors.engine import Accepted
from actors.refusal import Code, Refusal
from app.web import sentences, witnesses

_CODES_BY_STATUS = {
    400: [Code.BAD_REQUEST, Code.INVALID_NAME],
    401: [Code.UNAUTHORIZED],
    403: [Code.FORBIDDEN_ROLE, Code.WRONG_PIN],
    404: [Code.NO_SUCH_ROOM, Code.NOT_FOUND],
    405: [Code.BAD_METHOD],
    409: [
        Code.NO_PLAYER_SLOT,
        Code.WRONG_PHASE,
        Code.NOT_READY,
        Code.STALE_GAME,
        Code.STALE_MOVE,
        Code.NOT_YOUR_TURN,
        Code.CELL_ALREADY_SHOT,
        Code.ILLEGAL_MOVE,
        Code.GAME_ERROR,
    ],
    413: [Code.TOO_LARGE],
    429: [Code.RATE_LIMITED],
    503: [Code.SERVER_BUSY],
    504: [Code.NO_ANSWER],
}
STATUS = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes}

_HEADERS = {"Content-Type": "application/json; charset=utf-8", "Cache-Control": "no-store"}


def success(code: str = "OK", /, **fields: object) -> Response:
    return Response(encode({"ok": True, "code": code, "message": "", **fields}), 200, _HEADERS)


def with_state(answer: Accepted, **fields: object) -> Response:
    state = answer.snapshot.state_for(answer.member_id, trio.current_time())
    return success(version=answer.snapshot.version, state=state, **fields)


def refused(refusal: Refusal, **fields: object) -> Response:
    response = Response(encode({**fields, **describe(refusal)}), STATUS[refusal.code], _HEADERS)
    if refusal.code is Code.RATE_LIMITED:
        response.headers["Retry-After"] = str(refusal.details["retryAfter"])
    return response


def describe(refusal: Refusal) -> dict[str, Any]:
    """Once for each refusal that is sent, by HTTP or socket."""
    witnesses.refused(refusal)
    envelope = {"ok": False, "code": refusal.code, "message": sentences.say(refusal)}
    extras = {
        "reason": refusal.reason or None,
        "wording": dict(refusal.wording) or None,
        "version": refusal.version,
        "retryAfter": refusal.details.get("retryAfter"),
    }
    return {**envelope, **{name: value for name, value in extras.items() if value is not None}}


def refused_and_closing(refusal: Refusal) -> bytes:
    """A whole HTTP response, for a request that never reaches Quart."""
    body = encode(describe(refusal))
    status = HTTPStatus(STATUS[refusal.code])
    headers = {**_HEADERS, "Content-Length": len(body), "Connection": "close"}
    lines = [f"HTTP/1.1 {status.value} {status.phrase}", *(f"{k}: {v}" for k, v in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body
