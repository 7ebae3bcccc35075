-- A deal that is per_server gives each server its own seed, derived from this one. Older deals keep one for all.
ALTER TABLE deals ADD COLUMN per_server INTEGER NOT NULL DEFAULT 0;

-- A void try is used up, but is on no table: a manager ended its round or removed its score.
ALTER TABLE tries ADD COLUMN guild_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tries ADD COLUMN began_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tries ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
UPDATE tries SET guild_id = COALESCE(
    (SELECT guild_id FROM rounds WHERE id = tries.round_id),
    (SELECT guild_id FROM results WHERE results.user_id = tries.user_id AND results.round_id = tries.round_id),
    0
);
-- Of the finished tries, only those that were called off or removed have no result.
UPDATE tries SET void = 1 WHERE score IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM results WHERE results.user_id = tries.user_id AND results.round_id = tries.round_id
);
CREATE INDEX tries_by_server ON tries (guild_id, kind, number);

-- What a person has shared in a channel. Until the row expires, Share posts no second copy there.
CREATE TABLE shares (
    user_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    what TEXT NOT NULL,
    until BIGINT NOT NULL,
    PRIMARY KEY (user_id, channel_id, what)
);
CREATE INDEX shares_by_expiry ON shares (until);
