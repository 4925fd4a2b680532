"""Running statistics. They belong to the member, and only finished matches count."""

from collections import Counter

from msgspec.structs import replace

from actors.room.model import Match, Member, Room, Totals
from actors.rules import AnyRules


def count(room: Room, finished: Match) -> Room:
    assert finished.standing.result is not None
    winner = finished.standing.result.winner
    members = dict(room.members)
    for seat, contender in enumerate(finished.lineup):
        if contender is None or contender.id not in members:
            continue
        before = members[contender.id].totals
        tallies = Counter(before.tallies)
        tallies.update(room.setup.rules.tally(finished.state, seat))
        drew = winner is None and seat not in finished.departed
        after = Totals(
            played=before.played + 1,
            wins=before.wins + (winner == seat),
            losses=before.losses + (winner != seat and not drew),
            tallies=dict(tallies),
        )
        members[contender.id] = replace(members[contender.id], totals=after)
    return replace(room, members=members)


def clear(room: Room) -> Room:
    members = {one.id: replace(one, totals=Totals()) for one in room.members.values()}
    return replace(room, members=members)


def scoreboard(room: Room) -> list[dict[str, object]]:
    """Best first. Of two with as many wins and draws, the one who needed fewer matches leads."""
    ranked = [one for one in room.members.values() if one.totals.played and one.kind != "bot"]
    ranked.sort(key=lambda one: (-one.totals.wins, -one.totals.draws, one.totals.played))
    return [
        {"id": one.id, "name": one.name, **_counts(one.totals), "draws": one.totals.draws}
        for one in ranked
    ]


def show(member: Member, rules: AnyRules) -> dict[str, int]:
    return {**_counts(member.totals), **rules.totals(member.totals.tallies)}


def _counts(totals: Totals) -> dict[str, int]:
    return {"played": totals.played, "wins": totals.wins, "losses": totals.losses}
