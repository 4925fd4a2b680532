"""The import rules keep I/O out of the games; this keeps out the global random generator."""

import ast

from tests.server_process import ROOT


def test_games_and_rooms_take_nothing_from_random_but_its_class():
    taken = set()
    for path in [*(ROOT / "app/games").rglob("*.py"), *(ROOT / "actors/room").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module == "random":
                taken.update(alias.name for alias in node.names)
            elif isinstance(node, ast.Import):
                taken.update(alias.name for alias in node.names if alias.name == "random")
    assert taken == {"Random"}
