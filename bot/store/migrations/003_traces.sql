-- What stops an erasure from buying a second go at a day's limits. No row names anybody: a digest is a keyed
-- hash of a user's id and a fact. The rows and their key are deleted when `until` has passed.
CREATE TABLE trace_keys (
    until BIGINT PRIMARY KEY,
    key TEXT NOT NULL
);

CREATE TABLE traces (
    until BIGINT NOT NULL,
    digest TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (until, digest)
);
