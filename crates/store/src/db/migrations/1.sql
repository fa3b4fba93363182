CREATE TABLE players (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE          -- the name without case or Unicode form
) STRICT;

CREATE TABLE rounds (
    number      INTEGER PRIMARY KEY,       -- local to this file
    id          TEXT NOT NULL UNIQUE,      -- the same in every file
    game        TEXT NOT NULL,
    rules       INTEGER NOT NULL,
    score_table TEXT NOT NULL,
    occasion    TEXT,
    practice    TEXT,                      -- why it was practice from the start
    dealt_at    INTEGER NOT NULL,          -- milliseconds since 1970
    setup       TEXT NOT NULL,             -- JSON
    clock_ms    INTEGER NOT NULL,
    finished_at INTEGER,
    touched     INTEGER NOT NULL,          -- orders a game's rounds by last use, without a clock
    copy        TEXT                       -- the running program that wrote it last
) STRICT;
CREATE INDEX rounds_by_use ON rounds (game, finished_at IS NULL, touched, dealt_at);
CREATE INDEX rounds_by_occasion ON rounds (occasion) WHERE occasion IS NOT NULL;

CREATE TABLE seats (
    round  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    seat   INTEGER NOT NULL,
    player TEXT REFERENCES players,
    name   TEXT,                           -- only where there is no player
    PRIMARY KEY (round, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    round  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at_ms  INTEGER NOT NULL,
    event  TEXT NOT NULL,                  -- JSON
    PRIMARY KEY (round, number)
) STRICT, WITHOUT ROWID;

-- Ranked results, one for each player of a round.
CREATE TABLE results (
    round       INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player      TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game        TEXT NOT NULL,
    score_table TEXT NOT NULL,
    verdict     TEXT NOT NULL,
    figure      INTEGER NOT NULL,
    highlight   INTEGER NOT NULL,
    time_ms     INTEGER NOT NULL,
    UNIQUE (round, player)
) STRICT;
CREATE INDEX results_by_figure ON results (game, score_table, figure DESC);

-- Sums of the results, so that a score table costs the same however many rounds there are.
CREATE TABLE tallies (
    game        TEXT NOT NULL,
    score_table TEXT NOT NULL,
    player      TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    tally       TEXT NOT NULL,             -- JSON
    UNIQUE (game, score_table, player)
) STRICT;

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL                    -- JSON
) STRICT, WITHOUT ROWID;

CREATE TABLE dealt (
    deck TEXT NOT NULL,
    item TEXT NOT NULL,
    PRIMARY KEY (deck, item)
) STRICT, WITHOUT ROWID;

CREATE TABLE packs (
    game     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    name     TEXT NOT NULL,
    entries  TEXT NOT NULL,
    UNIQUE (game, name_key)
) STRICT;
