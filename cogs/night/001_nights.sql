-- Its deals, tries and card are in the host's tables. The job takes its next step at due_at.
CREATE TABLE nights (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    length BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    weekly INTEGER NOT NULL,
    stage TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    tried_at BIGINT NOT NULL
);
CREATE INDEX nights_by_due ON nights (due_at);
CREATE INDEX nights_by_server ON nights (guild_id, stage);
CREATE INDEX nights_by_channel ON nights (channel_id, stage);
CREATE INDEX nights_by_stage ON nights (stage);
CREATE UNIQUE INDEX one_night_in_a_channel ON nights (channel_id) WHERE stage = 'open' AND weekly = 0;

-- Who typed /night, for as long as that night is on.
CREATE TABLE night_openers (
    night_id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);
CREATE INDEX night_openers_by_user ON night_openers (user_id);

CREATE TABLE night_trophies (
    user_id BIGINT NOT NULL,
    night_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, night_id)
);

-- A server's weekly night begins at the local time and weekday of first_at. With no due_at it has lapsed.
CREATE TABLE weekly_nights (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    parent_channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    first_at BIGINT NOT NULL,
    length BIGINT NOT NULL,
    due_at BIGINT,
    empty_nights INTEGER NOT NULL
);
CREATE INDEX weekly_nights_by_due ON weekly_nights (due_at) WHERE due_at IS NOT NULL;
