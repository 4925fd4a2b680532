from random import Random

import pytest

from actors import room_codes


@pytest.mark.parametrize(
    "typed", ["BKX7", "bkx7", " b k x 7 ", "ВКХ7", "вкх7", "BK-X7", "ｂｋｘ７"]
)
def test_a_code_is_read_as_it_was_meant(typed):
    assert room_codes.read(typed) == "BKX7"


@pytest.mark.parametrize("typed", ["main", "MAIN", " Main ", "маin"])
def test_main_is_read_in_any_case(typed):
    assert room_codes.read(typed) == "main"


def test_codes_are_unique_read_back_as_themselves_and_lengthen_as_the_server_fills():
    rng, taken = Random(1), {}
    for _ in range(3000):
        taken[room_codes.draw(taken, rng)] = None
    codes = list(taken)
    assert len(codes) == 3000
    assert [room_codes.read(code.lower()) for code in codes] == codes
    assert (len(codes[999]), len(codes[-1])) == (4, 5)
