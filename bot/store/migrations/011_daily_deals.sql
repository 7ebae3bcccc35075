-- The daily challenge's deals and tries are shared deals like any other. A date closes when it has ended in
-- every zone, which is 36 hours after it began in UTC. daily_tries keeps each player's streak.
INSERT INTO deals (kind, number, game, variant, seed, closes_at)
SELECT 'daily', day, game, variant, seed, CAST(day AS BIGINT) * 86400000 + 129600000 FROM daily_deals;

INSERT INTO tries (kind, number, user_id, name, round_id, score, ms, closes_at)
SELECT kind, number, user_id,
    COALESCE((SELECT MAX(name) FROM members WHERE members.user_id = daily_tries.user_id), ''),
    round_id, score, ms, closes_at
FROM daily_tries JOIN deals ON kind = 'daily' AND number = day;

DROP TABLE daily_deals;
