CREATE TABLE scores (
    challenge TEXT NOT NULL,    -- a hash of the seed's hash and the settings that shape the game
    game TEXT NOT NULL,
    points INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    turns INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (challenge, game)
) WITHOUT ROWID;
