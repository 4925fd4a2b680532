"""Standings worked out from stored matches alone, sharing no code with the tournament's own."""

from collections import Counter, defaultdict

_COLUMNS = ("rank", "points", "played", "wins", "draws", "losses", "strength")


def recount(matches, entrant_ids):
    """`matches` are `(lineup, result)`. A player's id there begins with the entrant's."""
    counts, taken_from = defaultdict(Counter), defaultdict(list)
    for lineup, result in matches:
        who = [None if one["bot"] else one["id"].partition("-")[0] for one in lineup]
        for seat in (seat for seat in (0, 1) if who[seat]):
            kind, points = {seat: ("wins", 2), None: ("draws", 1)}.get(
                result["winner"], ("losses", 0)
            )
            counts[who[seat]].update({kind: 1, "played": 1, "points": points})
            taken_from[who[seat]] += [who[1 - seat]] * points
    for entrant, opponents in taken_from.items():
        counts[entrant]["strength"] = sum(counts[other]["points"] for other in opponents)
    merits = {e: [counts[e][key] for key in ("points", "wins", "strength")] for e in entrant_ids}
    for entrant, merit in merits.items():
        counts[entrant]["rank"] = 1 + sum(other > merit for other in merits.values())
    return {entrant: [counts[entrant][key] for key in _COLUMNS] for entrant in entrant_ids}


def assert_recounted(standings, matches):
    shown = {row["id"]: [row[key] for key in _COLUMNS] for row in standings}
    assert shown == recount(matches, shown)
    assert [row["rank"] for row in standings] == sorted(row["rank"] for row in standings)
