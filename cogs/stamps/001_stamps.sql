-- The body is a person's stamps and the tallies that lead to them, as JSON.
-- Somebody with no row has not played since stamps began: theirs are worked out from their past.
CREATE TABLE stamp_books (
    user_id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);
