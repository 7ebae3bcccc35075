-- Times are milliseconds since 1970. A guild_id of 0 means "not in a server".
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- When each shard was last known to be connected, and the long gaps between such moments.
CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    at BIGINT NOT NULL
);

CREATE TABLE outages (
    ended BIGINT NOT NULL,
    began BIGINT NOT NULL,
    PRIMARY KEY (ended, began)
);

CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    hearts BIGINT NOT NULL DEFAULT 0 CHECK (hearts >= 0),
    display TEXT,
    hat TEXT,
    room TEXT
);

-- What hearts have bought, or the maze has turned up. It stays with the player from pet to pet.
CREATE TABLE belongings (
    user_id BIGINT NOT NULL,
    item TEXT NOT NULL,
    count INTEGER NOT NULL CHECK (count >= 0),
    PRIMARY KEY (user_id, item)
);

-- One line per change of a balance. The key names the occasion, so nothing pays twice.
CREATE TABLE ledger (
    user_id BIGINT NOT NULL,
    key TEXT NOT NULL,
    amount BIGINT NOT NULL,
    reason TEXT NOT NULL,
    earned INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, key)
);
CREATE INDEX ledger_by_time ON ledger (user_id, at);

-- The body is an engine Round as JSON. What must outlive an unreadable body has a column.
CREATE TABLE rounds (
    id BIGINT PRIMARY KEY,
    game TEXT NOT NULL,
    format INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    token TEXT NOT NULL,
    due_at BIGINT,
    revision INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX rounds_by_due ON rounds (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX rounds_by_age ON rounds (opened_at);

-- Everybody whom a round names, also after they have quit it.
CREATE TABLE seats (
    user_id BIGINT NOT NULL,
    round_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, round_id)
);
CREATE INDEX seats_by_round ON seats (round_id);

CREATE TABLE results (
    user_id BIGINT NOT NULL,
    round_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    board TEXT,
    score BIGINT NOT NULL,
    ms BIGINT NOT NULL,
    won INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, round_id)
);
CREATE INDEX results_by_best ON results (user_id, guild_id, board, score DESC, ms);

CREATE TABLE daily_deals (
    day INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    seed BIGINT NOT NULL
);

-- Each player's latest try at the daily challenge. It has no score until it ends.
CREATE TABLE daily_tries (
    user_id BIGINT PRIMARY KEY,
    day INTEGER NOT NULL,
    round_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    streak INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    score BIGINT,
    ms BIGINT
);

-- Servers that have, or lately had, the bot as a member. One that only sees a user's own install has no row.
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    left_at BIGINT,
    weekly_channel_id BIGINT,
    weekly_due_at BIGINT
);
CREATE INDEX servers_by_leaving ON servers (left_at) WHERE left_at IS NOT NULL;
CREATE INDEX servers_by_weekly ON servers (weekly_due_at) WHERE weekly_due_at IS NOT NULL;

CREATE TABLE game_channels (
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);

-- check_at is when to ask Discord whether they are still in the server.
CREATE TABLE members (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    check_at BIGINT NOT NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
CREATE INDEX members_by_guild ON members (guild_id);
CREATE INDEX members_by_check ON members (check_at) WHERE away = 0;

-- One row per player, board and period, kept up as results arrive, so a page never reads results.
CREATE TABLE standings (
    span TEXT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    score BIGINT NOT NULL,
    ms BIGINT NOT NULL,
    at BIGINT NOT NULL,
    away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (span, number, guild_id, board, user_id)
);
CREATE INDEX standings_by_rank ON standings (guild_id, board, span, number, away, score DESC, ms, at, user_id);
CREATE INDEX standings_by_user ON standings (user_id, guild_id, away);
