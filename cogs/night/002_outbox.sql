-- A card or a podium that is still owed waits in the host's outbox. A night's tried_at is no longer used.
INSERT INTO outbox (kind, subject, due_at, late_at, guild_id, channel_id, urgency, nonce, sent_at)
SELECT CASE WHEN stage = 'unposted' THEN 'night card' ELSE 'night podium' END, id, due_at,
    closes_at + CASE WHEN stage = 'unposted' THEN length ELSE 43200000 END,
    guild_id, channel_id, 4, 'n' || id, NULLIF(tried_at, 0)
FROM nights WHERE stage IN ('unposted', 'podium due');

UPDATE nights SET stage = 'open', due_at = closes_at + 2000 WHERE stage = 'unposted';
UPDATE nights SET due_at = closes_at + 604800000 WHERE stage = 'podium due';
