"""One route takes every command. Each is an operation of its own, since each has its own body."""

from app.web import wire
from app.web.openapi.operation import Operation, Token, Types

_SUMMARIES = {
    "config": "Choose the game, its options or the mode, as the owner",
    "start": "Start a match, as the owner",
    "move": "Make a move",
    "shot": "Make the move that is an `x` and a `y`",
    "resign": "Give up the match",
    "rematch": "Accept or decline another match",
    "reset": "Return to the lobby, as the owner",
    "sit": "Take a free seat",
    "stand": "Give up one's seat",
    "queue": "Join or leave the queue for a seat",
    "scores": "Clear the scoreboard, as the owner",
    "vacate": "Free a seat, or give it to a bot",
    "autoplay": "Let a bot play one's seat, or take it back",
    "chat": "Say something to the room",
    "privacy": "Set the PIN, or whether spectators may come, as the owner",
    "joystick": "Make a joystick or bring one here, as the owner",
    "revoke": "End a joystick's URL, as the owner",
    "seat": "Seat a joystick, as the owner",
}
_ALSO_GIVES: dict[str, Types] = {"joystick": {"url": str, "id": str | None}}

OPERATIONS = {
    name: Operation(
        f"command{name.title()}",
        _SUMMARIES[name],
        Token.MEMBER,
        body=body,
        gives={"version": int, **_ALSO_GIVES.get(name, {})},
        refuses=(404, 409),
    )
    for name, body in wire.COMMANDS.items()
}
