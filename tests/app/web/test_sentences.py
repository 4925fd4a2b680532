import ast

from actors.refusal import Code, Refusal
from app.web import replies, sentences
from tests.server_process import ROOT

_REASON_ARGUMENT = {"Refusal": 1, "bad_field": 0, "bad_request": 0, "_invalid": 0}


def reasons_in_the_source():
    for path in [*(ROOT / "actors").rglob("*.py"), *(ROOT / "app").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                place = _REASON_ARGUMENT.get(ast.unparse(node.func).rpartition(".")[2], 99)
                if len(node.args) > place and isinstance(node.args[place], ast.Constant):
                    yield node.args[place].value


def test_every_code_has_a_status_and_a_sentence():
    assert set(sentences.BY_CODE) == set(replies.STATUS) == set(Code)


def test_every_reason_given_has_a_sentence():
    reasons = set(reasons_in_the_source())
    assert "owner_only" in reasons
    assert reasons <= set(sentences.BY_REASON)


def test_a_games_own_reason_gets_the_sentence_of_its_code():
    assert sentences.say(Refusal(Code.ILLEGAL_MOVE, "own")) == "Правила не разрешают такой ход."
