"""Points, tie-breaks and ranks. They are always counted afresh from the matches played."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from actors.tournament.model import Card, EntrantId, Outcome, Pairing, Tournament

POINTS: Mapping[Outcome, int] = {"win": 2, "draw": 1, "loss": 0, "void": 0}


def count(played: Iterable[Pairing]) -> dict[EntrantId, Card]:
    matches: defaultdict[EntrantId, list[Pairing]] = defaultdict(list)
    for pairing in sorted(played, key=lambda one: one.number):
        for entrant_id in pairing.entrants:
            matches[entrant_id].append(pairing)
    points: dict[EntrantId | None, int] = {
        who: sum(POINTS[pairing.outcome_for(who)] for pairing in theirs)
        for who, theirs in matches.items()
    }
    return {who: _card(who, theirs, points) for who, theirs in matches.items()}


def ranks(tournament: Tournament) -> dict[EntrantId, int]:
    """Best first. Those whom nothing tells apart share a rank, in the order they entered."""
    ranked: dict[EntrantId, int] = {}
    first_with: dict[tuple[int, int, int], int] = {}
    merits = {one.id: _merit(tournament.card_of(one.id)) for one in tournament.ranked}
    for place, who in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), start=1):
        ranked[who] = first_with.setdefault(merits[who], place)
    return ranked


def _merit(card: Card) -> tuple[int, int, int]:
    return card.points, card.wins, card.strength


def _card(
    who: EntrantId, theirs: Sequence[Pairing], points: Mapping[EntrantId | None, int]
) -> Card:
    counted = [pairing for pairing in theirs if pairing.result is not None]
    outcomes = Counter(pairing.outcome_for(who) for pairing in counted)
    return Card(
        wins=outcomes["win"],
        draws=outcomes["draw"],
        losses=outcomes["loss"],
        points=points[who],
        strength=sum(
            POINTS[p.outcome_for(who)] * points.get(p.opponent_of(who), 0) for p in counted
        ),
        met=tuple(pairing.opponent_of(who) for pairing in counted),
        first_moves=sum(1 if pairing.seats[0] == who else -1 for pairing in counted),
        last=theirs[-1],
    )
