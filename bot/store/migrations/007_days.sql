-- A zone is an IANA name or an offset such as UTC+05:30. A day is the number of a date, in any zone.
-- A player with none here has the one that is stored with their pet, if any.
ALTER TABLE players ADD COLUMN zone TEXT;
ALTER TABLE servers ADD COLUMN zone TEXT;

-- The latest week whose winners were posted, and the language of the manager who switched the posts on.
ALTER TABLE servers ADD COLUMN weekly_posted INTEGER;
ALTER TABLE servers ADD COLUMN weekly_language TEXT;

-- The date whose cap an earned heart counts towards. With none, it is the UTC date of `at`.
ALTER TABLE ledger ADD COLUMN day INTEGER;

-- The zone in which the try's date was lived, and the latest missed day that its streak was forgiven.
ALTER TABLE daily_tries ADD COLUMN zone TEXT NOT NULL DEFAULT '';
ALTER TABLE daily_tries ADD COLUMN forgiven INTEGER;
