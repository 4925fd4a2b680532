"""The overview of a large house."""

import math

import trio

from actors.room.model import Phase, Regime
from actors.room.overview import Overview
from app.web.admin.rooms import RoomRoutes


class House:
    """Stands for the directory, and counts the rooms that are being asked at one time."""

    def __init__(self, stuck, sound):
        self._rooms = [Room(self, f"R{n}", is_stuck=n < stuck) for n in range(stuck + sound)]
        self.being_asked = self.most_at_once = 0

    async def links(self):
        return self._rooms

    async def regime(self):
        return Regime()

    async def listed(self):
        reply = await (await RoomRoutes(self, is_public=False).overview()).get_json()
        return [one["room"] for one in reply["rooms"]]


class Room:
    def __init__(self, house, code, is_stuck):
        self.code, self._house, self._is_stuck = code, house, is_stuck

    async def inspect(self):
        house = self._house
        house.being_asked += 1
        house.most_at_once = max(house.most_at_once, house.being_asked)
        await trio.sleep(math.inf if self._is_stuck else 0)
        house.being_asked -= 1
        return Overview(self.code, "battleship", Phase.LOBBY, None, False, [])


async def test_rooms_are_asked_a_few_at_a_time():
    house = House(stuck=0, sound=1000)
    assert len(await house.listed()) == 1000
    assert house.most_at_once <= 30


async def test_however_many_rooms_are_stuck_the_others_are_listed(autojump_clock):
    assert await House(stuck=100, sound=2).listed() == ["R100", "R101"]
