-- A round that waits by post has this in place of `due_at`, so that nothing which serves live rounds meets it.
-- Its `opened_at`, from which a round is kept for a week, follows its latest change.
ALTER TABLE rounds ADD COLUMN waits_until BIGINT;
CREATE INDEX rounds_by_wait ON rounds (waits_until) WHERE waits_until IS NOT NULL;
CREATE INDEX rounds_waiting_by_server ON rounds (guild_id, waits_until) WHERE waits_until IS NOT NULL;
