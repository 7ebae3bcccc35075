-- The welcome for a server's latest joining. due_at is empty once it has been dealt with.
-- sent_at is when a try began that may or may not have arrived.
CREATE TABLE welcomes (
    guild_id BIGINT PRIMARY KEY,
    joined_at BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    with_picture INTEGER NOT NULL,
    due_at BIGINT,
    sent_at BIGINT
);
CREATE INDEX welcomes_by_due ON welcomes (due_at) WHERE due_at IS NOT NULL;
