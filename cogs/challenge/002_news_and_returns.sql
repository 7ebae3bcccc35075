-- Whether this person has yet to hear that the other has played: see `News` in store.py.
ALTER TABLE challenge_parts ADD COLUMN news INTEGER NOT NULL DEFAULT 0;

-- For a return match, the number of the challenge that it follows. Each has one at most.
ALTER TABLE challenges ADD COLUMN follows BIGINT;
CREATE UNIQUE INDEX challenges_by_what_they_follow ON challenges (follows);

-- If it was posted in a thread, that thread's channel.
ALTER TABLE challenges ADD COLUMN parent_channel_id BIGINT NOT NULL DEFAULT 0;
