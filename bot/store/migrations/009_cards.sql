-- A shared message that a cog keeps up to date, such as a challenge's table. It is redrawn at due_at.
CREATE TABLE cards (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    closes_at BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    token TEXT NOT NULL,
    token_at BIGINT NOT NULL,
    shown_at BIGINT NOT NULL,
    due_at BIGINT,
    PRIMARY KEY (kind, number)
);
CREATE INDEX cards_by_due ON cards (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX cards_by_closing ON cards (closes_at);
