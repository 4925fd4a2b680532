import pytest
from hypothesis import given
from hypothesis import strategies as st

from actors.refusal import RefusedError
from app.web.names import clean

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "name",
    ["Ёж 🦔", "<3", "a < b > c", "O'Neil", "李雷", FAMILY, f"Семья Ивановых {FAMILY}", "я" * 20],
)
def test_ordinary_names_are_kept_as_typed(name):
    assert clean(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" Аня ", "Аня"),
        ("Аня\t\n\u00a0 К", "Аня К"),
        ("И\u0306ошка", "Йошка"),
        ("<b>Аня</b>", "Аня"),
        ("<<i>b>Аня", "Аня"),
        ("<\x00b>Аня", "Аня"),
        ("\u202eАн\x1bя\u2066", "Аня"),
    ],
)
def test_names_are_tidied(typed, name):
    assert clean(typed) == name


@pytest.mark.parametrize(
    "typed",
    ["", "  ", "<img src=x>", "\u200b", "\u3164", "я" * 21, "a" + "\u0301" * 500, "<a" * 30000],
)
def test_a_name_with_nothing_to_see_or_too_much_is_refused(typed):
    with pytest.raises(RefusedError, match="INVALID_NAME"):
        clean(typed)


@given(st.text("<>/ab \t\x00\u0301\u202e", max_size=15))
def test_a_clean_name_stays_as_it_is(typed):
    name = clean(f"Я{typed}")
    assert clean(name) == name
