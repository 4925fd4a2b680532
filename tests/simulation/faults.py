"""A way to crash each actor from outside."""

from actors.broadcaster import Follow

POISON = "a message that no actor knows"


class _Landmine:
    """A follower that blows up in the broadcaster's hands."""

    def offer(self, snapshot):
        raise RuntimeError(POISON)

    def dismiss(self):
        pass


def _journal(mood):
    async def crash(directory, room, store):
        store.mood = mood

    return crash


CRASHES = {
    "session manager": lambda directory, room, store: directory.inbox.send(POISON),
    "engine": lambda directory, room, store: room.engine.send(POISON),
    "broadcaster": lambda directory, room, store: room.engine.send(Follow(_Landmine())),
    "poll fallback": lambda directory, room, store: room.polls.send(POISON),
    "journal, before committing": _journal("crash before"),
    "journal, after committing": _journal("crash after"),
}
