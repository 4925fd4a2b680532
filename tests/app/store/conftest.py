import shutil
from random import Random

import pytest

from app.store import versions
from benchmarks.start import Evening
from tests.app.store.samples import NEWEST


@pytest.fixture(scope="session")
def writes():
    """Those of one room: a whole match, and the first shots of another."""
    evening = Evening("TEST", Random(1))
    evening.play(1)
    return evening.writes


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Pretends that one more migration has shipped. Returns a folder with today's database."""
    newest = versions.known()[-1]
    monkeypatch.setattr(
        versions, "MIGRATIONS", shutil.copytree(versions.MIGRATIONS, tmp_path / "m")
    )

    def ship(*statements):
        lines = ["from alembic import op", f"revision, down_revision = '9000', '{newest}'"]
        lines += ["def upgrade():", *(f"    op.execute({sql!r})" for sql in statements)]
        (versions.MIGRATIONS / "versions/9000_next.py").write_text("\n".join(lines))
        shutil.copy(NEWEST, tmp_path / "wardroom.db")
        return tmp_path

    return ship
