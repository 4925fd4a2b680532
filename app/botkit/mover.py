"""A bot's file in a running match: asking it, and getting its moves to the room."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial
from random import Random
from typing import Any

import trio

from actors.held import Held
from actors.refusal import Refusal
from actors.rules import AnyRules
from actors.shapes import conform
from app.botkit.bot_file import BotFile
from app.botkit.line import Line
from app.client import Json, ServerRefusedError
from app.problem import ProblemError
from app.wording import in_english

RUNNING = ("PREPARING", "IN_PROGRESS")
PAUSE_AFTER_REFUSAL = 1.0

_MOVES_FAULT = ("BAD_REQUEST", "CELL_ALREADY_SHOT", "ILLEGAL_MOVE", "WRONG_PHASE")


class Mover:
    def __init__(
        self,
        bot: BotFile,
        games: Mapping[str, AnyRules],
        tell: Callable[[str], None],
        *,
        delay: tuple[float, float],
    ) -> None:
        self.bot = bot
        self.delay = delay
        self._games = games
        self._tell = tell
        self._rng = Random()
        self._one_at_a_time = trio.CapacityLimiter(1)  # an abandoned thread keeps its turn
        self._is_paused = False

    @property
    def is_thinking(self) -> bool:
        return not self._one_at_a_time.available_tokens

    def rules_of(self, game: str, place: str) -> AnyRules:
        if game not in self._games:
            raise ProblemError(
                f"The {place} plays {game}, which is not installed here. "
                "Install the same game as the host: a bot's legal moves come from it."
            )
        return self._games[game]

    def note_pause(self, *, is_paused: bool) -> None:
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            self._tell("Paused by the administrator." if is_paused else "The pause is over.")

    async def until_free(self) -> None:
        """A call of the file's cannot be stopped, and goes on after the match that it was for."""
        async with self._one_at_a_time:
            pass

    async def take_turn(self, line: Line, rules: AnyRules) -> None:
        """Does nothing unless it is this bot's."""
        state = line.state
        if state["phase"] not in RUNNING or not _may_move(state):
            return
        if rules.tick_seconds is not None and state["phase"] == "IN_PROGRESS":
            await self._steer(line, rules, rules.tick_seconds)
        else:
            await self._move(line, rules, deepcopy(state))

    async def _steer(self, line: Line, rules: AnyRules, tick: float) -> None:
        """Until its part in the match ends. A slow bot skips ticks, and never falls behind."""
        held, moment = Held(), _moment(line.state, in_turns=False)

        def is_playing() -> bool:
            return _moment(line.state, False) == moment and _may_move(line.state)

        while is_playing():
            seen, now = deepcopy(line.state), trio.current_time()
            choice = await line.during(partial(self._think, rules, seen))
            if is_playing() and (move := held.to_send(choice, now)) is not None:
                self._check_shape(rules, move)
                await line.steer(move)
            await line.during(partial(trio.sleep_until, now + tick / 2))  # not every version is one
            await line.past(seen["version"])

    async def _move(self, line: Line, rules: AnyRules, seen: Json) -> None:
        """A move is kept through a pause, since a file may count on one call for each turn."""
        move = await line.during(partial(self._think_unhurriedly, rules, seen))
        # Others' moves count as plies, and placing does not wait for them.
        in_turns = seen["phase"] == "IN_PROGRESS"
        ply = {"ply": seen["ply"]} if in_turns else {}

        def is_due() -> bool:
            return _moment(line.state, in_turns) == _moment(seen, in_turns)

        while move is not None and is_due():
            self._check_shape(rules, move)
            if line.state["paused"]:
                self._note_pause_in(line.state)
                await line.past(line.state["version"])
                self._note_pause_in(line.state)
                continue
            try:
                await line.command("move", move=move, **ply)
            except ServerRefusedError as refusal:
                if refusal.code not in _MOVES_FAULT:
                    raise
                await line.past(refusal.reply.get("version", 0) - 1)
                if refusal.reason != "paused" and is_due():
                    raise self.bot.refused(refusal.reply["message"]) from None
            else:
                return

    def _note_pause_in(self, state: Json) -> None:
        """A tournament tells of it by itself, and the two would disagree for a moment."""
        if state["tournament"] is None:
            self.note_pause(is_paused=state["paused"])

    def _check_shape(self, rules: AnyRules, move: Mapping[str, Any]) -> None:
        if isinstance(misshapen := conform(move, rules.move_type), Refusal):
            raise self.bot.refused(in_english(misshapen))

    async def _think_unhurriedly(self, rules: AnyRules, seen: Json) -> Mapping[str, Any] | None:
        not_before = trio.current_time() + self._rng.uniform(*self.delay)
        move = await self._think(rules, seen)
        if move is not None:
            await trio.sleep_until(not_before)
        return move

    async def _think(self, rules: AnyRules, seen: Json) -> Mapping[str, Any] | None:
        """In a thread, so that the socket lives however long it takes."""
        seat, preparing = seen["you"]["seat"], seen["phase"] == "PREPARING"
        ask = partial(self.bot.move, rules, seen["view"], seat, self._rng, preparing=preparing)
        return await trio.to_thread.run_sync(
            ask, abandon_on_cancel=True, limiter=self._one_at_a_time
        )


def _may_move(state: Json) -> bool:
    return state["you"]["seat"] in state["toMove"] and not state["paused"]


def _moment(state: Json, in_turns: bool) -> tuple[object, ...]:
    return state["gameId"], state["phase"], state["you"]["seat"], in_turns and state["ply"]
