-- The body is the pet and its owner's choices, as JSON. due_at is its next reminder, birthday or death.
CREATE TABLE pets (
    user_id BIGINT PRIMARY KEY,
    format INTEGER NOT NULL,
    due_at BIGINT,
    body TEXT NOT NULL
);
CREATE INDEX pets_by_due ON pets (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE pet_memorial (
    user_id BIGINT NOT NULL,
    born_at BIGINT NOT NULL,
    died_at BIGINT NOT NULL,
    name TEXT NOT NULL,
    species TEXT NOT NULL,
    stage TEXT NOT NULL,
    age INTEGER NOT NULL,
    cause TEXT NOT NULL,
    PRIMARY KEY (user_id, born_at)
);

-- A person's latest day of presses, so that one which Discord delivers again changes nothing.
CREATE TABLE pet_presses (
    user_id BIGINT NOT NULL,
    interaction_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, interaction_id)
);

-- The outbox. While a reminder is being sent, due_at is the end of its lease.
CREATE TABLE reminders (
    user_id BIGINT PRIMARY KEY,
    nonce TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX reminders_by_urgency ON reminders (urgency, due_at);
CREATE INDEX reminders_by_due ON reminders (due_at);
