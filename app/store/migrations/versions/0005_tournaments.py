"""Tournaments, with their entrants and pairings."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Float, Integer, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("code", Text, primary_key=True),
        Column("number", BigInteger, nullable=False),
        Column("game", Text, nullable=False),
        Column("options", JSON, nullable=False),
        Column("minutes", Integer, nullable=False),
        Column("away_seconds", Integer, nullable=False),
        Column("request_digest", Text, nullable=False),
        Column("phase", Text, nullable=False),
        Column("elapsed", Float, nullable=False),
        Column("next_version", BigInteger, nullable=False),
    )
    op.create_table(
        "entrants",
        Column("tournament", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("id", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("token_digest", Text),
        Column("bot", Boolean, nullable=False),
        Column("muted", Boolean, nullable=False),
        Column("resting", Boolean, nullable=False),
    )
    op.create_table(
        "pairings",
        Column("tournament", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("match_id", Text, nullable=False),
        Column("seats", JSON, nullable=False),
        Column("room", Text),
        Column("quitters", JSON, nullable=False),
        Column("is_over", Boolean, nullable=False),
        Column("result", JSON),
    )
