"""Two states that differ only in what is hidden from a viewer must look alike to that viewer."""

from random import Random
from typing import Any

from actors.refusal import Refusal
from actors.rules import AnyRules, Played, Seat
from app.conformance.play import Action, BreachError, Moment, accepted, legal_moves
from app.conformance.sample import Sample


def secrets(sample: Sample) -> None:
    rules = sample.rules
    for moment, seat in sample.turns():
        if moment.standing.preparing:
            _placing_is_secret(sample, moment, seat)
    if rules.same_for_all:
        for moment in sample.moments:
            _same_for_all(sample, moment.state)
    if rules.disguise is None:
        if any(_hides_something(sample, moment.state) for moment in sample.moments):
            raise BreachError("Its views differ, so it has secrets, and it needs a `disguise`.")
        return
    differed = False
    for moment in sample.moments:
        for viewer in sample.viewers:
            twin = rules.disguise(moment.state, viewer, Random(sample.seed()))
            differed |= twin != moment.state
            _compare(rules, viewer, moment.state, twin)
            _compare_what_follows(rules, viewer, moment, twin)
    if not differed and any(_hides_something(sample, moment.state) for moment in sample.moments):
        raise BreachError("Its `disguise` never changes anything.")


def _same_for_all(sample: Sample, state: Any) -> None:
    public = sample.rules.view(state, None)
    if any(sample.rules.view(state, viewer) != public for viewer in sample.viewers):
        raise BreachError("Its views differ, and with `same_for_all` a seat never gets its own.")


def _hides_something(sample: Sample, state: Any) -> bool:
    views = [sample.rules.view(state, viewer) for viewer in sample.viewers]
    return any(view != sample.rules.reveal(state) for view in views)


def _placing_is_secret(sample: Sample, moment: Moment, seat: Seat) -> None:
    """This needs no `disguise`: two ways to place make the twins."""
    rules, legal = sample.rules, legal_moves(sample.rules, moment.state, seat)
    if len(moment.standing.to_move) == 1 or not legal:
        return
    actions = [Action("move", sample.seed(), seat, sample.rng.choice(legal)) for _ in range(2)]
    one, other = (accepted(action, action.do(rules, moment.state)) for action in actions)
    if rules.standing(one.state).preparing:  # what the last placing sets off may show its effects
        _compare_events(actions[0], one, other)
        for viewer in sample.viewers:
            if viewer != seat:
                _compare(rules, viewer, one.state, other.state)


def _compare(rules: AnyRules, viewer: Seat | None, state: Any, twin: Any) -> None:
    one, other = rules.view(state, viewer), rules.view(twin, viewer)
    if one != other:
        key = next(key for key in {**one, **other} if one.get(key) != other.get(key))
        who = "the public" if viewer is None else f"seat {viewer}"
        raise BreachError(
            f"The view of {who} gives a secret away: with other hidden pieces, "
            f"{key!r} is {other.get(key)!r} in place of {one.get(key)!r}."
        )


def _compare_what_follows(rules: AnyRules, viewer: Seat | None, moment: Moment, twin: Any) -> None:
    """A move may uncover something. But its events must tell no more than the views then do."""
    action, played = moment.action, moment.played
    again = action.do(rules, twin)
    if isinstance(again, Refusal):
        if action.seat == viewer:
            raise BreachError(f"Whether {action} is refused depends on what is hidden from it.")
    elif rules.view(played.state, viewer) == rules.view(again.state, viewer):
        _compare_events(action, played, again)


def _compare_events(action: Action, one: Played[Any], other: Played[Any]) -> None:
    if one.events != other.events:
        raise BreachError(
            f"The events of {action} give a secret away: with other hidden pieces, "
            f"they are {other.events} in place of {one.events}."
        )
