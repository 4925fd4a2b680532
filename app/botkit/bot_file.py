"""A bot that is one file with `choose(view, rng)`, and perhaps `place(view, rng)`."""

import inspect
import random
import reprlib
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from types import FrameType
from typing import Any, TypeAlias

import msgspec

from actors.rules import AnyRules, Seat, View
from app.botkit.source import Source
from app.problem import ProblemError

ADDED_TO_VIEWS = ("game", "seat", "legal_moves")

_Function: TypeAlias = Callable[[Any, Random], object]


class BotFile:
    """Every fault of the file's is a `ProblemError` that names its line. Use it from one task."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._source = Source(path)
        names = vars(self._source.run())
        if "choose" not in names:
            raise self._source.problem(
                "There is no function choose. Write `def choose(view, rng):`, not indented."
            )
        self._functions = {
            name: self._checked(name, names[name]) for name in ("choose", "place") if name in names
        }
        self._asked = "choose"
        self._answer: object = None
        self._frame: FrameType | None = None
        self._example: object = None

    def move(
        self, rules: AnyRules, view: View, seat: Seat, rng: Random, *, preparing: bool
    ) -> Mapping[str, Any] | None:
        """`None` is to wait. The file gets its own copy of the view, as it is on the wire."""
        legal = rules.legal_moves(view, seat)
        if not legal:
            return None
        self._asked, self._example = "place" if preparing else "choose", legal[0]
        if self._asked not in self._functions:
            return rng.choice(legal)
        given = _copy({**view, **dict(zip(ADDED_TO_VIEWS, (rules.id, seat, legal), strict=True))})
        self._answer = self._call(self._functions[self._asked], given, rng)
        if self._answer is None and rules.tick_seconds is not None:
            return None
        if not isinstance(self._answer, Mapping):
            forgot = " Is a `return` missing?" if self._answer is None else ""
            raise self.refused(f"A move is a dict.{forgot}")
        try:
            move: Mapping[str, Any] = _copy(dict(self._answer))
        except (TypeError, ValueError, OverflowError, RecursionError):
            raise self.refused("A move holds only numbers, strings, lists and dicts.") from None
        return move

    def refused(self, why: str) -> ProblemError:
        """For the last move."""
        return self._source.problem(
            f"{self._asked} returned {reprlib.repr(self._answer)}, which is not a legal move. "
            f'{why} The legal moves are in view["legal_moves"], such as {self._example!r}.',
            self._frame and self._frame.f_lineno,
        )

    def _checked(self, name: str, function: _Function) -> _Function:
        with suppress(TypeError, ValueError):
            inspect.signature(function).bind("view", "rng")
            if not inspect.iscoroutinefunction(function):
                return function
        code = getattr(function, "__code__", None)
        line = code.co_firstlineno if code and code.co_filename == self._source.filename else None
        raise self._source.problem(f"{name} must be written as `def {name}(view, rng):`.", line)

    def _call(self, function: _Function, view: View, rng: Random) -> object:
        """Keeps the function's frame, which afterwards knows the line that returned."""
        profiler, self._frame = sys.getprofile(), None

        def catch_frame(frame: FrameType, event: str, argument: object) -> None:
            if event == "call":
                sys.setprofile(profiler)
                if frame.f_code.co_filename == self._source.filename:
                    self._frame = frame

        random.seed(rng.getrandbits(64))  # for the many bots that will `import random`
        if profiler is None:
            sys.setprofile(catch_frame)
        try:
            return function(view, rng)
        except (Exception, SystemExit) as error:
            raise self._source.raised(error, f"{self._asked} failed") from None
        except KeyboardInterrupt as stop:  # perhaps of an endless loop
            stop.add_note(str(self._source.raised(stop, f"{self._asked} was stopped here")))
            raise
        finally:
            if profiler is None:
                sys.setprofile(None)


def _copy(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=_from_numpy))


def _from_numpy(value: Any) -> object:
    if not hasattr(value, "tolist"):
        raise TypeError(type(value))
    return value.tolist()
