"""A player renamed or muted in a tournament's room must stay so in their next match."""

from actors.directory import Directory
from actors.refusal import Code, RefusedError
from actors.room import messages as decrees
from actors.room.snapshot import Snapshot
from actors.tournament.messages import Mute, Rename, Ruling
from actors.tournament.model import booked_for


async def carry_over(directory: Directory, room: Snapshot, decree: decrees.Decree) -> None:
    ruling: Ruling
    match decree:
        case decrees.Rename(member, name):
            ruling = Rename(booked_for(member), name)
        case decrees.Mute(member, on):
            ruling = Mute(booked_for(member), on)
        case _:
            return
    try:
        if code := room.common["tournament"]:
            await (await directory.tournament(code)).submit(ruling)
    except RefusedError as error:
        if error.refusal.code is not Code.NOT_FOUND:  # a spectator, or a deleted tournament
            raise
