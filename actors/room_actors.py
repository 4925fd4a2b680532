"""Starts the actors of one room, and stops them all when its engine is done."""

from random import Random
from typing import Any

import trio

from actors import broadcaster
from actors.bot import Bot
from actors.broadcaster import Broadcaster
from actors.engine import Engine, Neighbours
from actors.mailbox import Mailbox
from actors.poll_fallback import PollFallback
from actors.room.model import MemberId, Room
from actors.room_link import RoomLink


async def run_room(room: Room, link: RoomLink, directory: Mailbox[Any], rng: Random) -> None:
    fan_out = Mailbox[broadcaster.Message](broadcaster.INBOX_SIZE)
    try:
        async with trio.open_nursery() as nursery:

            def start_bot(member_id: MemberId) -> None:
                own_rng = Random(rng.getrandbits(128))
                nursery.start_soon(Bot(member_id, link.engine, room.house.bot_delay, own_rng).run)

            nursery.start_soon(Broadcaster(fan_out).run)
            nursery.start_soon(PollFallback(link.polls, link.engine).run)
            await Engine(room, link.engine, Neighbours(fan_out, directory, start_bot), rng).run()
            nursery.cancel_scope.cancel()
    finally:
        link.close()
