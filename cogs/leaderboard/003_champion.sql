-- A server has a row while its champion's role is on, and until the role is deleted after that.
CREATE TABLE champion_roles (
    guild_id BIGINT PRIMARY KEY,
    is_on INTEGER NOT NULL,
    name TEXT NOT NULL,
    colour INTEGER NOT NULL,
    -- The latest week with a trophy. The role belongs to whoever still has that trophy.
    week INTEGER NOT NULL,
    role_id BIGINT,
    -- While a role is being made: the highest role id that the server had before the request.
    made_after BIGINT,
    -- 1 if the role is to be deleted, if it still exists, and made again.
    remake INTEGER NOT NULL DEFAULT 0,
    -- When the role was last given.
    given_at BIGINT NOT NULL DEFAULT 0,
    status TEXT NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX champion_roles_by_due ON champion_roles (due_at);

-- Who may have the role. It is written before the role is given, and deleted after it is taken.
CREATE TABLE champion_holders (
    guild_id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);
CREATE INDEX champion_holders_by_user ON champion_holders (user_id);
