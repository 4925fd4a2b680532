"""Gives a member's command to their room, by HTTP or socket alike."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import asdict

from actors.directory import Directory
from actors.refusal import Refusal
from actors.room.messages import Config, ConfigWithMap, Move
from actors.room.model import MemberId
from actors.room_link import RoomLink
from app.web import maps, wire
from app.web.joysticks import Joysticks
from app.web.rates import Rate


class Sender(NamedTuple):
    room: RoomLink
    member_id: MemberId
    token: str


class Commands:
    def __init__(self, rate: Rate, joysticks: Joysticks, directory: Directory) -> None:
        self.rate = rate
        self._joysticks = joysticks
        self._directory = directory

    async def give(self, sender: Sender, name: str, fields: wire.Fields) -> wire.Fields:
        """Returns what the reply or the ack adds."""
        self.rate.spend(sender.member_id)
        command = wire.command(name, fields)
        if isinstance(command, wire.JoystickBody):
            return await self._joysticks.plug_in(*sender, command)
        if isinstance(command, Config):
            found = await maps.look_up(self._directory, command.options)
            command = ConfigWithMap(**asdict(command), found=found) if found else command
        return {"version": (await sender.room.order(sender.member_id, command)).version}

    async def post_move(
        self, sender: Sender, name: str, fields: wire.Fields, refused: Callable[[Refusal], object]
    ) -> None:
        """For a move that wants no answer. In real time these are most of what a room hears."""
        self.rate.spend(sender.member_id)
        move = wire.command(name, fields)
        assert isinstance(move, Move)
        await sender.room.post(sender.member_id, move, refused)
