-- Whatever the bot is to send unprompted: one row for each kind and subject. A user_id of 0 means "not a DM".
-- While a try is under way, due_at is the end of its lease. sent_at is when a try began that may have arrived.
CREATE TABLE outbox (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    late_at BIGINT,
    guild_id BIGINT NOT NULL DEFAULT 0,
    channel_id BIGINT NOT NULL DEFAULT 0,
    user_id BIGINT NOT NULL DEFAULT 0,
    urgency INTEGER NOT NULL DEFAULT 5,
    note TEXT NOT NULL DEFAULT '',
    nonce TEXT NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    sent_at BIGINT,
    PRIMARY KEY (kind, subject)
);
CREATE INDEX outbox_by_due ON outbox (due_at);
CREATE INDEX outbox_by_urgency ON outbox (urgency, due_at);
CREATE INDEX outbox_in_doubt ON outbox (due_at, sent_at) WHERE sent_at IS NOT NULL;
CREATE INDEX outbox_by_user ON outbox (user_id);
CREATE INDEX outbox_by_server ON outbox (guild_id);

INSERT INTO outbox (kind, subject, due_at, user_id, urgency, nonce, tries)
SELECT 'reminder', user_id, due_at, user_id, urgency, nonce, failures FROM reminders;

DROP TABLE reminders;
DELETE FROM facts WHERE name = 'reminders_from';
