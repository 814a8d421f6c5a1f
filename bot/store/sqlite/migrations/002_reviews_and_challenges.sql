-- Positions count from 0, the deal. For a win, `line` is par, from the deal; otherwise it wins
-- from `last_won`.
CREATE TABLE reviews (
    game       INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    last_won   INTEGER,
    line       TEXT NOT NULL,
    first_lost INTEGER
) STRICT;

-- A challenge takes its cards and rules from the game that was posted.
CREATE TABLE challenges (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    guild INTEGER
) STRICT;

CREATE INDEX challenges_of_game ON challenges (game);
CREATE INDEX games_of_challenge ON games (challenge, player) WHERE challenge IS NOT NULL;
