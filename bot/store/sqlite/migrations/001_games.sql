-- Times are seconds since the epoch. Cards, positions and moves are in the engine's notations.

CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    name          TEXT    NOT NULL,
    solvable_only INTEGER NOT NULL DEFAULT 1,
    relaxed       INTEGER NOT NULL DEFAULT 0,
    auto_move     INTEGER NOT NULL DEFAULT 1,
    text_mode     INTEGER NOT NULL DEFAULT 0,
    coach         INTEGER NOT NULL DEFAULT 0
) STRICT;

-- AUTOINCREMENT: buttons carry a game's id for ever, so an id is never used twice.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild       INTEGER,
    solitaire   TEXT    NOT NULL,
    slot        TEXT    NOT NULL CHECK (slot IN ('ordinary', 'daily', 'side')),
    day         TEXT    CHECK ((day IS NOT NULL) = (slot = 'daily')),
    challenge   INTEGER,
    practice    INTEGER NOT NULL,

    variant     TEXT    NOT NULL,
    relaxed     INTEGER NOT NULL,
    auto_move   INTEGER NOT NULL,
    any_deal    INTEGER NOT NULL,
    cards       TEXT    NOT NULL,
    fingerprint INTEGER NOT NULL,
    number      INTEGER,
    chosen      INTEGER NOT NULL,
    unsolved    INTEGER NOT NULL,
    dealt_at    REAL    NOT NULL,

    -- A snapshot that the game's turns can always rebuild.
    position    TEXT    NOT NULL,
    last_at     REAL    NOT NULL,
    last_act    TEXT,
    depth       INTEGER NOT NULL,
    recap       TEXT    NOT NULL,
    outcome     TEXT    CHECK (outcome IN ('won', 'resigned')),
    turns       INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    entered     INTEGER NOT NULL,
    undos       INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    rescues     INTEGER NOT NULL,
    coached     INTEGER NOT NULL,
    revealed    INTEGER NOT NULL,
    seconds     REAL    NOT NULL,

    -- What searches have found about this position.
    line        TEXT    NOT NULL,
    lost        INTEGER NOT NULL,
    plan        TEXT    NOT NULL,
    way_back    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX games_of_player ON games (player, solitaire, slot);
CREATE INDEX games_of_cards ON games (fingerprint, player);
CREATE UNIQUE INDEX one_game_a_slot ON games (player, solitaire, slot)
    WHERE outcome IS NULL AND slot != 'daily';
CREATE UNIQUE INDEX one_daily_a_day ON games (player, day, solitaire) WHERE day IS NOT NULL;

CREATE TABLE turns (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    act    TEXT    NOT NULL,
    at     REAL    NOT NULL,
    moves  TEXT    NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- The positions that Undo returns to, so that it never replays the log. Rows at or past a
-- game's depth are dead, and all of a game's rows go when it ends.
CREATE TABLE trail (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    depth    INTEGER NOT NULL,
    position TEXT    NOT NULL,
    PRIMARY KEY (game, depth)
) STRICT, WITHOUT ROWID;

-- The game that typed moves go to.
CREATE TABLE touched (
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    solitaire TEXT    NOT NULL,
    game      INTEGER NOT NULL,
    PRIMARY KEY (player, solitaire)
) STRICT, WITHOUT ROWID;

-- A trigger, to spare every click a statement.
CREATE TRIGGER a_turn_touches_its_game AFTER UPDATE OF turns ON games BEGIN
    UPDATE touched SET game = new.id
    WHERE player = new.player AND solitaire = new.solitaire AND game != new.id;
END;

-- Deals whose replay has been posted for all to see.
CREATE TABLE exposed (
    fingerprint INTEGER PRIMARY KEY
) STRICT;
