"""A real server keeps to its own description. `python -m tests.openapi` is the long run.

Every worker collects this file and one runs it, so schemathesis is imported only when needed.
"""

from random import Random

import pytest

from app.games import GAMES
from app.web import wire
from tests.app.host import READY_FOR_TWO

SEED = 0


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    from tests.openapi.server import staged

    folder = tmp_path_factory.mktemp("plain")
    with staged(folder, "--spectators", "1", accounts=False, in_memory=True) as stage:
        yield stage


@pytest.fixture(scope="module")
def with_accounts(tmp_path_factory):
    from tests.openapi.server import staged

    with staged(tmp_path_factory.mktemp("accounts"), accounts=True, in_memory=True) as stage:
        yield stage


def statuses_from_exercising(stage, names):
    from tests.openapi.run import exercise, made_up

    for name in names:
        exercise(stage, name, made_up(stage.contract.operations[name], 2, SEED), SEED)
    return {status for name in names for status in stage.contract.statuses[name]}


def test_every_operation_succeeds_and_answers_made_up_requests_as_described(plain):
    assert statuses_from_exercising(plain, plain.contract.operations) >= {200, 400, 401, 404, 409}


def test_so_does_every_one_that_accounts_add_or_change(plain, with_accounts):
    usual = {name: one.definition.raw for name, one in plain.contract.operations.items()}
    operations = with_accounts.contract.operations
    changed = [name for name, one in operations.items() if one.definition.raw != usual.get(name)]
    assert {"register", "finishTelegram", "join"} <= set(changed)
    assert statuses_from_exercising(with_accounts, changed) >= {200, 303, 400, 401, 403, 404}


@pytest.mark.parametrize("game", GAMES)
def test_a_games_options_moves_and_views_are_as_described(plain, game):
    rules, rng = GAMES[game], Random(SEED)
    table = plain.match(game, **READY_FOR_TWO.get(game, {}))
    for _ in range(3):
        states = [plain.state(token) for token in table.tokens]
        seat = states[0]["toMove"][-1]
        who = [state["you"]["seat"] for state in states].index(seat)
        move = rng.choice(rules.legal_moves(states[who]["view"], seat))
        plain.command("Move", table, who, move=move)
    plain.command("Chat", table, text="Сдаюсь")
    plain.command("Resign", table)
    assert plain.state(table.tokens[0])["departed"]
    plain.do("getGame", None, {"game": game})


def test_the_refusals_at_limits_are_as_described(plain, with_accounts):
    def status(stage, name, /, **body):
        return stage.attempt(name, **body).status_code

    assert status(plain, "join", name="я" * wire.MAX_BYTES) == 413
    full = plain.lobby("spectator").code
    assert status(plain, "join", room=full, name="Вера", role="spectator") == 503
    guesses = (status(with_accounts, "signIn", name="Никто", password="?") for _ in range(100))
    assert 429 in guesses


def test_the_queue_needs_no_game_id(plain):
    watcher = plain.lobby("player", "spectator").tokens[2]
    plain.do("commandQueue", watcher, on=True)
    assert [one["name"] for one in plain.state(watcher)["queue"]] == ["Боря"]
