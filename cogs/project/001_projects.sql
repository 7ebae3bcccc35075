-- A room that a server has begun. It is built once the whole price has been given.
CREATE TABLE projects (
    guild_id BIGINT NOT NULL,
    room TEXT NOT NULL,
    price INTEGER NOT NULL,
    given INTEGER NOT NULL,
    PRIMARY KEY (guild_id, room),
    CHECK (given <= price)
);

-- Whom to thank. An erasure takes a row from here, and leaves the project's total.
CREATE TABLE project_givers (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    room TEXT NOT NULL,
    hearts INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, room)
);
CREATE INDEX project_givers_by_room ON project_givers (guild_id, room, at);
