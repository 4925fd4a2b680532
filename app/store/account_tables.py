"""All the accounts' tables, within one transaction."""

from app.store.account_allowances import AllowanceTable
from app.store.account_ledger import Ledger
from app.store.account_maps import OwnMaps
from app.store.account_players import PlayerTable
from app.store.account_proofs import ProofTable
from app.store.account_standings import StandingTable
from app.store.account_table import AccountTable
from app.store.database import Database


class AccountTables:
    def __init__(self, database: Database, now: float) -> None:
        """`now` is by the wall clock, the only one that nodes and restarts share."""
        self.accounts = AccountTable(database, now)
        self.allowances = AllowanceTable(database, now)
        self.proofs = ProofTable(database, now)
        self.players = PlayerTable(database)
        self.standings = StandingTable(database)
        self.ledger = Ledger(database)
        self.maps = OwnMaps(database)

    def erase(self, account: str) -> None:
        self.proofs.erase(account)
        for table in (self.accounts, self.players, self.standings, self.ledger, self.maps):
            table.erase(account)
