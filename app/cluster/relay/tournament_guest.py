"""The guest of the organiser and its directors."""

from typing import Any

import trio
from msgspec.structs import replace

from actors.mailbox import Mailbox, ask
from actors.refusal import RefusedError
from actors.tournament import link, organiser
from actors.tournament.link import Accepted, TournamentLink
from actors.tournament.messages import HangUp, Visit
from actors.tournament.organiser import FindTournament, ListTournaments, OpenTournament
from actors.tournament.picture import Content, Picture
from app.cluster import wire
from app.cluster.bus import Bus
from app.cluster.relay import parcels
from app.cluster.relay.guest import Guest
from app.cluster.relay.snapshots import shift
from app.cluster.relay.tournament_proxy import Frame


class TournamentGuest(Guest):
    def __init__(
        self, bus: Bus, caller: wire.NodeId, line: int, inbox: Mailbox[organiser.Message]
    ) -> None:
        super().__init__(bus, caller, line)
        self._organiser = inbox
        self._sent: dict[str, Content] = {}
        self._polled: dict[int, TournamentLink] = {}

    async def _carry_out(self, errand: wire.Errand) -> None:
        if isinstance(errand, wire.AskOrganiser):
            await self._organiser.send(self._question(errand))
            return
        assert isinstance(errand, wire.AskDirector)
        asked = parcels.for_director(errand.parcel)
        if isinstance(asked, HangUp):
            self._hang_up(asked.connection)
            return
        try:
            found = await ask(self._organiser, FindTournament(errand.code))
        except RefusedError as error:
            self._refuse(errand.number, error.refusal)
        else:
            await found.inbox.send(self._request(found, errand.number, asked))

    async def _hang_up_all(self) -> None:
        for connection in list(self._polled):
            self._hang_up(connection)

    def _hang_up(self, connection: int) -> None:
        if found := self._polled.pop(connection, None):
            found.inbox.offer(HangUp(self._connections.pop(connection)))

    def _question(self, errand: wire.AskOrganiser) -> organiser.Message:
        match parcels.for_organiser(errand.parcel):
            case parcels.Open(terms, request_id):
                return OpenTournament(terms, request_id, reply=self._reply(errand.number, _code))
            case parcels.Find(code):
                return FindTournament(code, reply=self._reply(errand.number, _code))
            case _:
                return ListTournaments(reply=self._reply(errand.number, self._frame_all))

    def _request(self, found: TournamentLink, number: int, asked: Any) -> link.Message:
        if isinstance(asked, Visit | parcels.Wait) and asked.connection is not None:
            self._polled[asked.connection] = found
            asked = replace(asked, connection=self._renumber(asked.connection))
        match asked:
            case parcels.Wait(connection, version):
                return link.Wait(connection, version, reply=self._reply(number, self._frame))
            case parcels.Delete():
                return link.Delete(reply=self._reply(number))
            case _:
                return link.Submit(asked, reply=self._reply(number, self._frame_accepted))

    def _frame(self, picture: Picture) -> Frame:
        content, code = picture.content, picture.content.brief.code
        if self._sent.get(code) is not content and self._sent.get(code) != content:
            self.tell(wire.Standings(code, parcels.raw(content)))
        self._sent[code] = content
        ends_in = shift(picture.ends_at, -trio.current_time())
        return Frame(code, picture.version, picture.remaining, ends_in)

    def _frame_accepted(self, accepted: Accepted) -> tuple[str | None, Frame]:
        return accepted.entrant_id, self._frame(accepted.picture)

    def _frame_all(self, pictures: list[Picture]) -> list[Frame]:
        frames = [self._frame(picture) for picture in pictures]
        for code in self._sent.keys() - {frame.code for frame in frames}:
            del self._sent[code]
            self.tell(wire.Standings(code, parcels.raw(None)))
        return frames


def _code(found: TournamentLink) -> str:
    return found.code
