"""What a bot does at a room's table: sits, starts, plays, waits its turn, accepts rematches."""

from collections.abc import Callable

from msgspec import Struct

from actors.refusal import Refusal
from actors.rules import AnyRules
from actors.shapes import conform
from app.botkit.line import Line
from app.botkit.mover import PAUSE_AFTER_REFUSAL, RUNNING, Mover
from app.client import Json, ServerRefusedError

_LONGEST_PAUSE_AFTER_MATCH = 3.0


class _Seating(Struct, frozen=True):
    is_seated: bool
    seats: int


class Player:
    def __init__(self, mover: Mover, tell: Callable[[str], None], *, matches: int | None) -> None:
        self._mover = mover
        self._tell = tell
        self._matches = matches
        self._played = 0
        self._playing: str | None = None
        self._lapsed_in: str | None = None
        """A match that it lost on time or missed the end of. The queue drops such a player."""
        self._whereabouts = ""
        self.is_done = False

    async def play(self, line: Line) -> None:
        """Returns once it is done. After a lost line, call it again with a new one."""
        before = _seating(line.state)
        while True:
            self._note_result(line.state)
            self._note_whereabouts(line.state, before)
            self._mover.note_pause(is_paused=line.state["paused"])
            if self.is_done:
                return
            before, version = _seating(line.state), line.state["version"]
            try:
                await self._act(line)
            except ServerRefusedError:  # the room has moved on, or will take it later
                await line.sleep(PAUSE_AFTER_REFUSAL)
            else:
                await line.past(version)

    def _note_result(self, state: Json) -> None:
        seat, result = state["you"]["seat"], state["result"]
        if seat is not None and state["phase"] in RUNNING:
            self._playing = self._lapsed_in = state["gameId"]
        elif result and self._playing == state["gameId"]:
            if result["reason"] != "timeout" or result["winner"] == seat:
                self._lapsed_in = None
            self._played, self._playing = self._played + 1, None
            self._tell(f"Match {self._played}: {_verdict(result, seat)}.")
            self.is_done |= self._played == self._matches

    def _note_whereabouts(self, state: Json, before: _Seating) -> None:
        seat = state["you"]["seat"]
        if before.seats != len(state["seats"]) or (seat is not None and self._was_dropped(state)):
            self._lapsed_in = None
        has_given_way = _is_queued(state) or self._was_dropped(state)
        if seat is not None:
            where = f"in seat {seat}"
        else:
            where = "waiting in the queue" if has_given_way else "watching until a seat is free"
        whereabouts = f"Room {state['room']}, {state['game']}: {where}."
        if before == _Seating(True, len(state["seats"])) and seat is None and not has_given_way:
            # Sitting down again would leave the owner no way to be rid of it.
            whereabouts, self.is_done = "The room's owner has freed this bot's seat.", True
        if whereabouts != self._whereabouts:
            self._whereabouts = whereabouts
            self._tell(whereabouts)

    def _was_dropped(self, state: Json) -> bool:
        """If it has no seat. The queue takes one as a match is put away, and the owner does not."""
        return self._lapsed_in not in (None, state["gameId"])

    async def _act(self, line: Line) -> None:
        state = line.state
        seat, phase = state["you"]["seat"], state["phase"]
        rules = self._mover.rules_of(state["game"], "room")
        if state["paused"]:
            return
        if seat is None and None in state["seats"] and _may_sit(rules, state):
            await line.command("sit")
        elif seat is None and self._should_queue(state):
            await line.command("queue", on=True)
        elif phase == "LOBBY":
            if state["ready"] and state["you"]["owner"]:  # nobody else can, even while it watches
                await line.command("start")
        elif phase in RUNNING:
            await self._mover.take_turn(line, rules)
        elif seat is not None and state["ready"] and seat not in state["rematch"]:
            await self._accept_rematch(line)

    def _should_queue(self, state: Json) -> bool:
        """Where others queue, no seat ever falls free for one who only watches."""
        return not _is_queued(state) and bool(state["queue"] or self._was_dropped(state))

    async def _accept_rematch(self, line: Line) -> None:
        """After a moment, to let people see the result."""
        game_id = line.state["gameId"]
        await line.sleep(min(10 * self._mover.delay[1], _LONGEST_PAUSE_AFTER_MATCH))
        if line.state["gameId"] == game_id and not line.state["paused"]:
            await line.command("rematch")


def _may_sit(rules: AnyRules, state: Json) -> bool:
    if state["phase"] not in RUNNING:
        return True
    options = conform(state["options"], rules.options_type)
    return not isinstance(options, Refusal) and rules.seating(options).drop_in


def _seating(state: Json) -> _Seating:
    return _Seating(state["you"]["seat"] is not None, len(state["seats"]))


def _is_queued(state: Json) -> bool:
    return any(waiting["id"] == state["you"]["id"] for waiting in state["queue"])


def _verdict(result: Json, seat: int | None) -> str:
    if result["winner"] is None:
        return "a draw"
    ending = "" if result["reason"] == "won" else f" ({result['reason']})"
    return ("won" if result["winner"] == seat else "lost") + ending
