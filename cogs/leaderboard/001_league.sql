-- A daily result, kept for as long as its week needs it. The daily's own board lasts only two days.
CREATE TABLE league_results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    score BIGINT NOT NULL,
    ms BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, day)
);
CREATE INDEX league_results_by_place ON league_results (guild_id, day, score DESC, ms, at, user_id);
CREATE INDEX league_results_by_day ON league_results (day);

-- closes_at is empty once the week's trophy has been awarded.
CREATE TABLE league_weeks (
    week INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    closes_at BIGINT,
    PRIMARY KEY (week, guild_id)
);
CREATE INDEX league_weeks_by_closing ON league_weeks (closes_at) WHERE closes_at IS NOT NULL;
CREATE INDEX league_weeks_by_server ON league_weeks (guild_id);

CREATE TABLE league_trophies (
    guild_id BIGINT NOT NULL,
    week INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, week)
);
CREATE INDEX league_trophies_by_user ON league_trophies (user_id, guild_id);

-- A date whose daily challenge somebody played in this server, and the server's streak up to it.
CREATE TABLE server_days (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
);
CREATE INDEX server_days_by_day ON server_days (day);
