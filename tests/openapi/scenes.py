"""For each operation, a request that succeeds, with the stage set for it.

One that is not named here needs nothing but a token.
"""

from tests.openapi.contract import Cue
from tests.openapi.stage import PASSWORD, ROWS

TANKS = {"game": "tanks"}
A_MOVE = {"size": 0, "to": 4}


def cue_for(name, token_kind, stage):
    if name in SCENES:
        return SCENES[name](stage)
    return Cue(token_kind and TOKENS[token_kind](stage))


def command(table, who=0, **fields):
    return Cue(table.tokens[who], body={"gameId": table.game_id, **fields})


def in_a_lobby(**fields):
    return lambda stage: command(stage.lobby("player"), **fields)


def with_a_joystick(stage):
    table, joystick, _ = stage.joystick()
    return command(table, id=joystick)


def signal(stage):
    return Cue(path={"key": stage.joystick()[2]}, body={"position": "3", "button": 0})


def panel(stage):
    table, _, key = stage.joystick()
    stage.do("signal", None, {"key": key}, lobby=True)
    return Cue(table.tokens[0])


def poll(stage):
    return Cue(stage.guest, query={"version": stage.state(stage.guest)["version"], "wait": 0.01})


def claim(stage):
    code = stage.do("offerTransfer", stage.lobby().tokens[0])["transferCode"]
    return Cue(body={"transferCode": code})


def of_a_member(**body):
    def scene(stage):
        table = stage.lobby()
        path = {"code": table.code, "member": stage.state(table.tokens[0])["you"]["id"]}
        return Cue(stage.admin, path, **body)

    return scene


def of_an_entrant(**body):
    def scene(stage):
        path, _, entrant = stage.tournament()
        return Cue(stage.admin, {**path, "entrant": entrant}, **body)

    return scene


def as_an_entrant(**parts):
    def scene(stage):
        path, token, _ = stage.tournament()
        return Cue(token, path, **parts)

    return scene


def of_a_tournament(stage):
    return Cue(stage.admin, stage.tournament()[0])


def of_a_running_tournament(stage):
    cue = of_a_tournament(stage)
    stage.do("startTournament", stage.admin, cue.path)
    return cue


def new_tournament(stage):
    stage.tournament()  # which ends the earlier ones
    return Cue(stage.admin, body={"game": "connect4", "minutes": 5, "options": {"players": 2}})


def seat(stage):
    path, token = stage.pairing()
    return Cue(token, path)


def as_a_new_account(**body):
    return lambda stage: Cue(stage.account()[1], body=body)


def of_an_account(stage):
    return Cue(stage.admin, body={"name": stage.account()[0]})


def link(stage):
    body = {"telegramProof": stage.telegram_proof(), "password": PASSWORD}
    return Cue(stage.account()[1], body=body)


def unlink(stage):
    linking = link(stage)
    stage.contract.succeed("linkTelegram", linking)
    return Cue(linking.token, body={"password": PASSWORD})


def as_a_holder(scene):
    def linked(stage):
        headers = {"Wardroom-Account": stage.veteran} if stage.has_accounts else {}
        return scene(stage)._replace(headers=headers)

    return linked


def enter(stage):
    return Cue(path=stage.tournament()[0], body={"name": "Боря"})


TOKENS = {
    "account": lambda stage: stage.veteran,
    "member": lambda stage: stage.lobby().tokens[0],
    "administrator": lambda stage: stage.admin,
}

SCENES = {
    "openRoom": as_a_holder(lambda s: Cue(body={"game": "planes", "name": "Аня"})),
    "join": as_a_holder(lambda s: Cue(body={"room": s.lobby().code, "name": "Боря"})),
    "getState": poll,
    "offerTransfer": lambda s: Cue(s.guest, body={"link": "http://party.test/"}),
    "claimTransfer": as_a_holder(claim),
    "getHint": lambda s: Cue(s.match("planes", placement="random").tokens[0]),
    "listJoysticks": panel,
    "signal": signal,
    "commandConfig": in_a_lobby(game="connect4", options={"width": 7}),
    "commandStart": in_a_lobby(),
    "commandMove": lambda s: command(s.match(), move=A_MOVE),
    "commandShot": lambda s: command(s.match("battleship"), x=0, y=0),
    "commandResign": lambda s: command(s.match()),
    "commandRematch": lambda s: command(s.finished()),
    "commandReset": in_a_lobby(confirm=True),
    "commandSit": lambda s: command(s.lobby("spectator"), 1),
    "commandStand": in_a_lobby(),
    "commandQueue": lambda s: command(s.lobby("player", "spectator"), 2),
    "commandScores": in_a_lobby(confirm=True),
    "commandVacate": in_a_lobby(seat=1),
    "commandAutoplay": in_a_lobby(on=True),
    "commandChat": in_a_lobby(text="Привет"),
    "commandPrivacy": in_a_lobby(pin="1234"),
    "commandJoystick": in_a_lobby(name="Пульт"),
    "commandRevoke": with_a_joystick,
    "commandSeat": with_a_joystick,
    "getGame": lambda s: Cue(path=TANKS),
    "drawLayout": lambda s: Cue(path={"game": "battleship", "name": "random"}),
    "listMaps": lambda s: Cue(path=TANKS),
    "getMap": lambda s: Cue(path=s.drawn_map()),
    "checkMap": lambda s: Cue(path=TANKS, body={"rows": ["@" * 50] * 50}),
    "saveMap": lambda s: Cue(s.guest, TANKS, {"name": "Карта", "rows": ROWS}),
    "getHistory": lambda s: Cue(s.finished().tokens[0]),
    "getReplay": lambda s: Cue(path={"match_id": s.finished().game_id}),
    "getReview": lambda s: Cue(path={"match_id": s.finished("battleship").game_id}),
    "getTournament": as_an_entrant(),
    "enterTournament": as_a_holder(enter),
    "takeTournamentSeat": as_a_holder(seat),
    "rest": as_an_entrant(body={"on": True}),
    "claimAdminTicket": lambda s: Cue(body={"ticket": s.ticket()}),
    "makeAdminLink": lambda s: Cue(s.admin, body={"base": "http://party.test/"}),
    "signOutAdmin": lambda s: Cue(s.do("claimAdminTicket", ticket=s.ticket())["adminToken"]),
    "govern": lambda s: Cue(s.admin, body={"paused": True}),
    "closeRoom": lambda s: Cue(s.admin, {"code": s.lobby().code}),
    "renameMember": of_a_member(body={"name": "Вера"}),
    "muteMember": of_a_member(body={"on": True}),
    "removeMember": of_a_member(),
    "addMap": lambda s: Cue(s.admin, TANKS, {"name": s.new_name(), "rows": ROWS}),
    "keepMap": lambda s: Cue(s.admin, s.drawn_map()),
    "renameMap": lambda s: Cue(s.admin, s.drawn_map(), {"name": "Поле"}),
    "removeMap": lambda s: Cue(s.admin, s.drawn_map()),
    "listTournaments": lambda s: of_a_tournament(s)._replace(path={}),
    "openTournament": new_tournament,
    "startTournament": of_a_tournament,
    "finishTournament": of_a_running_tournament,
    "deleteTournament": of_a_tournament,
    "renameEntrant": of_an_entrant(body={"name": "Вера"}),
    "muteEntrant": of_an_entrant(body={"on": True}),
    "removeEntrant": of_an_entrant(),
    "getResults": of_a_tournament,
    "register": lambda s: Cue(body={"name": s.new_name(), "password": PASSWORD}),
    "signIn": lambda s: Cue(body={"name": s.account()[0], "password": PASSWORD}),
    "changePassword": as_a_new_account(password=PASSWORD, newPassword=PASSWORD[::-1]),
    "signOutEverywhere": lambda s: Cue(s.account()[1]),
    "deleteAccount": as_a_new_account(password=PASSWORD),
    "keepTokens": lambda s: Cue(s.veteran, body={"tokens": s.lobby().tokens}),
    "removeOwnMap": lambda s: Cue(s.veteran, {"map_id": s.drawn_map()["map_id"]}),
    "getLeaderboard": lambda s: Cue(path={"game": "stacks"}),
    "resetAccount": of_an_account,
    "removeAccount": of_an_account,
    "finishTelegram": lambda s: Cue(body=s.telegram_visit()),
    "linkTelegram": link,
    "unlinkTelegram": unlink,
}
