"""Makes what a guest has played and drawn their account's, within one transaction."""

from collections.abc import Iterable

from actors import tokens
from app.accounts import sessions
from app.store.account_tables import AccountTables


def keep(tables: AccountTables, account_token: str, guest_tokens: Iterable[str]) -> int:
    """Returns how many of these members' and entrants' tokens now stand for the account."""
    account, session = sessions.holder(tables, account_token).id, tokens.digest(account_token)
    players = filter(None, map(tables.players.holder_of, dict.fromkeys(guest_tokens)))
    return sum(_keep_one(tables, account, session, player) for player in players)


def _keep_one(tables: AccountTables, account: str, session: str, player: str) -> bool:
    link = tables.players.link_of(player)
    if link and link.account != account:
        return False
    if link and link.session:
        tables.players.move_to(player, session)
        members = [player]
    else:
        members = tables.players.link(player, account, session)
        tables.ledger.adopt(account, members)
    tables.maps.adopt(account, members)
    return True
