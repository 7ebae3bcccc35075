-- A server's posts. With a channel and no due_at, Discord refused the last post there.
-- week and day are the latest that have had their post. played_on is the latest date on which somebody played.
CREATE TABLE post_settings (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT,
    due_at BIGINT,
    mornings INTEGER NOT NULL,
    week INTEGER NOT NULL,
    day INTEGER NOT NULL,
    language TEXT,
    played_on INTEGER NOT NULL
);

-- Until 0.2.0 these were columns of the host's servers. 0.1.0 kept no week, but a post is due just after the
-- end of the week that it is for, which has then ended in UTC+14 too.
INSERT INTO post_settings (guild_id, channel_id, due_at, mornings, week, day, language, played_on)
SELECT guild_id, weekly_channel_id, weekly_due_at, mornings,
    CASE WHEN mornings = 0 AND weekly_due_at IS NOT NULL
        THEN ((weekly_due_at + 50400000) / 86400000 + 3) / 7 - 2 ELSE COALESCE(weekly_posted, 0) END,
    morning_posted, weekly_language, played_on
FROM servers WHERE weekly_channel_id IS NOT NULL OR weekly_posted IS NOT NULL;

INSERT INTO outbox (kind, subject, due_at, guild_id, channel_id, nonce, sent_at)
SELECT 'post', guild_id, weekly_due_at, guild_id, weekly_channel_id, 'p' || guild_id, post_sent_at
FROM servers WHERE weekly_due_at IS NOT NULL;

UPDATE servers SET weekly_channel_id = NULL, weekly_due_at = NULL;
