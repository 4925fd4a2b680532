"""The bot: one per seat that a bot plays, whether as a member or as a person's autoplay.

Owns      its delay and its random generator.
Receives  snapshots, of which it reads only its own seat's state.
Sends     moves to the engine, each with its `gameId` and `ply`, so that a late one is refused.
          In real time it looks once a tick, with no delay, and sends what it holds down.
Ends      when the room no longer wants it. A level that thinks long does so off the event loop.
"""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any, NamedTuple

import trio

from actors import engine
from actors.feed import Feed
from actors.held import Held
from actors.mailbox import Mailbox, ask
from actors.refusal import RefusedError
from actors.room.messages import Move, Order
from actors.room.model import MemberId
from actors.room.snapshot import Snapshot
from actors.thinking import Think

_PAUSE_AFTER_REFUSAL = 1.0


class _Turn(NamedTuple):
    game_id: str
    ply: int


class Bot:
    def __init__(
        self,
        member_id: MemberId,
        engine_inbox: Mailbox[engine.Message],
        delay: tuple[float, float],
        rng: Random,
        think: Think,
    ) -> None:
        self._member_id = member_id
        self._engine = engine_inbox
        self._delay = delay
        self._rng = rng
        self._think = think

    async def run(self) -> None:
        with Feed(self._engine) as feed:
            seen = await feed.next()
            while True:
                turn = self._turn(seen)
                if turn is None:
                    seen = await feed.next()
                    continue
                if seen.rules.tick_seconds is not None:
                    seen = await self._steer(feed, seen, turn.game_id)
                    continue
                seen = await self._pause(feed, seen, turn, self._rng.uniform(*self._delay))
                if self._turn(seen) == turn:
                    # If refused, either the room has moved on, or it will take the move later.
                    moved = await self._move(seen, turn)
                    seen = moved or await self._pause(feed, seen, turn, _PAUSE_AFTER_REFUSAL)

    def _turn(self, seen: Snapshot) -> _Turn | None:
        if self._member_id not in seen.company.automated:
            return None
        you, state = seen.company.members[self._member_id], seen.common
        return _Turn(state["gameId"], state["ply"]) if you.seat in state["toMove"] else None

    async def _move(self, seen: Snapshot, turn: _Turn) -> Snapshot | None:
        choice = await self._choose(seen)
        if choice is None:
            return None
        order = Order(
            self._member_id, Move(dict(choice), turn.ply, game_id=turn.game_id), by_bot=True
        )
        try:
            return (await ask(self._engine, engine.Submit(order))).snapshot
        except RefusedError:
            return None

    async def _steer(self, feed: Feed, seen: Snapshot, game_id: str) -> Snapshot:
        """Play a real-time match to its end, sending controls as a page does."""
        held, looked_before = Held(), None
        while (turn := self._turn(seen)) and turn.game_id == game_id:
            if seen.next_tick != looked_before:  # not every version is a tick
                looked_before, now = seen.next_tick, trio.current_time()
                if (move := held.to_send(await self._choose(seen), now)) is not None:
                    command = Move(dict(move), game_id=game_id)
                    order = Order(self._member_id, command, by_bot=True, unanswered=True)
                    await self._engine.send(engine.Post(order, refused=lambda refusal: None))
            seen = await feed.next()
        return seen

    async def _choose(self, seen: Snapshot) -> Mapping[str, Any] | None:
        seat = seen.company.members[self._member_id].seat
        level = seen.company.automated[self._member_id]
        assert seat is not None
        choose = partial(seen.rules.bots[level], seen.view(seat), seat)
        if level not in seen.rules.thinkers:
            return choose(self._rng)
        return await self._think(partial(choose, Random(self._rng.getrandbits(128))))

    async def _pause(self, feed: Feed, seen: Snapshot, turn: _Turn, seconds: float) -> Snapshot:
        """The newest snapshot after `seconds`, or as soon as `turn` is over."""
        with trio.move_on_after(seconds):
            while self._turn(seen) == turn:
                seen = await feed.next()
        return seen
