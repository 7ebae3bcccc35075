-- A welcome that is still owed waits in the host's outbox.
INSERT INTO outbox (kind, subject, due_at, guild_id, channel_id, note, nonce, tries, sent_at)
SELECT 'welcome', guild_id, due_at, guild_id, channel_id, language || ' ' || with_picture,
    'hello' || joined_at, CASE WHEN sent_at IS NULL THEN 0 ELSE 1 END, sent_at
FROM welcomes WHERE due_at IS NOT NULL;

DROP TABLE welcomes;
