-- The migrations of cogs that have tables of their own, in the order of each cog's numbers.
-- The script is kept, so that a copy or a restore can make those tables even when the cog has been removed.
CREATE TABLE cog_migrations (
    cog TEXT NOT NULL,
    version INTEGER NOT NULL,
    script TEXT NOT NULL,
    PRIMARY KEY (cog, version)
);
