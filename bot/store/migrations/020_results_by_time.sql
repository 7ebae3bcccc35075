-- A server's figures are counted from this index alone.
CREATE INDEX results_by_time ON results (guild_id, at, round_id, game, user_id);
