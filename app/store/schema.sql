-- The tables of a new SQLite database. A change needs a migration: see docs/storage.md.

CREATE TABLE rooms (
    code TEXT NOT NULL,
    game TEXT NOT NULL,
    game_id TEXT NOT NULL,
    options JSON NOT NULL,
    mode TEXT NOT NULL,
    seats JSON NOT NULL,
    owner TEXT,
    rematch JSON NOT NULL,
    pin_digest TEXT,
    request_digest TEXT,
    progress JSON,
    next_version BIGINT NOT NULL,
    watchable BOOLEAN DEFAULT 1 NOT NULL,
    map JSON,
    queue JSON DEFAULT '[]' NOT NULL,
    tournament TEXT,
    PRIMARY KEY (code)
);

CREATE TABLE members (
    id TEXT NOT NULL,
    room TEXT NOT NULL,
    joined BIGINT NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    token_digest TEXT,
    played INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    tallies JSON NOT NULL,
    hours_away INTEGER NOT NULL,
    receipts JSON NOT NULL,
    autoplay TEXT,
    muted BOOLEAN DEFAULT 0 NOT NULL,
    PRIMARY KEY (id)
);
CREATE INDEX ix_members_room ON members (room);

CREATE TABLE remarks (
    room TEXT NOT NULL,
    id BIGINT NOT NULL,
    sender TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (room, id)
);

-- Finished matches are numbered as they end. The times are for people: nothing depends on them.
CREATE TABLE matches (
    id TEXT NOT NULL,
    room TEXT NOT NULL,
    game TEXT NOT NULL,
    options JSON NOT NULL,
    lineup JSON NOT NULL,
    opening JSON,
    result JSON,
    number BIGINT,
    began_at DATETIME NOT NULL,
    ended_at DATETIME,
    PRIMARY KEY (id)
);
CREATE UNIQUE INDEX ix_matches_number ON matches (number);

-- The people in each finished match's lineup, so that a member's history can be looked up.
CREATE TABLE contenders (
    "match" TEXT NOT NULL,
    member TEXT NOT NULL,
    PRIMARY KEY ("match", member)
);
CREATE INDEX ix_contenders_member ON contenders (member);

CREATE TABLE moves (
    "match" TEXT NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    seat INTEGER,
    move JSON,
    patch JSON NOT NULL,
    PRIMARY KEY ("match", number)
) WITHOUT ROWID;

-- `number` rises with each save, and needs no clock.
CREATE TABLE maps (
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    author TEXT,
    rows JSON NOT NULL,
    PRIMARY KEY (id)
);

-- At most one row.
CREATE TABLE regime (
    serial BIGINT NOT NULL,
    paused BOOLEAN NOT NULL,
    chat_off BOOLEAN NOT NULL,
    joining_locked BOOLEAN NOT NULL,
    open BOOLEAN NOT NULL,
    PRIMARY KEY (serial)
);

CREATE TABLE admin_keys (
    digest TEXT NOT NULL,
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (digest)
);

CREATE TABLE tournaments (
    code TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    options JSON NOT NULL,
    minutes INTEGER NOT NULL,
    away_seconds INTEGER NOT NULL,
    request_digest TEXT NOT NULL,
    phase TEXT NOT NULL,
    elapsed FLOAT NOT NULL,
    next_version BIGINT NOT NULL,
    PRIMARY KEY (code)
);

CREATE TABLE entrants (
    tournament TEXT NOT NULL,
    number INTEGER NOT NULL,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    token_digest TEXT,
    bot BOOLEAN NOT NULL,
    muted BOOLEAN NOT NULL,
    resting BOOLEAN NOT NULL,
    PRIMARY KEY (tournament, number)
);

-- Each has its own copy of the result, since old matches are deleted in time.
CREATE TABLE pairings (
    tournament TEXT NOT NULL,
    number INTEGER NOT NULL,
    match_id TEXT NOT NULL,
    seats JSON NOT NULL,
    room TEXT,
    quitters JSON NOT NULL,
    is_over BOOLEAN NOT NULL,
    result JSON,
    PRIMARY KEY (tournament, number)
);

CREATE TABLE alembic_version (
    version_num VARCHAR(32) NOT NULL,
    PRIMARY KEY (version_num)
);
