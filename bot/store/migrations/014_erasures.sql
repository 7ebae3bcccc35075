-- One row for each erasure that this database has carried out. The digest is a keyed hash of the user's id.
-- A copy is kept beside the backups, so a restored database can tell which erasures it has missed.
CREATE TABLE erasures (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL,
    digest TEXT NOT NULL
);
CREATE INDEX erasures_by_digest ON erasures (key, digest);

-- Earlier releases could leave erased text in SQLite's file. This has a database that was in use scrubbed once.
INSERT INTO facts (name, value) SELECT 'unscrubbed', 'upgrade' WHERE EXISTS (SELECT 1 FROM heartbeats);
