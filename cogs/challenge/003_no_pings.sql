-- The host keeps No pings, which also covers games by post.
INSERT INTO no_pings (user_id) SELECT user_id FROM challenge_quiet EXCEPT SELECT user_id FROM no_pings;

DROP TABLE challenge_quiet;
