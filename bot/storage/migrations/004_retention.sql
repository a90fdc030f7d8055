-- The servers that the bot is in, and those it has left and not yet forgotten.
CREATE TABLE guilds (
    guild TEXT PRIMARY KEY,
    left_at REAL                -- seconds since 1970; NULL while the bot is a member
) WITHOUT ROWID;

CREATE INDEX guilds_by_leaving ON guilds (left_at);
CREATE INDEX campaigns_by_guild ON campaigns (guild);

-- Also in the state. Here it can be searched, and outlives a snapshot that is damaged.
ALTER TABLE campaigns ADD COLUMN host TEXT NOT NULL DEFAULT 'nobody';

UPDATE campaigns SET host = coalesce(
    (SELECT host_of(state) FROM snapshots WHERE channel = campaigns.channel AND depth = campaigns.depth),
    host
);

-- For erasing a person. Anyone in a campaign is its host, or has acted in its journal.
CREATE INDEX campaigns_by_host ON campaigns (host);
CREATE INDEX journal_by_actor ON journal (actor);
CREATE INDEX pending_by_actor ON pending (actor);
CREATE INDEX own_tables_by_owner ON own_tables (owner);
