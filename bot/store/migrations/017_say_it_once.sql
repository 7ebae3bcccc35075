-- 0.1.0 kept a person's zone only in their pet's JSON, as its last "zone". The two engines share no JSON or
-- search function, so each key becomes a ~, and rtrim and ltrim find the last ~ and the quote after it.
UPDATE players SET zone = (
    SELECT NULLIF(substr(rest, 1, length(rest) - length(ltrim(rest, replace(rest, '"', '')))), '') FROM (
        SELECT user_id, substr(marked, length(rtrim(marked, replace(marked, '~', ''))) + 1) AS rest FROM (
            SELECT user_id, replace(replace(body, '~', ''), '"zone":"', '~') AS marked
            FROM pets WHERE body LIKE '{%"zone":"%"%}'
        ) AS bodies
    ) AS endings WHERE endings.user_id = players.user_id
) WHERE zone IS NULL;

-- A daily try's score is in tries. SQLite before 3.35 cannot drop a column.
CREATE TABLE daily_streaks (
    user_id BIGINT PRIMARY KEY,
    day INTEGER NOT NULL,
    round_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    streak INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    zone TEXT NOT NULL DEFAULT '',
    forgiven INTEGER
);
INSERT INTO daily_streaks SELECT user_id, day, round_id, game, streak, longest, zone, forgiven FROM daily_tries;
DROP TABLE daily_tries;
ALTER TABLE daily_streaks RENAME TO daily_tries;
