-- The name that a player has in each server where they have played, and whether they have left it.
CREATE TABLE members (
    guild      INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    gone       INTEGER NOT NULL DEFAULT 0,
    checked_at REAL    NOT NULL DEFAULT 0,  -- when Discord was last asked about them
    PRIMARY KEY (guild, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_of_player ON members (player);
CREATE INDEX members_gone ON members (guild, player) WHERE gone;

INSERT INTO members (guild, player, name)
SELECT guild, player, name FROM (
    SELECT guild, player FROM games WHERE guild IN (SELECT id FROM servers)
    UNION SELECT guild, player FROM entries
    UNION SELECT openings.guild, player FROM openings JOIN games ON games.id = game
) JOIN players ON players.id = player;

-- Erasures that were confirmed and are not finished. `player` outlives the player's row.
CREATE TABLE erasures (
    player   INTEGER PRIMARY KEY,
    asked_at REAL NOT NULL,
    stage    TEXT NOT NULL
) STRICT;

-- A result is practice if it could earn nothing, as a daily that ended too late cannot.
ALTER TABLE results ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;

UPDATE results SET practice = 1 WHERE points = 0 AND (
    won OR (SELECT practice OR last_at >= closes_at FROM games WHERE games.id = results.game)
);

-- A daily keeps a streak even when help has left it no points.
CREATE INDEX dailies_won ON results (player, day, board, won, practice)
    WHERE board = 'daily' AND won AND NOT practice;

-- Finished games in the order that they ended, until they are dropped or kept for good.
CREATE TABLE recent_games (
    id      INTEGER PRIMARY KEY,
    game    INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    started INTEGER NOT NULL,
    size    INTEGER NOT NULL  -- its turns or its moves, whichever are more
) STRICT;

CREATE INDEX recent_games_of_player ON recent_games (player, started, id, size, game);
