"""Names, passwords and Elo's rating, with no server."""

import hashlib
import threading
import unicodedata
from contextlib import ExitStack

import pytest
import trio

from actors.refusal import RefusedError
from app.accounts import elo, names, passwords
from app.accounts.elo import Rival
from app.accounts.passwords import Hasher
from app.settings import Settings
from tests.forked import CHEAP_SCRYPT


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Аня", " аНЯ "),
        ("Пётр", "петр"),
        ("Андрей", unicodedata.normalize("NFD", "Андрей")),
        ("Вера", "Bepa"),
        ("KATE", "ΚΑΤΕ"),
        ("Alice", "AIice"),
        ("Оля 2", "0ля_2"),
        ("Max", "Ｍａｘ"),
        ("Max", "Ma\u034fx"),
        ("Аня", "\u200eА\u0301\u200bня\u00a0\n"),
        ("Мар'яна", "Мар’яна"),
        ("Мар'яна", "Марʼяна"),
    ],
)
def test_names_that_look_alike_are_one(one, other):
    assert names.key(names.clean(one)) == names.key(names.clean(other)) == names.key(other)


def test_different_names_stay_different_and_as_typed():
    typed = ["Аня", "Ася", "Anya", "Аня 2", "Андрей", "Андреи", "李明", "राम", "रोमा", "J. R-ю"]
    typed.append("လျှော့")
    assert [names.clean(name) for name in typed] == typed
    assert len(set(map(names.key, typed))) == len(typed)


@pytest.mark.parametrize(
    "typed", ["", "...", "Аня🦔", "\u3164", "a@b", "<b>Аня</b>", "я" * 21, "я" + "\u0301" * 7]
)
def test_a_name_that_could_not_be_typed_again_is_refused(typed):
    with pytest.raises(RefusedError):
        names.clean(typed)


def test_a_name_from_elsewhere_is_cut_to_fit():
    assert [names.suggest(n) for n in ("🌸 Аня 🌸", "я" * 64, "🌸")] == ["Аня", "я" * 20, ""]


async def test_the_real_hash_is_salted_scrypt_and_outlives_a_change_of_cost():
    stored = await Hasher(Settings().scrypt).hash("мой пароль")
    kind, n, r, p, salt, _ = stored.split("$")
    assert (kind, n, r, p, len(salt)) == ("scrypt", "32768", "8", "3", 32)
    cheap, dearer = Hasher(CHEAP_SCRYPT), Hasher((32, 2, 1))
    first, second = await cheap.hash("мой пароль"), await cheap.hash("мой пароль")
    assert first != second
    assert await dearer.matches(unicodedata.normalize("NFD", "мой пароль"), first)
    assert await dearer.matches("\u200e мой\u00a0 пароль \n", first)
    for other in ("Мой пароль", "мойпароль", "мои пароль"):
        assert not await dearer.matches(other, first)


async def test_hashes_run_in_threads_two_at_a_time_and_an_unknown_name_costs_one(monkeypatch):
    running, go_on = [], threading.Event()

    def held(*arguments, **cost):
        running.append(cost["n"])
        assert go_on.wait(60)
        return b""

    monkeypatch.setattr(hashlib, "scrypt", held)
    hasher = Hasher(CHEAP_SCRYPT)
    async with trio.open_nursery() as nursery:
        for _ in range(5):
            nursery.start_soon(hasher.matches, "guess", None)
        while len(running) < 2:  # noqa: ASYNC110
            await trio.sleep(0.01)
        await trio.testing.wait_all_tasks_blocked(0.05)
        at_once = len(running)
        go_on.set()
    assert (at_once, running) == (2, [CHEAP_SCRYPT[0]] * 5)


def test_the_queue_for_hashing_has_an_end():
    hasher = Hasher(CHEAP_SCRYPT)
    with ExitStack() as places:
        for _ in range(passwords.MOST_WAITING):
            places.enter_context(hasher.place())
        with pytest.raises(RefusedError, match="hashing_busy"):
            places.enter_context(hasher.place())
    with hasher.place():
        pass


@pytest.mark.parametrize(
    ("rivals", "expected"),
    [
        ([(1500, "loss"), (1500, "win")], [-16, 16]),
        ([(1900, "win"), (1500, "loss")], [3, -3]),
        ([(1900, "loss"), (1500, "win")], [-29, 29]),
        ([(1900, "draw"), (1500, "draw")], [-13, 13]),
        ([(1500, "win")], [None]),
        ([(1500, "loss"), (1600, "loss")], [None, None]),
        ([(1500, "loss"), (1500, "win"), (1500, "loss")], [-8, 16, -8]),
        ([(1500, "draw"), (1500, "draw"), (1500, "loss")], [8, 8, -16]),
        ([(1500, "win", False), (1500, "loss")], [None, None]),
        ([(1900, "draw"), (1500, "draw", False)], [None, None]),
        ([(1500, "win"), (1500, "loss", False)], [16, -16]),
    ],
)
def test_ratings_move_as_documented(rivals, expected):
    changes = elo.changes([Rival(str(seat), *rival) for seat, rival in enumerate(rivals)])
    assert [changes.get(str(seat)) for seat in range(len(rivals))] == expected
