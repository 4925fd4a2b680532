"""What a bot's file does at the table: sits, starts, moves, and accepts rematches."""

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

_PAUSE_AFTER_REFUSAL = 1.0
_LONGEST_PAUSE_AFTER_MATCH = 3.0
_MOVES_FAULT = ("BAD_REQUEST", "CELL_ALREADY_SHOT", "ILLEGAL_MOVE", "WRONG_PHASE")
_RUNNING = ("PREPARING", "IN_PROGRESS")


class Player:
    def __init__(
        self,
        bot: BotFile,
        games: Mapping[str, AnyRules],
        tell: Callable[[str], None],
        *,
        delay: tuple[float, float],
        matches: int | None,
    ) -> None:
        self._bot = bot
        self._games = games
        self._tell = tell
        self._delay = delay
        self._matches = matches
        self._rng = Random()
        self._one_at_a_time = trio.CapacityLimiter(1)  # an abandoned thread keeps its turn
        self._played = 0
        self._playing: str | None = None
        self._whereabouts = ""
        self.is_done = False

    async def play(self, line: Line) -> None:
        """Returns once it is done. After a lost line, call it again with a new one."""
        before = _seating(line.state)
        while True:
            before = self._take_note(line.state, before)
            if self.is_done:
                return
            version = line.state["version"]
            try:
                await self._act(line)
            except ServerRefusedError:  # the room has moved on, or will take it later
                await line.during(partial(trio.sleep, _PAUSE_AFTER_REFUSAL))
            else:
                await line.until(partial(_is_past, version))

    def _take_note(self, state: Json, before: tuple[bool, int]) -> tuple[bool, int]:
        seat, result = state["you"]["seat"], state["result"]
        where = "watching until a seat is free" if seat is None else f"in seat {seat}"
        whereabouts = f"Room {state['room']}, {state['game']}: {where}."
        if before == (True, len(state["seats"])) and seat is None:
            # Sitting down again would leave the owner no way to be rid of it.
            whereabouts, self.is_done = "The room's owner has freed this bot's seat.", True
        if whereabouts != self._whereabouts:
            self._whereabouts = whereabouts
            self._tell(whereabouts)
        if seat is not None and state["phase"] in _RUNNING:
            self._playing = state["gameId"]
        elif result and self._playing == state["gameId"]:
            self._played, self._playing = self._played + 1, None
            self._tell(f"Match {self._played}: {_verdict(result, seat)}.")
            self.is_done |= self._played == self._matches
        return _seating(state)

    async def _act(self, line: Line) -> None:
        state = line.state
        seat, phase, rules = state["you"]["seat"], state["phase"], self._games.get(state["game"])
        if rules is None:
            raise ProblemError(
                f"The room plays {state['game']}, which is not installed here. "
                "Install the same game as the host: a bot's legal moves come from it."
            )
        if seat is None:
            if None in state["seats"] and (phase not in _RUNNING or _drops_in(rules, state)):
                await line.command("sit")
        elif phase == "LOBBY":
            if state["ready"] and state["you"]["owner"]:  # nobody else can
                await line.command("start")
        elif phase in _RUNNING:
            if seat in state["toMove"]:
                await self._play_on(line, rules)
        elif state["ready"] and seat not in state["rematch"]:
            game_id, pause = state["gameId"], min(10 * self._delay[1], _LONGEST_PAUSE_AFTER_MATCH)
            await line.during(partial(trio.sleep, pause))  # to let people see the result
            if line.state["gameId"] == game_id:
                await line.command("rematch")

    async def _play_on(self, line: Line, rules: AnyRules) -> None:
        if rules.tick_seconds is not None and line.state["phase"] == "IN_PROGRESS":
            await self._steer(line, rules, rules.tick_seconds)
        else:
            await self._move(line, rules, deepcopy(line.state))

    async def _steer(self, line: Line, rules: AnyRules, tick: float) -> None:
        """Until its part in the match ends. A slow bot skips ticks, and never falls behind."""
        held, moment = Held(), _moment(line.state, in_turns=False)

        def is_playing() -> bool:
            state = line.state
            return _moment(state, False) == moment and state["you"]["seat"] in state["toMove"]

        while is_playing():
            seen, now = deepcopy(line.state), trio.current_time()
            choice = await line.during(partial(self._think, rules, seen))
            if is_playing() and (move := held.to_send(choice, now)) is not None:
                self._check_shape(rules, move)
                await line.steer(move)
            await line.during(partial(trio.sleep_until, now + tick / 2))  # not every version is one
            await line.until(partial(_is_past, seen["version"]))

    async def _move(self, line: Line, rules: AnyRules, seen: Json) -> None:
        move = await line.during(partial(self._think_unhurriedly, rules, seen))
        # Others' moves count as plies, and placing does not wait for them.
        in_turns = seen["phase"] == "IN_PROGRESS"
        if move is None or _moment(line.state, in_turns) != _moment(seen, in_turns):
            return
        self._check_shape(rules, move)
        try:
            await line.command("move", move=move, **({"ply": seen["ply"]} if in_turns else {}))
        except ServerRefusedError as refusal:
            if refusal.code in _MOVES_FAULT:
                await line.until(partial(_is_past, refusal.reply.get("version", 0) - 1))
                if _moment(line.state, in_turns) == _moment(seen, in_turns):
                    raise self._bot.refused(refusal.reply["message"]) from None
            raise

    def _check_shape(self, rules: AnyRules, move: Mapping[str, Any]) -> None:
        if isinstance(misshapen := conform(move, rules.move_type), Refusal):
            raise self._bot.refused(in_english(misshapen))

    async def _think_unhurriedly(self, rules: AnyRules, seen: Json) -> Mapping[str, Any] | None:
        not_before = trio.current_time() + self._rng.uniform(*self._delay)
        move = await self._think(rules, seen)
        if move is not None:
            await trio.sleep_until(not_before)
        return move

    async def _think(self, rules: AnyRules, seen: Json) -> Mapping[str, Any] | None:
        """In a thread, so that the socket lives however long it takes."""
        seat, preparing = seen["you"]["seat"], seen["phase"] == "PREPARING"
        ask = partial(self._bot.move, rules, seen["view"], seat, self._rng, preparing=preparing)
        return await trio.to_thread.run_sync(
            ask, abandon_on_cancel=True, limiter=self._one_at_a_time
        )


def _is_past(version: int, state: Json) -> bool:
    return bool(state["version"] > version)


def _drops_in(rules: AnyRules, state: Json) -> bool:
    options = conform(state["options"], rules.options_type)
    return not isinstance(options, Refusal) and rules.seating(options).drop_in


def _seating(state: Json) -> tuple[bool, int]:
    """Whether it is seated, and how many seats there are."""
    return state["you"]["seat"] is not None, len(state["seats"])


def _moment(state: Json, in_turns: bool) -> tuple[object, ...]:
    return state["gameId"], state["phase"], state["you"]["seat"], in_turns and state["ply"]


def _verdict(result: Json, seat: int | None) -> str:
    if result["winner"] is None:
        return "a draw"
    ending = "" if result["reason"] == "won" else f" ({result['reason']})"
    return ("won" if result["winner"] == seat else "lost") + ending
