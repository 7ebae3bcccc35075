-- Who is blocked in which server. The row is the server's, and outlasts the member's erasure: so no `user_id`.
-- `applied` is 0 until they are out of every open round and their scores are hidden. A start finishes that.
-- While they are blocked, `away` in members and standings has 2 added to it.
CREATE TABLE blocks (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    applied INTEGER NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);
CREATE INDEX blocks_by_member ON blocks (member_id);
CREATE INDEX cards_by_server ON cards (guild_id);
