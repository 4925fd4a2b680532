"""What accounts add to the guests' routes, which know nothing of them."""

from msgspec import Raw
from msgspec.json import decode, encode
from quart import Response, request

from actors.refusal import RefusedError
from actors.room.model import MemberId
from actors.rules import Maps, Rows
from app.accounts import belongings
from app.accounts.books import Books
from app.maps.library import Card
from app.store.account_tables import AccountTables

HEADER = "Wardroom-Account"

TOKEN_GIVEN_BY = {
    "arrivals.open_room": "sessionToken",
    "arrivals.join": "sessionToken",
    "arrivals.claim": "sessionToken",
    "tournaments.enter": "entrantToken",
    "tournaments.seat": "sessionToken",
}


class Linking:
    def __init__(self, books: Books) -> None:
        self._books = books

    async def after_arrival(self, response: Response) -> Response:
        """The newcomer is in already, so a failure here only makes `linked` false."""
        field, token = TOKEN_GIVEN_BY.get(request.endpoint or ""), request.headers.get(HEADER)
        if field is None or not token:
            return response
        reply = decode(await response.get_data(), type=dict[str, Raw])
        if field not in reply:
            return response
        given = [decode(reply[field], type=str)]
        try:
            kept = await self._books.change(lambda tables: belongings.keep(tables, token, given))
        except RefusedError:
            kept = 0
        response.set_data(encode({**reply, "linked": bool(kept)}))
        return response

    async def save_map(
        self, member: MemberId, game: str, maps: Maps, typed_name: str, rows: Rows
    ) -> Card | None:
        """`None` for a guest."""

        def save(tables: AccountTables) -> Card | None:
            if account := tables.players.account_of(member):
                return tables.maps.save(account, game, maps, typed_name, rows)
            tables.players.note_guest(member)
            return None

        return await self._books.change(save)
