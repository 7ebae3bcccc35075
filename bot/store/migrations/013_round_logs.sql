-- The older moves of a round, in pieces that never change, so that a press rewrites only the latest few.
-- `start` is where in the whole log a piece begins.
CREATE TABLE round_logs (
    round_id BIGINT NOT NULL,
    start INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (round_id, start)
);
