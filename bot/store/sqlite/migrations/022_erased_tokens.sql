-- An erasure keeps a player's random token, and not their id. A restore erases from the backup
-- whoever has such a token there.
ALTER TABLE players ADD COLUMN token INTEGER;

CREATE TABLE erased_tokens (
    token    INTEGER PRIMARY KEY,
    asked_at REAL NOT NULL
) STRICT;

-- An older backup gets its tokens from this same statement when it is restored, and they must
-- agree. So a token is made from the low bits of the time and id of the player's oldest game.
UPDATE players SET token = coalesce(
    (
        SELECT (CAST(dealt_at * 1e6 AS INTEGER) << 32) | (games.id & 0xFFFFFFFF) FROM games
        WHERE player = players.id ORDER BY games.id LIMIT 1
    ),
    random()
);

INSERT INTO erased_tokens
SELECT token, asked_at FROM erasures JOIN players ON players.id = player WHERE stage = 'rows';
