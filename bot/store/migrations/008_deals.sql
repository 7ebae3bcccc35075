-- A deal that many people play alone, once each. Its kind and number are those of its rounds' origin.
CREATE TABLE deals (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    seed BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    PRIMARY KEY (kind, number)
);
CREATE INDEX deals_by_closing ON deals (closes_at);

-- A try has no score until its round ends.
CREATE TABLE tries (
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    round_id BIGINT NOT NULL,
    score BIGINT,
    ms BIGINT,
    closes_at BIGINT NOT NULL,
    PRIMARY KEY (kind, number, user_id)
);
CREATE INDEX tries_by_user ON tries (user_id);
CREATE INDEX tries_by_closing ON tries (closes_at);
