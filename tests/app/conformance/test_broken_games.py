"""Every check can fail: each fault is put into a sound game, and must be named."""

from itertools import count

import pytest
from click.testing import CliRunner
from msgspec import Struct
from msgspec.structs import force_setattr, replace

from actors.refusal import Code, Refusal
from actors.rules import Played, Result, Rules, Standing
from app import plugins
from app.cli import wardroom
from app.conformance import play, suite
from tests.app.conformance.toys import CUPS, Cups, Sprint, Table
from tests.toy_games import Ride

_outside = count()


def broken(game=Cups, **members):
    return type("Broken", (game,), members)()


def altered(method, change, game=Cups):
    """`change` gets what the sound method answers, and then its arguments."""
    sound = getattr(game, method)
    return broken(game, **{method: lambda self, *given: change(sound(self, *given), *given)})


def showing(extra):
    return altered("view", lambda view, state, seat: {**view, **extra(state)})


def announcing(event):
    def change(played, *given):
        is_played = isinstance(played, Played)
        return replace(played, events=(event(played.state),)) if is_played else played

    return altered("move", change)


def scribble(when):
    def change(answer, state, *given):
        if isinstance(answer, when):
            force_setattr(state, "lifted", (*state.lifted, -1))
        return answer

    return altered("move", change)


def with_bots(thinkers=(), **bots):
    rules = Cups()
    rules.bots, rules.thinkers = bots, frozenset(thinkers)
    return rules


class Listed(Table, frozen=True):
    lifted: list[int] = ()


class Strict(Struct):
    size: int


NO = Refusal(Code.ILLEGAL_MOVE)
FAULTS = {
    "the game is fully declared": [
        (object(), "must be a subclass"),
        (broken(timeout=Rules.timeout), "It lacks timeout"),
        (broken(id="My Game"), "Its id must be"),
        (broken(options_type=Strict), "option size has no default"),
        (with_bots(easy=None), "lack the level normal"),
        (with_bots(["hard"], normal=None), "a level that its bots lack: hard"),
        (with_bots(["normal"], normal=lambda *given: None), "Its bot normal must pickle"),
        (broken(hint=lambda *given: None), "Its rules must pickle"),
    ],
    "random legal play ends": [
        (broken(Ride, legal_moves=Sprint.legal_moves), "had not ended after 300 steps"),
        (broken(legal_moves=lambda *given: []), "stuck"),
        (broken(move=lambda *given: NO), "The rules refuse seat"),
        (broken(move=lambda self, state, *given: state), "and not a Played"),
        (broken(standing=lambda *given: Standing((5,))), "a seat that does not exist"),
        (broken(standing=lambda *given: Standing((0,), turn=1)), "a seat that may not move"),
        (altered("standing", lambda s, state: replace(s, to_move=s.to_move or (0,))), "finished"),
        (scribble(Played), "Return a new one"),
        (altered("start", lambda state, o, *given: 1 / 0 if o.swift else state), '{"swift":true}'),
        (broken(start=lambda *given: 1 / 0), "division by zero\nRaised in <lambda>, "),
    ],
    "the same seed gives the same match": [
        (announcing(lambda state: {"type": "t", "n": next(_outside)}), "went two ways"),
        (altered("start", lambda s, *given: replace(s, lifted=(8 + next(_outside),))), "openings"),
    ],
    "legal_moves agrees with move": [
        (altered("legal_moves", lambda moves, *given: moves[:2]), "not among the legal_moves"),
        (
            altered("legal_moves", lambda ms, v, s: ms if type(v["lifted"]) is tuple else []),
            "JSON's lists",
        ),
    ],
    "a refusal changes nothing": [
        (scribble(Refusal), "and yet changed the state"),
        (altered("move", lambda answer, *given: None if answer == NO else answer), "gave None"),
    ],
    "state survives storage": [(broken(state_type=Listed), "comes back from storage as")],
    "hidden pieces show in no view or event": [
        (showing(lambda state: {"peas": state.peas}), "gives a secret away"),
        (showing(lambda s: {"near": bool(s.lifted) and s.peas[0] > 3}), "'near' is"),
        (announcing(lambda state: {"type": "t", "peas": state.peas}), "events of"),
        (announcing(lambda s: {"type": "t", "hot": bool(s.lifted) and s.peas[0] > 3}), "events of"),
        (broken(same_for_all=True), "a seat never gets its own"),
        (broken(disguise=None), "needs a `disguise`"),
        (broken(disguise=lambda self, state, *given: state), "never changes anything"),
    ],
    "patches add up to the view": [
        (showing(lambda state: {"on": True if state.lifted else 1}), "must not flip"),
        (showing(lambda state: {"cups": set(CUPS)}), "no plain JSON value"),
        (showing(lambda state: {"odds": float("inf")}), "no plain JSON value"),
        (showing(lambda state: {"by": {0: 1}}), "JSON's keys are strings"),
        (showing(lambda state: {"seat": 0}), "which the bot kit adds"),
        (announcing(lambda state: {"kind": "t"}), "has no type"),
    ],
    "bots make only legal moves": [
        (broken(bot=lambda *given: {"cup": 9}), "The bot normal is at fault"),
        (broken(bot=lambda *given: None), "waits when it has a move"),
        (broken(bot=lambda self, view, *given: view.clear()), "changed its view"),
        (broken(layouts={"odd": lambda rng: {"cup": 1}}), "The layout odd is at fault"),
    ],
    "a timeout moves the match on": [
        (broken(timeout=lambda self, state, rng: Played(state)), "changes nothing"),
        (broken(timeout=lambda self, s, rng: Played(replace(s, lifted=(9,)))), "must place"),
    ],
    "whoever departs is out": [
        (broken(depart=lambda self, state, *given: Played(state)), "After the departure of [0]"),
        (
            broken(depart=lambda self, s, seat, why: Played(replace(s, result=Result(seat, why)))),
            "After the departure of [0]",
        ),
        (altered("depart", lambda p, s, seat, why: Cups().depart(s, seat, "left")), "departed as"),
        (
            altered("depart", lambda p, *given: Played(replace(p.state, result=None)), Sprint),
            "Everyone has departed",
        ),
    ],
    "whoever drops in gets to play": [(broken(Sprint, arrive=Rules.arrive), "never got to move")],
    "replays, reviews, hints and totals are JSON": [
        (broken(reveal=lambda self, state: state), "A replay's view is"),
        (broken(totals=lambda self, tallies: {"mean": 1 / len(tallies)}), "ZeroDivisionError"),
    ],
}


def test_no_check_lacks_a_fault():
    assert tuple(FAULTS) == suite.CHECKS


@pytest.mark.parametrize(
    ("check", "rules", "said"),
    [(check, rules, said) for check, faults in FAULTS.items() for rules, said in faults],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_found_and_named(monkeypatch, check, rules, said):
    monkeypatch.setattr(play, "MOST_STEPS", 300)
    monkeypatch.setattr(suite, "CHECKS", (suite.DECLARED, suite.ENDS, check)[: 2 + is_later(check)])
    assert said in suite.check(rules, matches=2)[check]


def is_later(check):
    return check not in (suite.DECLARED, suite.ENDS)


def test_the_command_fails_and_says_what_it_could_not_run(monkeypatch):
    monkeypatch.setattr(plugins, "GAMES", {"cups": broken(legal_moves=lambda *given: [])})
    result = CliRunner().invoke(wardroom, ["check", "cups"], catch_exceptions=False)
    declared, ends, why, *rest = result.stdout.splitlines()
    assert (declared[:2], ends, result.exit_code) == ("ok", f"FAILED   {suite.ENDS}", 1)
    assert "The match is stuck" in why
    assert {line[:7] for line in rest} == {"not run"}
