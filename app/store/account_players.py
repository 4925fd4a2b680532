"""Which members and entrants are an account's. Both are players here.

An entrant stands for each member who is booked for them, so a tournament's seats need no links.

A player plays for the account while the session that linked them lasts, and to the end of the match
that is then under way. So signing out stops a thief's seat, and is no way out of a loss.
"""

from collections.abc import Iterable

from msgspec import Struct

from actors import tokens
from actors.room.model import Contender, MemberId
from actors.room.records import MatchRecord, RoomRecord
from actors.tournament.model import booked_for
from app.store.database import Database
from app.store.table import Table


class Link(Struct, frozen=True):
    player: str
    account: str
    session: str | None
    """Its digest, or `None` once a match has begun after its end."""
    aided_in: str | None = None
    """The latest match that autoplay played for them, or that they began as a guest."""


_LINKS = Table("account_players", Link, key=["player"])
_SIGNED_IN = "account_players JOIN account_sessions ON account_sessions.digest = session"


class PlayerTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def holder_of(self, token: str) -> str | None:
        """The player whose token it is, or was when they last played or drew before they left."""
        code, digest = tokens.room_of(token), tokens.digest(token)
        if not code.isalnum():
            return None
        found = self._database.run(
            "SELECT id FROM members WHERE room = ? AND token_digest = ? AND kind = 'person'"
            " UNION ALL SELECT id FROM entrants WHERE tournament = ? AND token_digest = ?"
            " UNION ALL SELECT member FROM guest_tokens WHERE digest = ?"
            " AND NOT EXISTS (SELECT 1 FROM members WHERE id = guest_tokens.member)",
            [code, digest, code, digest, digest],
        )
        return booked_for(found[0][0]) if found else None

    def link_of(self, member: MemberId) -> Link | None:
        return next(iter(_LINKS.read(self._database, "WHERE player = ?", booked_for(member))), None)

    def account_of(self, member: MemberId) -> str | None:
        """`None` for a guest, and for one who has been signed out."""
        query = f"SELECT account_players.account FROM {_SIGNED_IN} WHERE player = ?"
        rows = self._database.run(query, [booked_for(member)])
        return str(rows[0][0]) if rows else None

    def link(self, player: str, account: str, session: str) -> list[MemberId]:
        """Returns the ids under which the player appears in lineups."""
        pairings = self._database.run(
            "SELECT pairings.number, seats FROM entrants"
            " JOIN pairings ON pairings.tournament = entrants.tournament WHERE entrants.id = ?",
            [player],
        )
        members = [player, *(f"{player}-{number}" for number, seats in pairings if player in seats)]
        under_way = next(filter(None, map(self._match_under_way, members)), None)
        _LINKS.write(self._database, [Link(player, account, session, under_way)])
        return members

    def move_to(self, player: str, session: str) -> None:
        self._database.run(
            "UPDATE account_players SET session = ? WHERE player = ?", [session, player]
        )

    def release_signed_out(self, begun: MatchRecord) -> None:
        """The watchers too, who may drop in. An entrant is not among the room's members."""
        in_lineup = [booked_for(one.id) for one in begun.lineup if one]
        players = "SELECT id FROM members WHERE room = ?" + " UNION SELECT ?" * len(in_lineup)
        self._database.run(
            f"UPDATE account_players SET session = NULL WHERE player IN ({players})"
            " AND session IS NOT NULL"
            " AND NOT EXISTS (SELECT 1 FROM account_sessions WHERE digest = session)",
            [begun.room, *in_lineup],
        )

    def note_autoplay(self, room: RoomRecord) -> None:
        self._database.run(
            "UPDATE account_players SET aided_in = ? WHERE player IN"
            " (SELECT id FROM members WHERE room = ? AND autoplay IS NOT NULL)",
            [room.game_id, room.code],
        )

    def note_guests(self, lineup: Iterable[Contender | None]) -> None:
        for one in lineup:
            if one and not one.bot:
                self.note_guest(one.id)

    def note_guest(self, member: MemberId) -> None:
        """A room forgets a token with its member, who may register only afterwards."""
        self._database.run(
            "INSERT INTO guest_tokens (member, digest, number)"
            " SELECT id, token_digest, (SELECT coalesce(max(number), 0) + 1 FROM matches)"
            " FROM members WHERE id = ? AND kind = 'person' AND token_digest IS NOT NULL"
            f" AND NOT EXISTS (SELECT 1 FROM {_SIGNED_IN} WHERE player = ?)"
            " ON CONFLICT (member) DO UPDATE"
            " SET digest = excluded.digest, number = excluded.number",
            [member, booked_for(member)],
        )

    def forget_old_guests(self) -> None:
        """Those whose matches have all been deleted."""
        self._database.run(
            "DELETE FROM guest_tokens WHERE number < (SELECT min(number) FROM matches)"
        )

    def erase(self, account: str) -> None:
        self._database.run("DELETE FROM account_players WHERE account = ?", [account])

    def _match_under_way(self, member: MemberId) -> str | None:
        """Their room's, on autoplay, once they have moved, or once a tick has been stored."""
        run = self._database.run
        place = (
            "SELECT game_id, seats, autoplay FROM members JOIN rooms ON code = room WHERE id = ?"
        )
        played = (
            'SELECT 1 FROM moves WHERE "match" = ?'
            " AND (kind = 'tick' OR (kind = 'move' AND seat = ?)) LIMIT 1"
        )
        for match_id, seats, autoplay in run(place, [member]):
            if member in seats and (autoplay or run(played, [match_id, seats.index(member)])):
                return str(match_id)
        return None
