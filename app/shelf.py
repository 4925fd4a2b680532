"""Keeps the common room open while the added game that it plays is missing or broken.

Any other such room simply stays closed. `main` must exist, so its people go on in the lobby of the
first game, while its game, match and bots wait in the store under a code that nobody can type.
"""

import logging
from random import SystemRandom

from msgspec.structs import replace

from actors.journal import Store
from actors.room import recovery, setup
from actors.room.model import House, Setup, draw_id
from actors.room.records import MemberRecord, StoredRoom, Write
from actors.room_codes import MAIN
from app.games import GAMES

log = logging.getLogger(__name__)


def suit_main_to(house: House, store: Store) -> None:
    """Call it before the actors start. Each step is one commit."""
    main = next(iter(store.load(MAIN)), None)
    if main is None:
        return
    if main.room.game not in GAMES and not _is_readable(house, main):
        _shelve(house, store, main)
    for game in house.games:
        for shelved in store.load(_shelf_for(game)):
            _take_down(house, store, store.load(MAIN)[0], shelved)


def _is_readable(house: House, stored: StoredRoom) -> bool:
    try:
        recovery.restore(house, stored, now=0.0)
    except recovery.UnreadableError:
        return False
    return True


def _shelf_for(game: str) -> str:
    return f"{MAIN}/{game}"


def _shelve(house: House, store: Store, main: StoredRoom) -> None:
    room, code = main.room, _shelf_for(main.room.game)
    chosen = setup.choose(house, next(iter(house.games)), {})
    assert isinstance(chosen, Setup)
    people = {member.id for member in main.members if member.kind == "person"}
    seated = [holder for holder in room.seats if holder in people]
    lobby = replace(
        room,
        game=chosen.rules.id,
        game_id=draw_id(SystemRandom()),
        options=chosen.listed,
        mode="pvp",
        seats=(*seated, *[None] * chosen.seating.most)[: chosen.seating.most],
        rematch=(),
        progress=None,
        map=chosen.map,
    )
    bots = tuple(replace(member, room=code) for member in _bots(main))
    earlier = tuple(bot.id for older in store.load(code) for bot in older.members)
    shelf = Write(room=replace(room, code=code), members=bots, gone=earlier)
    store.commit([Write(room=lobby, members=_without_autoplay(main)), shelf], [])


def _take_down(house: House, store: Store, main: StoredRoom, shelved: StoredRoom) -> None:
    """The old match comes back, unless its players have left or have begun another."""
    old, bots = shelved.room, tuple(replace(member, room=MAIN) for member in shelved.members)
    here = {None, *(member.id for member in (*main.members, *bots))}
    if main.room.progress is None and here.issuperset(old.seats):
        room = replace(old, code=MAIN, owner=main.room.owner, next_version=main.room.next_version)
        if not _is_readable(house, StoredRoom(room, (*main.members, *bots))):
            return
        members, gone = (*bots, *_without_autoplay(main)), _ids(_bots(main))
        write = Write(room=room, members=members, gone=gone)
    else:
        log.warning("The room %s has moved on from its old game of %s.", MAIN, old.game)
        is_unfinished = old.progress and not store.finished_match(old.game_id)
        abandoned = old.game_id if is_unfinished else None
        write = Write(room=main.room, gone=_ids(bots), abandoned=abandoned)
    store.commit([write], [old.code])


def _bots(room: StoredRoom) -> tuple[MemberRecord, ...]:
    return tuple(member for member in room.members if member.kind == "bot")


def _without_autoplay(room: StoredRoom) -> tuple[MemberRecord, ...]:
    """Another game may lack the level."""
    return tuple(replace(member, autoplay=None) for member in room.members if member.autoplay)


def _ids(members: tuple[MemberRecord, ...]) -> tuple[str, ...]:
    return tuple(member.id for member in members)
