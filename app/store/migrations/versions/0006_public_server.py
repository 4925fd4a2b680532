"""Accounts, with their sessions, players, histories and ratings; and a cluster's fence."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, DateTime, Float, Integer, Text

revision = "0006"
down_revision = "0005"

_INDEXES = {
    "account_sessions": ["account"],
    "account_players": ["account"],
    "account_allowances": ["full_at"],
    "guest_tokens": ["digest", "number"],
    "holders": ["request_digest"],
    "maps": ["author", "number"],
}


def upgrade() -> None:
    op.create_table(
        "accounts",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("name_key", Text, nullable=False),
        Column("request_digest", Text, nullable=False),
        Column("password", Text),
        Column("telegram", Text),
        Column("familiar", JSON, nullable=False),
        Column("created_at", DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "account_sessions",
        Column("digest", Text, primary_key=True),
        Column("account", Text, nullable=False),
        Column("expires", Float, nullable=False),
    )
    op.create_table(
        "account_players",
        Column("player", Text, primary_key=True),
        Column("account", Text, nullable=False),
        Column("session", Text),
        Column("aided_in", Text),
    )
    op.create_table(
        "account_matches",
        Column("account", Text, primary_key=True),
        Column("number", BigInteger, primary_key=True),
        Column("summary", JSON, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("rating_change", Integer),
    )
    op.create_table(
        "account_standings",
        Column("account", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("wins", Integer, nullable=False),
        Column("draws", Integer, nullable=False),
        Column("losses", Integer, nullable=False),
        Column("rating", Integer, nullable=False),
        Column("rated", Integer, nullable=False),
    )
    op.create_table(
        "account_allowances",
        Column("digest", Text, primary_key=True),
        Column("full_at", Float, nullable=False),
    )
    op.create_table(
        "guest_tokens",
        Column("member", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
    )
    op.create_table(
        "telegram_proofs",
        Column("digest", Text, primary_key=True),
        Column("subject", Text),
        Column("suggested_name", Text, nullable=False),
        Column("expires", Float, nullable=False),
    )
    op.create_table(
        "holders",
        Column("name", Text, primary_key=True),
        Column("node", Text, nullable=False),
        Column("request_digest", Text),
    )
    op.create_table("cluster", Column("id", Text, primary_key=True))
    for column in ("name_key", "telegram"):
        op.create_index(f"ix_accounts_{column}", "accounts", [column], unique=True)
    op.create_index("ix_account_standings_rating", "account_standings", ["game", "rating"])
    for table, columns in _INDEXES.items():
        for column in columns:
            op.create_index(f"ix_{table}_{column}", table, [column])
