-- Every message for a whole channel, and every DM that the bot sends by itself. The row is written
-- before the message is sent. A post is behind while `shown` is below `version`.
CREATE TABLE new_posts (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    kind          TEXT    NOT NULL,
    key           TEXT    NOT NULL,  -- the fields of its subject, as JSON
    is_own        INTEGER NOT NULL,  -- it is deleted if someone whom it names is erased
    state         TEXT    NOT NULL DEFAULT 'pending',
    channel       INTEGER NOT NULL,
    guild         INTEGER REFERENCES servers ON DELETE CASCADE,
    message       INTEGER UNIQUE,
    player        INTEGER REFERENCES players ON DELETE SET NULL,  -- who asked for it
    language      TEXT,              -- used outside a server
    posted_at     REAL    NOT NULL,
    version       INTEGER NOT NULL DEFAULT 1,
    shown         INTEGER NOT NULL DEFAULT 0,
    waiting_since REAL    NOT NULL DEFAULT 0,
    wait          REAL    NOT NULL DEFAULT 0,  -- seconds until the next try
    tries         INTEGER NOT NULL DEFAULT 0,
    first_try_at  REAL,
    refused       INTEGER NOT NULL DEFAULT 0,
    CHECK (state IN ('pending', 'live', 'withdrawn', 'gone'))
) STRICT;

-- A post of the topic 'old' has lost its subject. In the daily post's channel, its times can tell.
-- The honours came at 02:00 UTC on the first of a month, and most were never edited.
UPDATE posts SET topic = 'honours', key = date(posted_at, 'unixepoch', '-1 month') || ' ' || guild
WHERE topic = 'old' AND channel = (SELECT channel FROM servers WHERE id = guild)
    AND strftime('%d %H:%M', posted_at, 'unixepoch') = '01 02:00'
    AND edit_after < posted_at + 20 * 3600;
-- A daily post came on the hour and was edited the next day, or else it was retired sooner than any
-- other kind is. Its negative id keeps it before all later ones.
INSERT INTO daily_posts (id, guild, channel, made_at, newest_until, day)
SELECT -id, guild, channel, posted_at, posted_at + 86400, date(posted_at, 'unixepoch')
FROM posts AS old
WHERE topic = 'old' AND channel = (SELECT channel FROM servers WHERE id = guild) AND (
    edit_after > (SELECT max(made_at) FROM daily_posts) - 22 * 86400
    OR posted_at % 900 < 20 AND edit_after > posted_at + 20 * 3600 AND NOT EXISTS (
        SELECT 1 FROM posts AS twin WHERE twin.topic = 'old' AND twin.id != old.id
            AND twin.guild = old.guild AND abs(twin.posted_at - old.posted_at) < 60
    )
);
UPDATE posts SET topic = 'daily-post', key = -id WHERE -id IN (SELECT id FROM daily_posts);

-- A message that was taken down, or shows a question, is no longer a post.
DELETE FROM posts WHERE key = '';

UPDATE posts SET topic = iif(
    (SELECT channel FROM games WHERE id = CAST(key AS INTEGER)) IS NULL, 'own-table', 'shared-table'
) WHERE topic = 'table';

-- What cannot be drawn again is treated as shared stats are.
UPDATE posts SET topic = 'stats' WHERE topic IN ('old', 'figures')
    OR topic IN ('race', 'race-winner') AND CAST(key AS INTEGER) NOT IN (SELECT id FROM races)
    OR topic = 'daily-post' AND CAST(key AS INTEGER) NOT IN (SELECT id FROM daily_posts);

INSERT INTO new_posts (
    id, kind, key, is_own, state, channel, guild, message, player, language, posted_at,
    version, shown, waiting_since, refused
)
SELECT posts.id, topic,
    CASE
        WHEN topic IN ('race', 'race-winner') THEN json_object('race', CAST(key AS INTEGER))
        WHEN topic = 'daily-post' THEN json_object('daily_post', CAST(key AS INTEGER))
        WHEN topic = 'hello' THEN '{}'
        WHEN topic = 'stats' THEN json_object('solitaire', 'spider', 'digest', key)
        WHEN topic = 'reminder' THEN json_object('day', key)
        WHEN topic = 'honours'
            THEN json_object('guild', CAST(rest AS INTEGER), 'month', first_word)
        WHEN topic = 'daily-puzzle'
            THEN json_object('day', first_word, 'puzzle', CAST(rest AS INTEGER))
        WHEN topic = 'daily-post-stopped' THEN json_object('trouble', first_word, 'server_name', rest)
        WHEN topic = 'board' THEN json_object(
            'board', first_word,
            'period', substr(rest, 1, instr(rest, ' ') - 1),
            'first_day', substr(rest, instr(rest, ' ') + 1, 10),
            'digest', substr(rest, instr(rest, ' ') + 12)
        )
        ELSE json_object('game', CAST(key AS INTEGER))
    END,
    topic IN (
        'own-table', 'stats', 'replay', 'daily-result', 'daily-puzzle', 'reminder',
        'daily-post-stopped'
    ) OR topic = 'moved-table' AND games.channel IS NULL,
    CASE WHEN message NOT NULL THEN 'live' WHEN reachable THEN 'pending' ELSE 'gone' END,
    posts.channel, posts.guild, message,
    coalesce(posts.player, iif(games.channel IS NULL, games.player, NULL)),
    (SELECT coalesce(language, locale) FROM players WHERE id = ifnull(games.player, posts.player)),
    posted_at, version, iif(message IS NULL AND NOT reachable, version, shown),
    min(edit_after, (SELECT max(posted_at) FROM posts)), refused
FROM (
    SELECT *, substr(key, 1, instr(key || ' ', ' ') - 1) AS first_word,
        substr(key, instr(key || ' ', ' ') + 1) AS rest
    FROM posts
) AS posts LEFT JOIN games ON topic LIKE '%-table' AND games.id = CAST(key AS INTEGER);

DROP TABLE posts;
ALTER TABLE new_posts RENAME TO posts;
CREATE INDEX posts_of_subject ON posts (kind, key, channel);
CREATE INDEX posts_of_player ON posts (player, channel, posted_at) WHERE player IS NOT NULL;
CREATE INDEX posts_of_guild ON posts (guild, posted_at) WHERE guild IS NOT NULL;
CREATE INDEX posts_behind ON posts (id) WHERE shown < version;

-- The post named them until they were barred, left or hid their name, and may do so again.
ALTER TABLE named ADD COLUMN is_left_out INTEGER NOT NULL DEFAULT 0;
DELETE FROM named WHERE post NOT IN (SELECT id FROM posts);
INSERT OR IGNORE INTO named (post, player)
SELECT id, player FROM posts WHERE player NOT NULL AND (is_own OR kind = 'board');

-- A player's own post that was still to be taken down is deleted. Any other is never drawn again.
UPDATE posts SET state = 'withdrawn' WHERE is_own AND shown < version AND state != 'gone' AND (
    player IS NULL
    OR (guild, player) IN (SELECT * FROM bars UNION SELECT guild, player FROM members WHERE gone)
    OR kind IN ('replay', 'daily-result')
        AND (json_extract(key, '$.game'), guild) IN (SELECT game, guild FROM entries WHERE void)
    OR kind = 'daily-puzzle' AND (guild, json_extract(key, '$.day'), player)
        IN (SELECT guild, day, player FROM puzzle_entries WHERE void)
);
UPDATE posts SET state = 'gone' WHERE state = 'pending' AND kind = 'stats';
UPDATE posts SET shown = version
WHERE is_own AND state IN ('live', 'gone') AND kind NOT LIKE '%-table';
