-- When each person last found a hat.
CREATE TABLE hat_finds (
    user_id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);
