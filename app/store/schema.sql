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

-- `number` rises with each save, and needs no clock. It is 0 for an account's map that is unlisted.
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
CREATE INDEX ix_maps_author ON maps (author);
CREATE INDEX ix_maps_number ON maps (number);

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

CREATE TABLE accounts (
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    request_digest TEXT NOT NULL,
    password TEXT,
    telegram TEXT,
    familiar JSON NOT NULL,
    created_at DATETIME NOT NULL,
    PRIMARY KEY (id)
);
CREATE UNIQUE INDEX ix_accounts_name_key ON accounts (name_key);
CREATE UNIQUE INDEX ix_accounts_telegram ON accounts (telegram);

-- `expires` and `full_at`, here and below, are seconds since 1970.
CREATE TABLE account_sessions (
    digest TEXT NOT NULL,
    account TEXT NOT NULL,
    expires FLOAT NOT NULL,
    PRIMARY KEY (digest)
);
CREATE INDEX ix_account_sessions_account ON account_sessions (account);

-- A player is a member or an entrant. `session` linked them, and is NULL once they play as a guest.
CREATE TABLE account_players (
    player TEXT NOT NULL,
    account TEXT NOT NULL,
    session TEXT,
    aided_in TEXT,
    PRIMARY KEY (player)
);
CREATE INDEX ix_account_players_account ON account_players (account);

-- `number` is the match's. The summary is a copy, since old matches are deleted in time.
CREATE TABLE account_matches (
    account TEXT NOT NULL,
    number BIGINT NOT NULL,
    summary JSON NOT NULL,
    seat INTEGER NOT NULL,
    rating_change INTEGER,
    PRIMARY KEY (account, number)
);

CREATE TABLE account_standings (
    account TEXT NOT NULL,
    game TEXT NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    PRIMARY KEY (account, game)
);
CREATE INDEX ix_account_standings_rating ON account_standings (game, rating);

CREATE TABLE account_allowances (
    digest TEXT NOT NULL,
    full_at FLOAT NOT NULL,
    PRIMARY KEY (digest)
);
CREATE INDEX ix_account_allowances_full_at ON account_allowances (full_at);

-- The tokens of guests who have played or drawn. `number` is the match that was then next to end.
CREATE TABLE guest_tokens (
    member TEXT NOT NULL,
    digest TEXT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (member)
);
CREATE INDEX ix_guest_tokens_digest ON guest_tokens (digest);
CREATE INDEX ix_guest_tokens_number ON guest_tokens (number);

CREATE TABLE telegram_proofs (
    digest TEXT NOT NULL,
    subject TEXT,
    suggested_name TEXT NOT NULL,
    expires FLOAT NOT NULL,
    PRIMARY KEY (digest)
);

-- Only a cluster fills these two. `name` is a room's code, or stands for all the tournaments.
CREATE TABLE holders (
    name TEXT NOT NULL,
    node TEXT NOT NULL,
    request_digest TEXT,
    PRIMARY KEY (name)
);
CREATE INDEX ix_holders_request_digest ON holders (request_digest);

-- At most one row.
CREATE TABLE cluster (
    id TEXT NOT NULL,
    PRIMARY KEY (id)
);

CREATE TABLE alembic_version (
    version_num VARCHAR(32) NOT NULL,
    PRIMARY KEY (version_num)
);
