-- Where a challenge was posted. Its deal, its tries and its card are the host's, under the same number.
CREATE TABLE challenges (
    number BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    closes_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_place ON challenges (guild_id, channel_id, closes_at);
CREATE INDEX challenges_by_closing ON challenges (closes_at);

-- Who posted it ('challenger'), and whom they named ('friend'). Only a challenger's row has a name.
CREATE TABLE challenge_parts (
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    part TEXT NOT NULL,
    name TEXT NOT NULL,
    pinged INTEGER NOT NULL,
    closes_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, number)
);
CREATE INDEX challenge_parts_by_number ON challenge_parts (number);
CREATE INDEX challenge_parts_by_closing ON challenge_parts (closes_at);

-- One person's side of a head-to-head tally. The other side has the same `pair`, which is a random number.
CREATE TABLE challenge_tallies (
    user_id BIGINT NOT NULL,
    pair BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, pair)
);
CREATE INDEX challenge_tallies_by_pair ON challenge_tallies (pair);
CREATE INDEX challenge_tallies_by_server ON challenge_tallies (guild_id);

-- Those who want no pings.
CREATE TABLE challenge_quiet (
    user_id BIGINT PRIMARY KEY
);
