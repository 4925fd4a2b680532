"""The controls that a bot holds down in a real-time game."""

from collections.abc import Mapping
from typing import Any

_REPEAT_EVERY = 0.5


class Held:
    """For one seat in one match. It sends as a page does: changes, and repeats lest they lapse."""

    def __init__(self) -> None:
        self._move: Mapping[str, Any] | None = None
        self._next_repeat = 0.0

    def to_send(self, choice: Mapping[str, Any] | None, now: float) -> Mapping[str, Any] | None:
        """A `choice` of `None` keeps what is held. `now` is in seconds."""
        move = self._move if choice is None else dict(choice)
        if move == self._move and now < self._next_repeat:
            return None
        self._move, self._next_repeat = move, now + _REPEAT_EVERY
        return move
