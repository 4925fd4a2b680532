"""Judges a request to open a WebSocket."""

from typing import NamedTuple
from urllib.parse import urlsplit

import h11
import wsproto
from wsproto.events import AcceptConnection, Request

from actors.refusal import Code, Refusal, RefusedError
from app.web import wire
from app.web.hypercorn_bridge import Upgrade


class Handshake(NamedTuple):
    answer: bytes
    early_data: bytes


def agree_to(upgrade: Upgrade) -> Handshake:
    """Raises `RefusedError`."""
    request, handshake = upgrade.request, wsproto.WSConnection(wsproto.ConnectionType.SERVER)
    try:
        if urlsplit(request.target).path.rstrip(b"/") != b"/ws":
            raise RefusedError(Refusal(Code.NOT_FOUND))
        handshake.initiate_upgrade_connection(list(request.headers), request.target)
        if not isinstance(next(handshake.events(), None), Request):
            raise wire.bad_request("bad_upgrade", detail="Unexpected body")
        return Handshake(handshake.send(AcceptConnection()), upgrade.early_data)
    except (wsproto.utilities.ProtocolError, h11.ProtocolError) as error:
        raise wire.bad_request("bad_upgrade", detail=error) from None
    except ValueError:
        raise wire.bad_request("bad_upgrade", detail="Unreadable header") from None
