"""The string tables. That each key in the code exists is also checked by `npm run typecheck`."""

import re
from pathlib import Path
from typing import Any

from actors.refusal import Code
from tests.browser.party import Party
from tests.browser.phone import Phone

STATIC = Path(__file__).parents[2] / "static"
CALL = re.compile(r"\bt\(([^(){}]*)")
KEY = re.compile(r'"([\w.]+)"')


def run(phone: Phone, module: str, function: str) -> Any:
    """Apply a JavaScript function to one of the page's modules."""
    return phone.page.evaluate(
        f"import(new URL('{module}', document.scripts[0].src)).then({function})"
    )


def keys_used(files: set[Path]) -> set[str]:
    calls = [call for file in files for call in CALL.findall(file.read_text())]
    return {key for call in calls for key in KEY.findall(call)}


def test_every_key_that_the_code_uses_is_in_its_table(party: Party) -> None:
    phone = party.phone().open()
    games = {table: set(table.parent.glob("*.js")) for table in STATIC.glob("games/*/ru.js")}
    shell = set(STATIC.rglob("*.js")).difference(*games.values())
    for table, files in {STATIC / "strings/ru.js": shell, **games}.items():
        known = run(phone, table.relative_to(STATIC).as_posix(), "ru => Object.keys(ru.default)")
        used = keys_used(files)
        assert used
        assert used - set(known) == set(), table


def test_every_refusal_has_a_sentence_and_an_unknown_one_goes_by_its_status(party: Party) -> None:
    phone = party.phone().open()
    table = run(phone, "strings/ru.js", "ru => ru.default")
    assert [code for code in Code if f"refusal.{code}" not in table] == []
    sentences = run(
        phone,
        "strings/language.js",
        """({ refusalText }) => [
            { code: "FORBIDDEN_ROLE", reason: "owner_only", status: 403 },
            { code: "FORBIDDEN_ROLE", reason: "novel", status: 403 },
            { code: "NOVEL", status: 409 },
            { code: "NOVEL" },
        ].map(refusalText)""",
    )
    keys = ["owner_only", "FORBIDDEN_ROLE", "409", "other"]
    assert sentences == [table[f"refusal.{key}"] for key in keys]


def test_plurals_follow_the_number(party: Party) -> None:
    phrases = run(
        party.phone().open(),
        "strings/language.js",
        """({ t }) => [1, 2, 5, 11, 21].map(count => t("join.free", { count }).split(" ")[2])""",
    )
    assert phrases == ["место", "места", "мест", "мест", "место"]
