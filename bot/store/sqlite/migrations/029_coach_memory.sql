-- What the coach knows survives Undo and Redo.

-- How many turns ago the game stood at the position that `line` wins from.
ALTER TABLE games ADD COLUMN line_turns_ago INTEGER NOT NULL DEFAULT 0;

-- How many turns ago the game reached a position that has been proved lost. It is negative if that
-- position has been undone and Redo leads back to it, and NULL if there is none.
ALTER TABLE games ADD COLUMN lost_turns_ago INTEGER;
UPDATE games SET lost_turns_ago = 0 WHERE lost;
ALTER TABLE games DROP COLUMN lost;
