"""The tables. A change here needs a migration; `docs/storage.md` says how to add one."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Float,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    true,
)

metadata = MetaData()

_Json = JSON(none_as_null=True)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("game_id", Text, nullable=False),
    Column("options", _Json, nullable=False),
    Column("mode", Text, nullable=False),
    Column("seats", _Json, nullable=False),
    Column("owner", Text),
    Column("rematch", _Json, nullable=False),
    Column("pin_digest", Text),
    Column("request_digest", Text),
    Column("progress", _Json),
    Column("next_version", BigInteger, nullable=False),
    Column("watchable", Boolean, nullable=False, server_default=true()),
    Column("map", _Json),
    Column("queue", _Json, nullable=False, server_default="[]"),
    Column("tournament", Text),
)

members = Table(
    "members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, nullable=False, index=True),
    Column("joined", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("token_digest", Text),
    Column("played", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Column("tallies", _Json, nullable=False),
    Column("hours_away", Integer, nullable=False),
    Column("receipts", _Json, nullable=False),
    Column("autoplay", Text),
    Column("muted", Boolean, nullable=False, server_default=false()),
)

remarks = Table(
    "remarks",
    metadata,
    Column("room", Text, primary_key=True),
    Column("id", BigInteger, primary_key=True),
    Column("sender", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("options", _Json, nullable=False),
    Column("lineup", _Json, nullable=False),
    Column("opening", _Json),
    Column("result", _Json),
    # Finished matches are numbered as they end. The times are for people: nothing depends on them.
    Column("number", BigInteger, index=True, unique=True),
    Column("began_at", DateTime(timezone=True), nullable=False),
    Column("ended_at", DateTime(timezone=True)),
)

# The people in each finished match's lineup, so that a member's history can be looked up.
contenders = Table(
    "contenders",
    metadata,
    Column("match", Text, primary_key=True),
    Column("member", Text, primary_key=True, index=True),
)

moves = Table(
    "moves",
    metadata,
    Column("match", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("move", _Json),
    Column("patch", _Json, nullable=False),
    sqlite_with_rowid=False,
)

maps = Table(
    "maps",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("number", BigInteger, nullable=False),  # rises with each save, and needs no clock
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("author", Text),
    Column("rows", _Json, nullable=False),
)

# At most one row.
regime = Table(
    "regime",
    metadata,
    Column("serial", BigInteger, primary_key=True, autoincrement=False),
    Column("paused", Boolean, nullable=False),
    Column("chat_off", Boolean, nullable=False),
    Column("joining_locked", Boolean, nullable=False),
    Column("open", Boolean, nullable=False),
)

admin_keys = Table(
    "admin_keys",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("number", BigInteger, nullable=False),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("code", Text, primary_key=True),
    Column("number", BigInteger, nullable=False),
    Column("game", Text, nullable=False),
    Column("options", _Json, nullable=False),
    Column("minutes", Integer, nullable=False),
    Column("away_seconds", Integer, nullable=False),
    Column("request_digest", Text, nullable=False),
    Column("phase", Text, nullable=False),
    Column("elapsed", Float, nullable=False),
    Column("next_version", BigInteger, nullable=False),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("token_digest", Text),
    Column("bot", Boolean, nullable=False),
    Column("muted", Boolean, nullable=False),
    Column("resting", Boolean, nullable=False),
)

# Each has its own copy of the result, since old matches are deleted in time.
pairings = Table(
    "pairings",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("match_id", Text, nullable=False),
    Column("seats", _Json, nullable=False),
    Column("room", Text),
    Column("quitters", _Json, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("result", _Json),
)
