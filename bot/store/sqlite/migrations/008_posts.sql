-- Every message that was posted for a whole channel. The row is written before the message is
-- sent, so that nothing is posted twice. A post is behind while `shown` is below `version`.
CREATE TABLE posts (
    id         INTEGER PRIMARY KEY,
    topic      TEXT    NOT NULL,
    key        TEXT    NOT NULL,  -- empty once the message no longer shows its subject
    channel    INTEGER NOT NULL,
    guild      INTEGER REFERENCES servers ON DELETE CASCADE,
    reachable  INTEGER NOT NULL,
    message    INTEGER UNIQUE,
    player     INTEGER REFERENCES players ON DELETE SET NULL,  -- who asked for it
    posted_at  REAL    NOT NULL,
    version    INTEGER NOT NULL DEFAULT 0,
    shown      INTEGER NOT NULL DEFAULT 0,
    edit_after REAL    NOT NULL DEFAULT 0,
    failures   INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX posts_of_subject ON posts (topic, key, channel);
CREATE INDEX posts_of_player ON posts (player, channel, posted_at) WHERE player IS NOT NULL;
CREATE INDEX posts_of_guild ON posts (guild, posted_at) WHERE guild IS NOT NULL;
CREATE INDEX posts_behind ON posts (reachable, edit_after) WHERE shown < version;

-- A post that a player made just before erasing their data. It still counts against their pace.
CREATE TABLE spent_posts (
    player    INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    posted_at REAL    NOT NULL
) STRICT;

-- A table's version is its game's revision. A click on the post itself redraws it, so an edit
-- waits two seconds to see whether one is needed. A trigger spares every click a statement.
CREATE TRIGGER a_turn_leaves_its_posts_behind AFTER UPDATE OF turns ON games BEGIN
    UPDATE posts SET
        version = new.turns,
        edit_after = iif(shown < version, edit_after, max(edit_after, new.last_at + 2))
    WHERE topic = 'table' AND key = CAST(new.id AS TEXT);
END;
