-- The furthest that a daily came while it was ranked, out of 100. It is NULL for any other game,
-- for a daily that had help in that time, and for one that was dealt before this column came.
ALTER TABLE games ADD COLUMN progress INTEGER;

-- The days on which a player won something in a server that is on no board: a practice game, or a
-- rated puzzle. They count towards the honour Regular.
CREATE TABLE practice_days (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    TEXT    NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (guild, day, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX practice_days_of_player ON practice_days (player);

-- Who won anything on a day, and which of that day's wins are void.
CREATE INDEX winners_of_day ON entries (guild, day, void, player);
