-- The daily post, the hello, and reminders.

ALTER TABLE servers ADD COLUMN hour INTEGER;
ALTER TABLE servers ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
-- When to see whether a daily post is due. NULL while the server is idle.
ALTER TABLE servers ADD COLUMN check_at REAL;
ALTER TABLE servers ADD COLUMN played_on TEXT NOT NULL DEFAULT '0001-01-01';
ALTER TABLE servers ADD COLUMN greeted INTEGER NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN named_in_post INTEGER NOT NULL DEFAULT 1;
ALTER TABLE players ADD COLUMN reminder INTEGER NOT NULL DEFAULT 0;
-- When to see whether a reminder is due, and whether Discord refused the last one.
ALTER TABLE players ADD COLUMN remind_at REAL NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN dm_refused INTEGER NOT NULL DEFAULT 0;

CREATE INDEX servers_to_check ON servers (check_at) WHERE channel IS NOT NULL;
CREATE INDEX players_to_remind ON players (remind_at) WHERE reminder;
CREATE INDEX dailies_of_day ON games (day) WHERE day IS NOT NULL;

-- AUTOINCREMENT: the id is the key of a row in `posts`, which is kept for longer.
CREATE TABLE daily_posts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild        INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel      INTEGER NOT NULL,
    made_at      REAL    NOT NULL,
    newest_until REAL    NOT NULL,
    sent         INTEGER NOT NULL DEFAULT 0,
    redraw_at    REAL,  -- NULL once the post is final
    changes      INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX daily_posts_of_guild ON daily_posts (guild);
CREATE INDEX daily_posts_to_redraw ON daily_posts (redraw_at) WHERE redraw_at IS NOT NULL;

-- The last podium stands for its day's post, so that an upgrade does not make a second one.
INSERT INTO daily_posts (guild, channel, made_at, newest_until, sent)
SELECT id, channel, ifnull(CAST(strftime('%s', announced, '+26 hours') AS REAL), 0), 0, 1
FROM servers WHERE channel IS NOT NULL;

UPDATE servers SET greeted = 1, check_at = 0, played_on = max(
    played_on, announced,
    ifnull((SELECT date(max(last_at), 'unixepoch') FROM games WHERE guild = servers.id), '')
);
ALTER TABLE servers DROP COLUMN announced;

-- Play keeps a server's posts coming, and wakes one that was idle.

CREATE TRIGGER a_new_game_is_play AFTER INSERT ON games BEGIN
    UPDATE servers SET played_on = date(new.dealt_at, 'unixepoch'), check_at = ifnull(check_at, 0)
    WHERE id = new.guild AND played_on < date(new.dealt_at, 'unixepoch');
END;

CREATE TRIGGER a_game_taken_up_again_is_play AFTER UPDATE OF last_at ON games
WHEN CAST(new.last_at / 86400 AS INTEGER) > CAST(old.last_at / 86400 AS INTEGER) BEGIN
    UPDATE servers SET played_on = date(new.last_at, 'unixepoch'), check_at = ifnull(check_at, 0)
    WHERE id = new.guild AND played_on < date(new.last_at, 'unixepoch');
END;

CREATE TRIGGER an_opened_daily_is_play AFTER INSERT ON openings BEGIN
    UPDATE servers SET played_on = daily.day, check_at = ifnull(check_at, 0)
    FROM (SELECT day FROM games WHERE id = new.game) AS daily
    WHERE id = new.guild AND played_on < daily.day;
END;

-- A daily post is drawn from many tables. Triggers catch every write to them, even one from
-- `spiderbot forget`. A final post changes only to take a player or a win off it, or back on.

CREATE TRIGGER a_changed_daily_post_is_behind AFTER UPDATE OF changes ON daily_posts BEGIN
    UPDATE posts SET version = version + 1 WHERE topic = 'daily-post' AND key = CAST(new.id AS TEXT);
END;

CREATE TRIGGER an_opened_daily_changes_posts AFTER INSERT ON openings BEGIN
    UPDATE daily_posts SET changes = changes + 1 WHERE guild = new.guild AND redraw_at IS NOT NULL;
END;

CREATE TRIGGER a_finished_daily_changes_posts AFTER UPDATE OF outcome ON games
WHEN new.day IS NOT NULL AND new.outcome IS NOT old.outcome BEGIN
    UPDATE daily_posts SET changes = changes + 1
    WHERE guild IN (SELECT guild FROM openings WHERE game = new.id) AND redraw_at IS NOT NULL;
END;

CREATE TRIGGER a_new_name_or_a_departure_changes_posts AFTER UPDATE OF name, gone ON members
WHEN (new.name, new.gone) != (old.name, old.gone) BEGIN
    UPDATE daily_posts SET changes = changes + 1 WHERE guild = new.guild AND redraw_at IS NOT NULL;
END;

CREATE TRIGGER an_erased_member_changes_posts AFTER DELETE ON members BEGIN
    UPDATE daily_posts SET changes = changes + 1 WHERE guild = old.guild;
END;

CREATE TRIGGER a_voided_daily_changes_posts AFTER UPDATE OF void ON entries
WHEN new.board = 'daily' BEGIN
    UPDATE daily_posts SET changes = changes + 1 WHERE guild = new.guild;
END;

CREATE TRIGGER a_bar_changes_posts AFTER INSERT ON bars BEGIN
    UPDATE daily_posts SET changes = changes + 1 WHERE guild = new.guild;
END;

CREATE TRIGGER a_lifted_bar_changes_posts AFTER DELETE ON bars BEGIN
    UPDATE daily_posts SET changes = changes + 1 WHERE guild = old.guild;
END;

CREATE TRIGGER a_hidden_name_changes_posts AFTER UPDATE OF named_in_post ON players
WHEN new.named_in_post != old.named_in_post BEGIN
    UPDATE daily_posts SET changes = changes + 1
    WHERE guild IN (SELECT guild FROM members WHERE player = new.id);
END;
