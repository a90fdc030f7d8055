-- Players' own random tables. They belong to the channel, and outlive its campaigns.
CREATE TABLE own_tables (
    channel TEXT NOT NULL,
    key TEXT NOT NULL,          -- the name, as it is compared
    guild TEXT,
    name TEXT NOT NULL,
    owner TEXT NOT NULL,
    stamp TEXT NOT NULL,        -- random; tells a table from the one that it replaced
    dice TEXT NOT NULL,
    size INTEGER NOT NULL,      -- its number of rows
    deck INTEGER NOT NULL,
    drawn TEXT NOT NULL,        -- JSON: the positions of the rows that are out of the deck
    links TEXT NOT NULL,        -- JSON: the keys that its rows lead to
    body BLOB NOT NULL,         -- JSON, zlib-compressed
    PRIMARY KEY (channel, key)
);

CREATE INDEX own_tables_by_guild ON own_tables (guild);

CREATE TABLE table_uses (
    channel TEXT NOT NULL,
    role TEXT NOT NULL,         -- scenes, guns or armour
    key TEXT NOT NULL,
    PRIMARY KEY (channel, role),
    FOREIGN KEY (channel, key) REFERENCES own_tables ON DELETE CASCADE
) WITHOUT ROWID;

-- How a deck stood before the action that led to a snapshot, for undo.
CREATE TABLE earlier_decks (
    channel TEXT NOT NULL,
    depth INTEGER NOT NULL,
    key TEXT NOT NULL,
    drawn TEXT NOT NULL,
    PRIMARY KEY (channel, depth, key),
    FOREIGN KEY (channel, depth) REFERENCES snapshots ON DELETE CASCADE,
    FOREIGN KEY (channel, key) REFERENCES own_tables ON DELETE CASCADE
);
