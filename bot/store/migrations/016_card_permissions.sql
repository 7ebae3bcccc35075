-- The permissions that the bot was last known to lack in the card's channel, as Discord's bits.
ALTER TABLE cards ADD COLUMN lacks BIGINT NOT NULL DEFAULT 0;
