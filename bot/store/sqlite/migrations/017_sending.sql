-- When the bot first tried to send or edit a post that is still behind.
ALTER TABLE posts ADD COLUMN tried_at REAL;
-- When a request began that may have made its message.
ALTER TABLE posts ADD COLUMN doubted_at REAL;
-- Its last try was refused, as in an archived thread.
ALTER TABLE posts ADD COLUMN refused INTEGER NOT NULL DEFAULT 0;
-- How often its server has come to see one of its players differently.
ALTER TABLE posts ADD COLUMN renames INTEGER NOT NULL DEFAULT 0;

-- A post without a message is owed if it is reachable. These may have been made already.
UPDATE posts SET reachable = 0, shown = version WHERE message IS NULL;
-- These were given up after one refused edit.
UPDATE posts SET reachable = 1 WHERE message IS NOT NULL AND guild IS NOT NULL;

-- Everyone whom a post names, since the post can outlast its race, table or day.
CREATE TABLE named (
    post   INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (post, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX named_players ON named (player);

INSERT OR IGNORE INTO named
SELECT posts.id, players.id FROM posts JOIN races ON races.id = CAST(key AS INTEGER)
    JOIN players ON players.id IN (host, opponent) WHERE topic IN ('race', 'race-winner')
UNION SELECT posts.id, racers.player FROM posts JOIN racers ON race = CAST(key AS INTEGER)
    WHERE topic IN ('race', 'race-winner')
UNION SELECT posts.id, movers.player FROM posts JOIN movers ON game = CAST(key AS INTEGER)
    WHERE topic = 'table';
-- Whom a board or a daily post names is known once it has been drawn again.
UPDATE posts SET version = version + 1 WHERE message IS NOT NULL AND key != '' AND (
    topic = 'board' OR topic = 'daily-post' AND CAST(key AS INTEGER) IN (SELECT id FROM daily_posts)
);

INSERT INTO posts (topic, key, channel, guild, reachable, posted_at, version)
SELECT 'daily-post', id, channel, guild, 1, made_at, 1 FROM daily_posts
WHERE NOT sent AND id NOT IN (SELECT CAST(key AS INTEGER) FROM posts WHERE topic = 'daily-post');
UPDATE daily_posts SET redraw_at = made_at WHERE NOT sent;
ALTER TABLE daily_posts DROP COLUMN sent;
-- The day whose results it keeps.
ALTER TABLE daily_posts ADD COLUMN day TEXT NOT NULL DEFAULT '';
UPDATE daily_posts SET day = date(made_at, 'unixepoch');

-- An admin now asks for the DM that says when the daily post stops.
UPDATE servers SET admin = NULL;
