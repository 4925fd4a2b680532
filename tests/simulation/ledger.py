"""What the clients have been told, and the promises checked against it."""

import re
from collections import defaultdict

from msgspec.json import encode

from tests.moody_store import moves_of

# Every PIN and requestId in the simulation has this word in it. A token is a code, a dot and 32
# characters, and a digest is 64 hexadecimal digits.
SECRET_WORD = "hush"
_SECRET = re.compile(rb"hush|\.[\w-]{32}|[0-9a-f]{64}")
_PERSONAL = ("you", "view", "clock")


class Ledger:
    def __init__(self, store):
        self._store = store
        self._meanings = {}
        self._acknowledged = defaultdict(list)
        self._unchecked = set()
        self._may_be_dropped = set()
        self._latest_kills = {}

    def saw_bytes(self, sent):
        assert not _SECRET.search(sent), f"a secret leaked in {sent}"

    def saw_state(self, state):
        boards = (state["view"] or {}).get("boards", ())
        for seat, board in enumerate(boards):
            may_see = state["result"] or seat == state["you"]["seat"]
            hidden = set("SPH") & set("".join(board["rows"])) or board.get("planes")
            assert may_see or not hidden, "a hidden piece leaked"
        seated = {holder["id"] for holder in state["seats"] if holder}
        assert not any(one["id"] in seated for one in state["queue"]), "a player is in the queue"
        public = {key: value for key, value in state.items() if key not in _PERSONAL}
        meaning = hash(encode(public, order="sorted"))
        first = self._meanings.setdefault((state["room"], state["version"]), meaning)
        assert meaning == first, f"version {state['version']} has two meanings"
        version, tick = self._latest_kills.get(state["gameId"], (None, 0))
        if version and state["version"] > version:
            assert state["view"]["tick"] >= tick, "a kill was shown and then undone"

    def saw_kill(self, state):
        self._latest_kills[state["gameId"]] = state["version"], state["view"]["tick"]

    def acknowledged(self, match_id, move):
        self._acknowledged[match_id].append(move)
        self._unchecked.add(match_id)

    def excuse(self, match_id):
        """Someone asked for something after which this match may rightly be dropped."""
        self._may_be_dropped.add(match_id)

    def check_new_moves(self):
        self._check(self._unchecked)

    def check_all_moves(self):
        self._check(self._acknowledged)

    @property
    def moves_acknowledged(self):
        return sum(map(len, self._acknowledged.values()))

    def _check(self, match_ids):
        for match_id in list(match_ids):
            stored = [row.move for row in moves_of(self._store, match_id)]
            if stored or match_id not in self._may_be_dropped:
                for move in self._acknowledged[match_id]:
                    assert move in stored, f"the acknowledged move {move} is missing"
                    stored.remove(move)
        self._unchecked = set()
