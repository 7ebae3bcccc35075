-- The keys of the games that a manager has switched off, with a space between. So a new game starts on.
ALTER TABLE servers ADD COLUMN games_off TEXT NOT NULL DEFAULT '';
