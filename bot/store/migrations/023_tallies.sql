-- Each person's results, summed as they arrive, so a profile never reads results.
CREATE TABLE tallies (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    board TEXT NOT NULL, -- Empty for results that have none.
    played BIGINT NOT NULL,
    won BIGINT NOT NULL,
    best BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, game, board)
);

INSERT INTO tallies (user_id, guild_id, game, board, played, won, best)
SELECT user_id, guild_id, game, COALESCE(board, ''), COUNT(*), SUM(won), MAX(score) FROM results
GROUP BY user_id, guild_id, game, COALESCE(board, '');
