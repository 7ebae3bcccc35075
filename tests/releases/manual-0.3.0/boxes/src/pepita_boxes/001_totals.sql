-- Pepita runs this once, on SQLite or PostgreSQL. To change the table later, add 002_name.sql.
-- By its user_id, /mydata exports and erases a row. By its guild_id, it goes when the server does.
CREATE TABLE boxes_totals (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
