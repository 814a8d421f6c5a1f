-- One rating takes the place of three stars a level. A level becomes the same grade.
ALTER TABLE puzzle_records ADD COLUMN rating INTEGER NOT NULL DEFAULT 100;
UPDATE puzzle_records SET rating = 100 + stars * 100 / 3;
ALTER TABLE puzzle_records DROP COLUMN stars;

-- The tries of a day that was over before this are not known, and it earns no points.
ALTER TABLE solved_daily_puzzles ADD COLUMN tries INTEGER;
UPDATE solved_daily_puzzles SET tries = (
    SELECT tries FROM puzzles
    WHERE (puzzles.player, puzzles.day) = (solved_daily_puzzles.player, solved_daily_puzzles.day)
);

-- A solved Daily Puzzle as it stands on one server's board.
CREATE TABLE puzzle_entries (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    TEXT    NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    tries  INTEGER NOT NULL,
    points INTEGER NOT NULL,
    void   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, day, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzle_entries_of_player ON puzzle_entries (player, guild, day);
-- The day of a Daily Puzzle that was voided or restored.
ALTER TABLE admin_log ADD COLUMN puzzle_day TEXT;

-- What a server's daily post may tell of a player. Without a game, it came from that day's puzzle.
CREATE TABLE news (
    id      INTEGER PRIMARY KEY,
    guild   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game    INTEGER REFERENCES games ON DELETE CASCADE,
    day     TEXT    NOT NULL,
    feat    TEXT    NOT NULL,
    about   TEXT    NOT NULL,
    figure  INTEGER NOT NULL,
    told_on TEXT
) STRICT;
CREATE INDEX news_of_guild ON news (guild, told_on);
CREATE INDEX news_of_player ON news (player, guild, told_on);
CREATE INDEX news_of_game ON news (game) WHERE game IS NOT NULL;

ALTER TABLE servers ADD COLUMN champion_role INTEGER;
-- When to see whether the right members hold that role.
ALTER TABLE servers ADD COLUMN role_due REAL;
CREATE INDEX servers_with_a_role_due ON servers (role_due) WHERE role_due IS NOT NULL;

-- A row is written before its role is given, and outlasts an erasure until the role is taken back.
CREATE TABLE role_holders (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role   INTEGER NOT NULL,
    player INTEGER NOT NULL,
    given  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, role, player)
) STRICT, WITHOUT ROWID;
