-- Redo, Go back, and an Undo that names what it takes back.

-- How many turns an undo takes back. It means nothing for any other act.
ALTER TABLE turns ADD COLUMN back INTEGER NOT NULL DEFAULT 1;

-- How many rows of the trail, from the game's depth on, Redo can play. Rows beyond them are dead.
ALTER TABLE games ADD COLUMN ahead INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN uncounted INTEGER NOT NULL DEFAULT 0;

-- The turn that was made from each position.
ALTER TABLE trail ADD COLUMN act TEXT NOT NULL DEFAULT 'restart';
ALTER TABLE trail ADD COLUMN moves TEXT NOT NULL DEFAULT '';

-- In a game under way, that is the last turn of its log to have started at that depth.
UPDATE trail SET act = made.act, moves = made.moves
FROM (
    SELECT game, depth, act, moves, max(number)
    FROM (
        SELECT game, number, act, moves,
            sum(iif(act = 'undo', -1, 1)) OVER (PARTITION BY game ORDER BY number) - 1 AS depth
        FROM turns
        WHERE game IN (SELECT game FROM trail) AND (moves != '' OR act IN ('undo', 'restart'))
    )
    WHERE act != 'undo'
    GROUP BY game, depth
) AS made
WHERE trail.game = made.game AND trail.depth = made.depth;
