-- Days are ISO dates in UTC. A board is a solitaire's key, or 'daily'.

-- Every server that anything is stored about.
CREATE TABLE servers (
    id        INTEGER PRIMARY KEY,
    left_at   REAL,
    channel   INTEGER,
    admin     INTEGER REFERENCES players ON DELETE SET NULL,  -- who picked the channel
    announced TEXT NOT NULL DEFAULT '',                       -- the last day whose podium was posted
    trouble   TEXT                                            -- why announcements stopped
) STRICT;

CREATE INDEX servers_of_admin ON servers (admin) WHERE admin IS NOT NULL;
CREATE INDEX games_of_guild ON games (guild) WHERE guild IS NOT NULL;
CREATE INDEX games_under_way ON games (player) WHERE outcome IS NULL;

INSERT INTO servers (id) SELECT DISTINCT guild FROM games WHERE guild IS NOT NULL;

CREATE TRIGGER a_game_names_its_server AFTER INSERT ON games WHEN new.guild IS NOT NULL BEGIN
    INSERT OR IGNORE INTO servers (id) VALUES (new.guild);
END;

CREATE TRIGGER a_challenge_names_its_server AFTER INSERT ON challenges
WHEN new.guild IS NOT NULL BEGIN
    INSERT OR IGNORE INTO servers (id) VALUES (new.guild);
END;

-- One row for each game that was played and is over, in the order that they ended.
-- `game` is unique, so no game is paid twice.
CREATE TABLE results (
    id       INTEGER PRIMARY KEY,
    game     INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    variant  TEXT    NOT NULL,
    board    TEXT    NOT NULL,
    day      TEXT    NOT NULL,
    won      INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    undos    INTEGER NOT NULL,
    points   INTEGER NOT NULL
) STRICT;

CREATE INDEX results_of_player ON results (player, variant);
CREATE INDEX wins_of_player ON results (player, board, day, points, assisted) WHERE points > 0;
CREATE INDEX wins_of_day ON results (day, variant, assisted, seconds, moves, board, points)
    WHERE board = 'daily' AND points > 0;

-- A player's results, folded.
CREATE TABLE records (
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    variant      TEXT    NOT NULL,
    finished     INTEGER NOT NULL,
    won          INTEGER NOT NULL,
    paid_wins    INTEGER NOT NULL,
    clean_wins   INTEGER NOT NULL,
    run          INTEGER NOT NULL,
    best_run     INTEGER NOT NULL,
    best_seconds INTEGER,
    fewest_moves INTEGER,
    fewest_undos INTEGER,
    best_points  INTEGER,
    PRIMARY KEY (player, variant)
) STRICT, WITHOUT ROWID;

CREATE TABLE badges (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    badge  TEXT    NOT NULL,
    game   INTEGER NOT NULL,
    PRIMARY KEY (player, badge)
) STRICT, WITHOUT ROWID;

-- The first process to store a day's deal has dealt it for all of them.
CREATE TABLE daily_deals (
    day       TEXT NOT NULL,
    solitaire TEXT NOT NULL,
    cards     TEXT NOT NULL,
    solution  TEXT NOT NULL,
    PRIMARY KEY (day, solitaire)
) STRICT, WITHOUT ROWID;

-- The servers in which a daily was opened.
CREATE TABLE openings (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    PRIMARY KEY (game, guild)
) STRICT, WITHOUT ROWID;

CREATE INDEX openings_of_guild ON openings (guild);

-- A win on a server's boards. It repeats its result's figures, so that one index ranks a day.
CREATE TABLE entries (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    guild    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    variant  TEXT    NOT NULL,
    board    TEXT    NOT NULL,
    day      TEXT    NOT NULL,
    assisted INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    void     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, guild)
) STRICT, WITHOUT ROWID;

CREATE INDEX entries_of_player ON entries (guild, player, day);
CREATE INDEX entries_of_day
    ON entries (guild, day, variant, assisted, seconds, moves, player, board, void)
    WHERE board = 'daily' AND void = 0;

-- Entries summed, so that a board is read in order and never added up. A span is 'all', or a
-- period and its first day, such as 'week 2026-01-05'.
CREATE TABLE totals (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    board  TEXT    NOT NULL,
    span   TEXT    NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (player, guild, board, span)
) STRICT, WITHOUT ROWID;

CREATE INDEX totals_in_order ON totals (guild, board, span, points DESC, player);

-- `player` has no foreign key here or below: a bar outlives the player's other data.
CREATE TABLE bars (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (guild, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE admin_log (
    id     INTEGER PRIMARY KEY,
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at     REAL    NOT NULL,
    admin  INTEGER REFERENCES players ON DELETE SET NULL,
    deed   TEXT    NOT NULL,
    player INTEGER NOT NULL,
    game   INTEGER
) STRICT;

CREATE INDEX admin_log_of_guild ON admin_log (guild);
CREATE INDEX admin_log_of_admin ON admin_log (admin);
CREATE INDEX admin_log_of_player ON admin_log (player);

-- Today's dailies of players who have erased their games, so that erasing buys no second try.
CREATE TABLE spent_dailies (
    player    INTEGER NOT NULL,
    day       TEXT    NOT NULL,
    solitaire TEXT    NOT NULL,
    PRIMARY KEY (player, day, solitaire)
) STRICT, WITHOUT ROWID;
