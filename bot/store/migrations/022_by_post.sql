-- A round that waits by post has this in place of `due_at`, so that the queries for live rounds skip it.
-- Its `opened_at` is updated at each change, since a round is deleted a week after that time.
ALTER TABLE rounds ADD COLUMN waits_until BIGINT;
CREATE INDEX rounds_by_wait ON rounds (waits_until) WHERE waits_until IS NOT NULL;
CREATE INDEX rounds_waiting_by_server ON rounds (guild_id, waits_until) WHERE waits_until IS NOT NULL;
