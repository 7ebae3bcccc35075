-- So that a post can announce a trophy that was awarded after the post before it.
ALTER TABLE league_trophies ADD COLUMN awarded_at BIGINT NOT NULL DEFAULT 0;
