"""The administrator's keys and decisions, the queue for a seat, and a tournament's rooms."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Text, false

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("rooms", Column("queue", JSON, nullable=False, server_default="[]"))
    op.add_column("rooms", Column("tournament", Text))
    op.add_column("members", Column("muted", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "regime",
        Column("serial", BigInteger, primary_key=True, autoincrement=False),
        Column("paused", Boolean, nullable=False),
        Column("chat_off", Boolean, nullable=False),
        Column("joining_locked", Boolean, nullable=False),
        Column("open", Boolean, nullable=False),
    )
    op.create_table(
        "admin_keys",
        Column("digest", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
    )
