-- A server's figures are counted from this index alone.
CREATE INDEX results_by_time ON results (guild_id, at, round_id, game, user_id);

-- The days on which somebody played are found with one seek each.
CREATE INDEX results_by_person ON results (user_id, at);
