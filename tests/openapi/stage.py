"""Real rooms, matches, maps and tournaments, for requests to be about."""

import time
from functools import cached_property
from itertools import count
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from schemathesis.core import NOT_SET

from app.store.account_standings import RATED_TO_BE_LISTED
from tests.drawn_maps import OTHER
from tests.openapi.contract import Cue

ROWS = list(OTHER)
PASSWORD = "зелёный крокодил 47"


class Table(NamedTuple):
    """A room. Its first token is the owner's, or in a match that of the one to move."""

    code: str
    game_id: str
    tokens: list[str]


class Stage:
    def __init__(self, contract, ticket, telegram):
        """`telegram` is the stand-in, or `None` on a server without accounts."""
        self._telegram = telegram
        self.has_accounts = telegram is not None
        self.contract = contract
        self._numbers = count()
        self.admin = self.do("claimAdminTicket", ticket=ticket)["adminToken"]

    def do(self, name, token=None, path=None, /, **body):
        return self.contract.succeed(name, Cue(token, path or {}, body or NOT_SET)).json()

    def attempt(self, name, /, **body):
        return self.contract.send(name, Cue(body=body))

    def command(self, name, table, /, who=0, **fields):
        return self.do(f"command{name}", table.tokens[who], gameId=table.game_id, **fields)

    def state(self, token):
        return self.do("getState", token)["state"]

    def new_name(self):
        return f"Имя {next(self._numbers)}"

    def lobby(self, *guests, game="stacks", **options):
        """`guests` are the roles of those who join the owner."""
        made = self.do("openRoom", self.admin, game=game, options=options, name="Аня")
        joins = [self.do("join", room=made["room"], name="Боря", role=role) for role in guests]
        tokens = [one["sessionToken"] for one in (made, *joins)]
        return Table(made["room"], made["state"]["gameId"], tokens)

    def match(self, game="stacks", **options):
        table = self.lobby("player", game=game, **options)
        self.command("Start", table)
        state = self.state(table.tokens[0])
        tokens = table.tokens[::-1] if state["turn"] else table.tokens
        return Table(table.code, state["gameId"], tokens)

    def finished(self, game="stacks", **options):
        table = self.match(game, **options)
        self.command("Resign", table)
        return table

    def joystick(self):
        """Its room, its id and its key."""
        table = self.lobby(game="connect4")
        made = self.command("Joystick", table, name="Пульт")
        return table, made["id"], made["url"].rpartition("/")[2]

    def drawn_map(self):
        path = {"game": "tanks"}
        saved = self.do("saveMap", self.guest, path, name=self.new_name(), rows=ROWS)
        return {**path, "map_id": saved["map"]["id"]}

    def ticket(self):
        """Each may become a token, and enough of those would push ours out."""
        self.admin = self.do("claimAdminTicket", ticket=self._ticket())["adminToken"]
        return self._ticket()

    def _ticket(self):
        return self.do("makeAdminLink", self.admin)["link"].partition("#")[2]

    def tournament(self):
        """The path to one that is gathering, and an entrant's token and id."""
        self._end_tournaments()
        made = self.do("openTournament", self.admin, game="stacks", minutes=10, awaySeconds=600)
        path = {"code": made["tournament"]["code"]}
        entered = self.do("enterTournament", None, path, name="Аня")
        return path, entered["entrantToken"], entered["tournament"]["you"]["id"]

    def pairing(self):
        """The path to a running tournament, and the token of an entrant who has a match."""
        path, token, _ = self.tournament()
        self.do("enterTournament", None, path, name="Боря")
        self.do("startTournament", self.admin, path)
        while not self.do("getTournament", token, path)["tournament"]["you"]["match"]:
            time.sleep(0.2)
        return path, token

    def account(self):
        """Its name and its token."""
        name = self.new_name()
        return name, self.do("register", name=name, password=PASSWORD)["accountToken"]

    def telegram_visit(self):
        """What the page knows when it comes back from the stand-in."""
        started = self.do("startTelegram")
        assert started["url"].startswith(f"{self._telegram.url}/")
        told = parse_qsl(urlsplit(self.contract.redirect_from(started["url"])).query)
        return {"telegramProof": started["telegramProof"], **dict(told)}

    def telegram_proof(self):
        """Of someone who has no account yet."""
        self._telegram.user = {"sub": str(next(self._numbers)), "name": "Аня"}
        visit = self.telegram_visit()
        self.do("finishTelegram", **visit)
        return visit["telegramProof"]

    @cached_property
    def veteran(self):
        """The token of an account with a map, and matches enough to be on the leaderboard."""
        accounts, table = [self.account()[1], self.account()[1]], self.lobby("player")
        for account, member in zip(accounts, table.tokens, strict=True):
            self.do("keepTokens", account, tokens=[member])
        self.do("saveMap", table.tokens[0], {"game": "tanks"}, name="Своя", rows=ROWS)
        for _ in range(RATED_TO_BE_LISTED):
            for name, fields in (("Start", {}), ("Resign", {}), ("Reset", {"confirm": True})):
                table = table._replace(game_id=self.state(table.tokens[0])["gameId"])
                self.command(name, table, **fields)
        assert self.do("getLeaderboard", None, {"game": "stacks"})["leaders"]
        return accounts[0]

    @cached_property
    def guest(self):
        return self.lobby().tokens[0]

    def tidy(self):
        """Undo what an administrator's request may have done to every later one."""
        self.do("govern", self.admin, paused=False, chatOff=False, joiningLocked=False)
        for card in self.do("listMaps", None, {"game": "tanks"})["maps"]:
            if card["kind"] == "permanent":
                self.do("removeMap", self.admin, {"game": "tanks", "map_id": card["id"]})

    def _end_tournaments(self):
        for one in self.do("listTournaments", self.admin)["tournaments"]:
            ending = "finishTournament" if one["phase"] == "RUNNING" else "deleteTournament"
            self.do(ending, self.admin, {"code": one["code"]})
