-- Where a trophy was won, so that a manager's removal reaches it. It is 0 if its night had been deleted by now.
ALTER TABLE night_trophies ADD COLUMN guild_id BIGINT NOT NULL DEFAULT 0;
UPDATE night_trophies SET guild_id = COALESCE((SELECT guild_id FROM nights WHERE id = night_id), 0);
