-- When a manager took a member's scores off a board, or off every board if its name is empty.
-- A streak or a pet's age lives on outside the server, and counts there only for the days since.
CREATE TABLE wipes (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, board)
);
