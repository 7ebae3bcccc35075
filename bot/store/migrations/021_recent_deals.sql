-- For a game with `fresh_for`: a JSON list with, for each of the server's latest rounds, the numbers that it was dealt.
CREATE TABLE recent_deals (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    deals TEXT NOT NULL,
    PRIMARY KEY (guild_id, game)
);
