"""Maps that people drew or the host added, and each room's own copy of the one it plays."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("rooms", Column("map", JSON))
    op.create_table(
        "maps",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
        Column("name", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("author", Text),
        Column("rows", JSON, nullable=False),
    )
