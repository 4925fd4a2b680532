from contextlib import contextmanager

import pytest

from actors.refusal import RefusedError
from app.games import GAMES
from app.maps.library import DRAWN_KEPT, MOST_PERMANENT, Library
from tests.drawn_maps import LOPSIDED, OTHER, SPLIT

MAPS = GAMES["tanks"].maps


@pytest.fixture
def table(any_store):
    with any_store.maps(changing=True) as table:
        yield table


@pytest.fixture
def library(table):
    return Library("tanks", MAPS, table)


def listed(library, kind):
    return [card.name for card in library.cards() if card.kind == kind]


@contextmanager
def refused(reason):
    with pytest.raises(RefusedError) as raised:
        yield
    assert raised.value.refusal.reason == reason


def test_saving_a_name_again_replaces_only_ones_own_drawn_map(library):
    first, others = library.draw("anya", "Ёлка", LOPSIDED), library.draw("borya", "Ёлка", OTHER)
    assert library.draw("anya", "Ёлка", LOPSIDED) == first
    second = library.draw("anya", " елка", OTHER)
    assert second.id != first.id
    assert [card.id for card in library.search("ЁЛКА")] == [second.id, others.id]
    library.keep(second.id)
    library.draw("anya", "елка", LOPSIDED)
    assert library.get(second.id).rows == OTHER


def test_only_the_newest_drawn_maps_stay_and_a_kept_one_is_not_among_them(library):
    library.keep(library.draw("anya", "kept", OTHER).id)
    for number in range(DRAWN_KEPT):
        library.draw("anya", str(number), OTHER)
    library.draw("anya", "5", LOPSIDED)
    assert listed(library, "drawn")[-1] == "0"
    library.draw("anya", "new", OTHER)
    names = listed(library, "drawn")
    assert (len(names), names[:2], names[-1]) == (DRAWN_KEPT, ["new", "5"], "1")
    assert listed(library, "permanent") == ["kept"]


def test_a_full_permanent_list_refuses_more_but_lets_one_be_replaced(library):
    for number in range(MOST_PERMANENT):
        library.add(str(number), OTHER)
    with refused("too_many_maps"):
        library.add("more", OTHER)
    with refused("too_many_maps"):
        library.keep(library.draw("anya", "more", OTHER).id)
    assert library.add("7", LOPSIDED, replacing=True).rows == LOPSIDED
    assert len(listed(library, "permanent")) == MOST_PERMANENT


def test_a_permanent_name_is_given_once(library):
    first, second = library.add("Beta", OTHER), library.add("alpha", OTHER)
    assert library.add("Beta", OTHER) == first
    with refused("map_name_taken"):
        library.add("beta", LOPSIDED)
    with refused("map_name_taken"):
        library.rename(second.id, "BETA")
    with refused("map_name_shipped"):
        library.keep(library.draw("anya", "двор", OTHER).id)
    with refused("cut_off"):
        library.add("Beta", SPLIT, replacing=True)
    library.rename(first.id, "BETA")
    assert listed(library, "permanent") == ["alpha", "BETA"]


def test_a_game_sees_only_its_own_maps(library, table):
    mine, other_game = library.add("Mine", OTHER), Library("racing", MAPS, table)
    assert listed(other_game, "permanent") == []
    with refused("no_such_map"):
        other_game.remove(mine.id)
    assert table.get(mine.id).copy_for("racing") is None
