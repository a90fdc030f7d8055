CREATE TABLE campaigns (
    channel TEXT PRIMARY KEY,   -- discord:ID or terminal:NAME
    game TEXT NOT NULL,         -- random; tells this campaign's buttons from an earlier one's
    guild TEXT,
    actions INTEGER NOT NULL,   -- the journal's length
    depth INTEGER NOT NULL      -- the snapshot that is the present state
) WITHOUT ROWID;

CREATE TABLE snapshots (
    channel TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    depth INTEGER NOT NULL,
    action INTEGER NOT NULL,    -- the journal entry that led to it
    state BLOB NOT NULL,        -- JSON, zlib-compressed
    PRIMARY KEY (channel, depth)
);

CREATE TABLE journal (
    channel TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    actor TEXT NOT NULL,
    undone INTEGER NOT NULL,
    entry TEXT NOT NULL,        -- JSON
    PRIMARY KEY (channel, number)
);

-- Interactions that have acted, so that one delivered twice acts once.
CREATE TABLE receipts (
    interaction INTEGER PRIMARY KEY
);

-- Commands waiting for their author to confirm them.
CREATE TABLE pending (
    channel TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    actor TEXT NOT NULL,
    token TEXT NOT NULL,
    command TEXT NOT NULL,
    options TEXT NOT NULL,      -- JSON
    PRIMARY KEY (channel, actor)
);

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
