-- A puzzle is written as `spiderbot puzzles --json` prints it.

-- The puzzles that players have before them. Each new one takes the place of the player's last in
-- its series, and a Daily Puzzle goes when its day closes.
-- AUTOINCREMENT: buttons carry the id for ever, so an id is never used twice.
CREATE TABLE puzzles (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    series    TEXT    NOT NULL,
    day       TEXT    CHECK ((day IS NOT NULL) = (series = 'daily')),
    lesson    INTEGER CHECK ((lesson IS NOT NULL) = (series = 'lesson')),
    variant   TEXT    NOT NULL,
    puzzle    TEXT    NOT NULL,
    revision  INTEGER NOT NULL DEFAULT 0,
    moves     TEXT    NOT NULL DEFAULT '',
    tries     INTEGER NOT NULL DEFAULT 0,
    took_back INTEGER NOT NULL DEFAULT 0,
    ending    TEXT
) STRICT;

CREATE UNIQUE INDEX puzzles_of_player ON puzzles (player, series, coalesce(day, ''));
CREATE INDEX puzzles_of_day ON puzzles (day) WHERE day IS NOT NULL;

CREATE TABLE puzzle_records (
    player    INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    stars     INTEGER NOT NULL DEFAULT 0,
    finished  INTEGER NOT NULL DEFAULT 0,
    solved    INTEGER NOT NULL DEFAULT 0,
    first_try INTEGER NOT NULL DEFAULT 0,
    lessons   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The first process to store a day's puzzle has set it for all of them.
CREATE TABLE daily_puzzles (
    day    TEXT PRIMARY KEY,
    puzzle TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- All that is kept of a past Daily Puzzle: it counts towards a streak.
CREATE TABLE solved_daily_puzzles (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day    TEXT    NOT NULL,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;
