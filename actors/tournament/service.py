"""Keeps one tournament's director in service, reloading it from the store whenever it fails."""

import trio

from actors import administration, journal
from actors.mailbox import ANSWER_DEADLINE, turn_away
from actors.tournament import filing, records
from actors.tournament.director import Bulletin, Director, Surroundings
from actors.tournament.link import TournamentLink
from actors.tournament.model import Tournament
from actors.tournament.perseverance import persevere


async def run(link: TournamentLink, around: Surroundings, first: Tournament | None) -> None:
    """Without a `first` tournament, it is fetched. Returns when the store no longer has it."""

    async def direct() -> None:
        nonlocal first
        tournament, first = first or await _reload(link, around), None
        if tournament is not None:
            await Director(tournament, link, around).run()

    await persevere(f"The director of tournament {link.code}", direct, lambda: _turn_away_all(link))
    link.inbox.close()
    await around.organiser.send(Bulletin(link, None))


async def _reload(link: TournamentLink, around: Surroundings) -> Tournament | None:
    async with trio.open_nursery() as nursery:
        nursery.start_soon(_turn_away_all, link)
        stored = await filing.read(around.journal, lambda table: table.load(link.code))
        regime = await journal.insist(around.journal, administration.load_regime)
        nursery.cancel_scope.cancel()
    return records.restore(stored[0], around.house, regime, trio.current_time()) if stored else None


async def _turn_away_all(link: TournamentLink) -> None:
    """Should the wait be long, callers must hear so before their deadline."""
    await trio.sleep(ANSWER_DEADLINE / 2)
    while True:
        turn_away(await link.inbox.receive())
