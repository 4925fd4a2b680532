"""Rooms, members, matches and moves."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, DateTime, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("code", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("game_id", Text, nullable=False),
        Column("options", JSON, nullable=False),
        Column("mode", Text, nullable=False),
        Column("seats", JSON, nullable=False),
        Column("owner", Text),
        Column("rematch", JSON, nullable=False),
        Column("pin_digest", Text),
        Column("request_digest", Text),
        Column("progress", JSON),
        Column("next_version", BigInteger, nullable=False),
    )
    op.create_table(
        "members",
        Column("id", Text, primary_key=True),
        Column("room", Text, nullable=False, index=True),
        Column("joined", BigInteger, nullable=False),
        Column("name", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("token_digest", Text),
        Column("played", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("losses", Integer, nullable=False),
        Column("tallies", JSON, nullable=False),
        Column("hours_away", Integer, nullable=False),
        Column("receipts", JSON, nullable=False),
    )
    op.create_table(
        "matches",
        Column("id", Text, primary_key=True),
        Column("room", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("options", JSON, nullable=False),
        Column("lineup", JSON, nullable=False),
        Column("opening", JSON),
        Column("result", JSON),
        Column("number", BigInteger, index=True, unique=True),
        Column("began_at", DateTime(timezone=True), nullable=False),
        Column("ended_at", DateTime(timezone=True)),
    )
    op.create_table(
        "moves",
        Column("match", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("seat", Integer),
        Column("move", JSON),
        Column("patch", JSON, nullable=False),
        sqlite_with_rowid=False,
    )
