-- Each day that has been today. A closed one never opens again, whatever the clock or zone does.
CREATE TABLE days (
    day         TEXT PRIMARY KEY,
    is_closed   INTEGER NOT NULL,
    is_seen_out INTEGER NOT NULL  -- the bot was running in its last hour
) STRICT, WITHOUT ROWID;

-- A day's deals and attempts at its puzzle were deleted when it closed.
WITH RECURSIVE played (day) AS (
    SELECT day FROM games WHERE day NOT NULL UNION SELECT day FROM solved_daily_puzzles
), known (day) AS (
    SELECT day FROM played UNION SELECT day FROM daily_puzzles
), every (day) AS (
    SELECT min(day) FROM known
    UNION ALL SELECT date(day, '+1 day') FROM every WHERE day < (SELECT max(day) FROM known)
)
INSERT INTO days
SELECT day,
    day NOT IN (SELECT day FROM daily_deals UNION SELECT day FROM puzzles WHERE day NOT NULL)
        AND (day IN played OR day < (SELECT max(day) FROM known)),
    1
FROM every WHERE day NOT NULL;

-- Without a zone of its own, a server's daily post follows the bot's.
ALTER TABLE servers ADD COLUMN own_zone TEXT;
UPDATE servers SET own_zone = zone WHERE hour NOT NULL OR zone != 'UTC';
ALTER TABLE servers DROP COLUMN zone;
ALTER TABLE servers RENAME COLUMN own_zone TO zone;
