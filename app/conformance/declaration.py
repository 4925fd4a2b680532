"""What can be told of a game without playing it. The server asks this of every added game."""

import pickle
import re
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from actors.refusal import Refusal
from actors.room import setup
from actors.room.model import House
from actors.rules import AnyRules, Rules
from app.wording import in_english

_ID = re.compile(r"[a-z][a-z0-9_-]{0,31}")
_ATTRIBUTES = ("id", "options_type", "state_type", "move_type", "bots")
_METHODS = ("seating", "start", "standing", "view", "legal_moves", "move", "timeout", "depart")


def faults(rules: AnyRules) -> Iterator[str]:
    """Take only the first: the later tests rely on the earlier."""
    if Rules not in type(rules).__mro__:
        yield f"It must be a subclass of actors.rules.Rules, and is a {type(rules).__name__}."
    missing = [name for name in _ATTRIBUTES if not hasattr(rules, name)]
    missing += [name for name in _METHODS if getattr(type(rules), name) is getattr(Rules, name)]
    if missing:
        yield f"It lacks {', '.join(missing)}."
    if not isinstance(rules.id, str) or not _ID.fullmatch(rules.id):
        yield "Its id must be a small Latin letter, and up to 31 more, or digits, _ or -."
    if not all(isinstance(text, str) for pair in rules.titles.items() for text in pair):
        yield "Its titles must be strings, by language."
    if "normal" not in rules.bots:
        yield "Its bots lack the level normal."
    if unknown := set(rules.thinkers) - set(rules.bots):
        yield f"Its thinkers name a level that its bots lack: {', '.join(sorted(unknown))}."
    if not issubclass(rules.options_type, Struct):
        yield "Its options_type must be a msgspec.Struct."
    if required := [f.name for f in msgspec.structs.fields(rules.options_type) if f.required]:
        yield f"Its option {required[0]} has no default."
    yield from _unfit_maps(rules)
    chosen = setup.choose(House({rules.id: rules}), rules.id, {})
    if isinstance(chosen, Refusal):
        yield f"Its default options are refused. {in_english(chosen)}"
    elif not 1 <= chosen.seating.fewest <= chosen.seating.most:
        yield f"Its seating makes no sense: {chosen.seating}."
    yield from _unfit_for_workers(rules)


def has_analysis(rules: AnyRules) -> bool:
    return type(rules).hint is not Rules.hint or type(rules).review is not Rules.review


def _unfit_maps(rules: AnyRules) -> Iterator[str]:
    if rules.maps is None:
        return
    if not isinstance(setup.defaults(rules).get("map"), str):
        yield "It has maps, so it needs an option map, which is a string."
    for key, shipped in rules.maps.shipped.items():
        if key != shipped.id:
            yield f"Its map {shipped.id} is listed as {key}."
        if rules.maps.read("".join(f"{row}\n" for row in shipped.rows)) != shipped.rows:
            yield f"Its map {key} is not read back from its own text."
        for fault in rules.maps.faults(shipped.rows):
            yield f"Its map {key} cannot be played. {fault.wording['en']}"


def _unfit_for_workers(rules: AnyRules) -> Iterator[str]:
    sent: dict[str, object] = {f"bot {level}": rules.bots[level] for level in rules.thinkers}
    if has_analysis(rules):
        sent["rules"] = rules
    for name, value in sorted(sent.items()):
        try:
            pickle.loads(pickle.dumps(value))
        except Exception as error:
            yield f"Its {name} must pickle, to run in a worker process: {error}"
