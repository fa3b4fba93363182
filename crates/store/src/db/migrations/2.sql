-- From here on, a seat with neither a player nor a name is the computer's.
ALTER TABLE rounds DROP COLUMN rules;

-- How many changes each connection has made. It tells whether a backup holds data that was lost.
CREATE TABLE history (
    run     TEXT PRIMARY KEY,
    changes INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
-- Format 1 kept none, so its contents stand in. They come out the same for its backups.
INSERT OR IGNORE INTO history
SELECT id, count(*) FROM rounds JOIN events ON round = rounds.number GROUP BY id
UNION ALL SELECT id, 1 FROM players
UNION ALL SELECT concat_ws(' ', game, name_key, length(entries)), 1 FROM packs;

-- One row, by which a file is told from another that has been copied over it.
CREATE TABLE identity (
    id      TEXT NOT NULL,                 -- random, and new in each backup
    changes INTEGER NOT NULL
) STRICT;
INSERT INTO identity VALUES (hex(randomblob(8)), 0);

-- Word lists, for every game. Format 1's `packs` are moved here by `migrations/packs.rs`.
CREATE TABLE lists (
    number        INTEGER PRIMARY KEY,     -- local to this file
    id            TEXT NOT NULL UNIQUE,    -- the same in every file; its score tables are `list:ID`
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL,           -- the name without case
    size          INTEGER NOT NULL,
    language      TEXT,
    accents_count INTEGER NOT NULL,
    gap           TEXT,                    -- why Scrabble cannot be judged by it
    digest        TEXT NOT NULL,           -- of all but the name
    deleted       INTEGER NOT NULL,        -- it then has no rows, and only names its score tables
    guesses       TEXT NOT NULL            -- JSON: the other words that Wordle takes
) STRICT;
CREATE UNIQUE INDEX lists_by_name ON lists (name_key) WHERE NOT deleted;

CREATE TABLE list_rows (
    list    INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    word    TEXT NOT NULL,
    clue    TEXT,
    meaning TEXT,
    absent  TEXT,                          -- letters that Timed Hangman shows as not in the word
    seconds INTEGER,
    PRIMARY KEY (list, number)
) STRICT, WITHOUT ROWID;

-- The players who are in the class.
CREATE TABLE pupils (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The latest hand-in of each list from each device.
CREATE TABLE hand_ins (
    first_round TEXT NOT NULL UNIQUE,      -- the id of the first round that it counts
    list        TEXT NOT NULL,             -- an id in `lists`
    player      TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    rounds      INTEGER NOT NULL,          -- how many it counts; a later one counts more
    words       TEXT NOT NULL              -- JSON
) STRICT;
