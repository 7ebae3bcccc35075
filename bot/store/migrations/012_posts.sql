-- When the bot was last added, by Discord's clock. It is set only for a joining that the cogs were told of.
ALTER TABLE servers ADD COLUMN joined_at BIGINT;

-- With mornings, weekly_channel_id gets a post every day, and weekly_due_at is when the next one is due.
ALTER TABLE servers ADD COLUMN mornings INTEGER NOT NULL DEFAULT 0;
-- The latest date whose morning has had its post.
ALTER TABLE servers ADD COLUMN morning_posted INTEGER NOT NULL DEFAULT 0;
-- When a post was sent that may or may not have arrived.
ALTER TABLE servers ADD COLUMN post_sent_at BIGINT;
-- The latest date on which somebody played here, or switched the posts on.
ALTER TABLE servers ADD COLUMN played_on INTEGER NOT NULL DEFAULT 0;
