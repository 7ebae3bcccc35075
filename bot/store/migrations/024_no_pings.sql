-- Those who pressed No pings. For somebody who has no row in players, a trace holds it instead.
CREATE TABLE no_pings (
    user_id BIGINT PRIMARY KEY
);
