"""A tournament among the real actors, reached by their channels. Use with the virtual clock."""

from contextlib import suppress
from itertools import count

import trio

from actors.refusal import RefusedError
from actors.room.messages import Join
from actors.tournament.messages import Enter, Start, Visit
from actors.tournament.model import Terms
from actors.tournament.organiser import OpenTournament
from tests.actors.cast import Person
from tests.actors.room.bench import as_json
from tests.actors.tournament.recount import assert_recounted
from tests.moody_store import rows

_requests = count()


class Hall:
    """Its `directory` may be replaced after a restart."""

    def __init__(self, directory, code):
        self.directory = directory
        self.code = code
        self.tokens = []
        self.silent = set()

    @classmethod
    async def open(cls, directory, game="connect4", minutes=10):
        terms = Terms(game, {"turnSeconds": 0}, minutes, 45)
        link = await directory.open_tournament(OpenTournament(terms, str(next(_requests))))
        return cls(directory, link.code)

    @classmethod
    async def under_way(cls, nursery, directory, people=2, **terms):
        hall = await cls.open(directory, **terms)
        for number in range(people):
            nursery.start_soon(hall.keep_asking, await hall.enter(f"Игрок {number}"))
        await hall.do(Start())
        await trio.sleep(0.5)
        return hall

    async def link(self):
        return await self.directory.tournament(self.code)

    async def do(self, message):
        return await (await self.link()).submit(message)

    async def enter(self, name):
        token, _ = await (await self.link()).enter(Enter(name, f"request-{next(_requests)}"))
        self.tokens.append(token)
        return token

    async def keep_asking(self, token):
        while token not in self.silent:
            with suppress(RefusedError):
                await self.state(token)
            await trio.sleep(4)

    async def state(self, token=None):
        seen = await (await self.link()).poll(token, None, 0)
        return as_json(seen.picture.state_for(seen.entrant_id, trio.current_time()))

    async def you(self, number):
        return (await self.state(self.tokens[number]))["you"]

    async def seat(self, number):
        you = await self.you(number)
        place = (await self.do(Visit())).picture.content.places[you["id"]]
        room = await self.directory.find(place.room)
        token, _ = await room.join(Join("", self.tokens[number], booked=place.booking))
        return Person(self.directory, token, place.booking)

    async def recount(self, store):
        """Checks the standings against the stored matches, and returns how many those are."""
        query = "SELECT lineup, result FROM matches WHERE number IS NOT NULL"
        assert_recounted((await self.state())["standings"], finished := rows(store.real, query))
        return len(finished)
