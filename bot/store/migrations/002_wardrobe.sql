-- What hearts have bought, or the maze has turned up. It stays with the player from pet to pet.
CREATE TABLE belongings (
    user_id BIGINT NOT NULL,
    item TEXT NOT NULL,
    count INTEGER NOT NULL CHECK (count >= 0),
    PRIMARY KEY (user_id, item)
);

ALTER TABLE players ADD COLUMN hat TEXT;
ALTER TABLE players ADD COLUMN room TEXT;
