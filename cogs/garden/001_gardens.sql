-- A server's latest gardens: the last, the one being dug, or the next.
CREATE TABLE gardens (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    zone TEXT NOT NULL, -- Its days follow this zone to its end, so that no change of zone gives more digs.
    opens_at BIGINT NOT NULL,
    crowd INTEGER NOT NULL, -- How many gardeners it is sized for. 0 in a server's first.
    run INTEGER NOT NULL, -- Harvests in a row, its own included once it has ended.
    beds TEXT NOT NULL, -- Empty until it is dealt.
    ended_at BIGINT,
    PRIMARY KEY (guild_id, number)
);
CREATE INDEX gardens_to_deal ON gardens (opens_at) WHERE beds = '';

CREATE TABLE gardeners (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    garden INTEGER NOT NULL,
    beds INTEGER NOT NULL, -- Their safe digs.
    piggies INTEGER NOT NULL, -- Their other digs.
    day INTEGER NOT NULL,
    used INTEGER NOT NULL, -- How many of that day's digs are gone.
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, garden)
);
CREATE INDEX gardeners_by_garden ON gardeners (guild_id, garden);

-- The servers that have switched the garden off.
CREATE TABLE gardens_off (
    guild_id BIGINT NOT NULL PRIMARY KEY
);
