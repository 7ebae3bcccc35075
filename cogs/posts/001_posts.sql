-- A server's posts. cogs/posts/store.py describes the columns.
CREATE TABLE post_settings (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT,
    due_at BIGINT,
    mornings INTEGER NOT NULL,
    week INTEGER NOT NULL,
    language TEXT,
    played_on INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    promised INTEGER NOT NULL DEFAULT 1,
    started_at BIGINT NOT NULL DEFAULT 0,
    posted_at BIGINT NOT NULL DEFAULT 0
);

-- Until 0.2.0 these were columns of the host's servers, and a Mondays-only post was due at midnight, not 09:00.
-- 0.1.0 stored no week, so it is worked out from the due time, in UTC+14, where every week ends first.
INSERT INTO post_settings (guild_id, channel_id, due_at, mornings, week, language, played_on, refused)
SELECT guild_id, weekly_channel_id, weekly_due_at + (1 - mornings) * 32400000, mornings,
    CASE WHEN mornings = 0 AND weekly_due_at IS NOT NULL
        THEN ((weekly_due_at + 50400000) / 86400000 + 3) / 7 - 2 ELSE COALESCE(weekly_posted, 0) END,
    weekly_language, played_on,
    CASE WHEN weekly_channel_id IS NOT NULL AND weekly_due_at IS NULL THEN 1 ELSE 0 END
FROM servers WHERE weekly_channel_id IS NOT NULL OR weekly_posted IS NOT NULL;

INSERT INTO outbox (kind, subject, due_at, guild_id, channel_id, nonce, sent_at)
SELECT 'post', guild_id, due_at, guild_id, channel_id, 'p' || guild_id, post_sent_at
FROM post_settings JOIN servers USING (guild_id) WHERE due_at IS NOT NULL;

UPDATE servers SET weekly_channel_id = NULL, weekly_due_at = NULL;
