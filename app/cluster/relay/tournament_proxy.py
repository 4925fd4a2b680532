"""The tournaments' proxy: one on each node but the organiser's.

Owns      the latest standings of each tournament, so that they travel only when they change.
Receives  all that the organiser and the directors are asked; from their node, the answers.
Sends     each on to the other, in order. It never waits.
Fails     by closing: requests get `NO_ANSWER`, and polls ask again.
"""

from typing import TypeAlias, assert_never

import msgspec
import trio
from msgspec import Raw, Struct

from actors.refusal import Code, Refusal
from actors.tournament import link
from actors.tournament.link import Accepted, TournamentLink
from actors.tournament.messages import HangUp
from actors.tournament.organiser import FindTournament, ListTournaments, OpenTournament
from actors.tournament.picture import Content, Picture
from app.cluster import wire
from app.cluster.bus import Bus
from app.cluster.relay import parcels
from app.cluster.relay.line import Line, Slot, nothing
from app.cluster.relay.snapshots import shift
from app.store.fence_holders import TOURNAMENTS

UNAVAILABLE = Refusal(Code.SERVER_BUSY, "tournament_unavailable")

Question: TypeAlias = OpenTournament | FindTournament | ListTournaments


class Frame(Struct, frozen=True, array_like=True):
    """A picture without its content."""

    code: str
    version: int
    remaining: float
    ends_in: float | None


_decode = msgspec.json.decode


class TournamentProxy(Line):
    def __init__(self, bus: Bus, holder: wire.NodeId) -> None:
        super().__init__(bus, holder, TOURNAMENTS)
        self._contents: dict[str, Content] = {}

    def ask_organiser(self, question: Question) -> None:
        give = question.reply.give
        asked: Struct
        match question:
            case OpenTournament(terms, request_id):
                number, asked = self._expect(give, self._read_link), parcels.Open(terms, request_id)
            case FindTournament(code):
                number, asked = self._expect(give, self._read_link), parcels.Find(code)
            case ListTournaments():
                number, asked = self._expect(give, self._read_pictures), parcels.List()
            case _:
                assert_never(question)
        self._call(wire.AskOrganiser(number, parcels.pack(asked)))

    def _ask_director(self, code: str, message: link.Message) -> None:
        asked: Struct
        match message:
            case link.Submit():
                number, asked = (
                    self._expect(message.reply.give, self._read_accepted),
                    message.message,
                )
            case link.Wait(connection, version):
                number = self._expect(message.reply.give, self._read_picture)
                asked = parcels.Wait(connection, version)
            case link.Delete():
                number, asked = self._expect(message.reply.give, nothing), parcels.Delete()
            case HangUp():
                number, asked = 0, message
            case _:
                assert_never(message)
        self._call(wire.AskDirector(number, code, parcels.pack(asked)))

    def _hear_news(self, outcome: wire.Outcome) -> None:
        assert isinstance(outcome, wire.Standings)
        if content := _decode(outcome.content, type=Content | None):
            self._contents[outcome.code] = content
        else:
            del self._contents[outcome.code]

    def _read_link(self, body: Raw) -> TournamentLink:
        found = TournamentLink(code := _decode(body, type=str))
        found.inbox = Slot(self, lambda message: self._ask_director(code, message))
        return found

    def _read_accepted(self, body: Raw) -> Accepted:
        entrant_id, frame = _decode(body, type=tuple[str | None, Frame])
        return Accepted(entrant_id, self._fill(frame))

    def _read_picture(self, body: Raw) -> Picture:
        return self._fill(_decode(body, type=Frame))

    def _read_pictures(self, body: Raw) -> list[Picture]:
        return [self._fill(frame) for frame in _decode(body, type=list[Frame])]

    def _fill(self, frame: Frame) -> Picture:
        ends_at = shift(frame.ends_in, trio.current_time())
        return Picture(frame.version, self._contents[frame.code], frame.remaining, ends_at)
