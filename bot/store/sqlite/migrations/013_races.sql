-- Cards that several players try, each in a game of their own: a race, a duel or a challenge.
CREATE TABLE races (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    kind      TEXT    NOT NULL,  -- of its players' games
    guild     INTEGER REFERENCES servers ON DELETE CASCADE,
    host      INTEGER REFERENCES players ON DELETE SET NULL,
    opponent  INTEGER,           -- in a duel. They may never have played.
    game      INTEGER REFERENCES games ON DELETE CASCADE,  -- that a challenge was made from
    variant   TEXT    NOT NULL,
    relaxed   INTEGER NOT NULL,
    auto_move INTEGER NOT NULL,
    cards     TEXT    NOT NULL,
    number    INTEGER,
    unsolved  INTEGER NOT NULL,
    solution  TEXT    NOT NULL,
    minutes   INTEGER,           -- a challenge has none, and never closes
    closes_at REAL,
    stage     TEXT    NOT NULL DEFAULT 'open' CHECK (stage IN ('open', 'closed', 'announced')),
    rematch   INTEGER
) STRICT;

CREATE INDEX races_to_close ON races (closes_at) WHERE stage != 'announced' AND closes_at IS NOT NULL;
CREATE INDEX races_of_host ON races (host, opponent);
CREATE INDEX races_of_opponent ON races (opponent) WHERE opponent IS NOT NULL;
CREATE INDEX races_of_game ON races (game) WHERE game IS NOT NULL;
CREATE INDEX races_of_guild ON races (guild) WHERE guild IS NOT NULL;

-- Each player's one attempt. Its figures stop changing when the race closes.
CREATE TABLE racers (
    id       INTEGER PRIMARY KEY,
    race     INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game     INTEGER REFERENCES games ON DELETE SET NULL,
    outcome  TEXT,
    progress INTEGER NOT NULL,  -- the furthest that it has come, out of 100
    helped   INTEGER NOT NULL,  -- help has left it nothing, so it takes no place
    assisted INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    UNIQUE (race, player)
) STRICT;

CREATE INDEX racers_of_player ON racers (player);
CREATE INDEX racers_of_game ON racers (game);

-- A race that a player joined before erasing their data. The row goes when the race closes.
CREATE TABLE spent_races (
    race   INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (race, player)
) STRICT, WITHOUT ROWID;

ALTER TABLE games RENAME COLUMN challenge TO race;
DROP INDEX games_of_challenge;

-- Challenges keep their ids, which are on their buttons.
INSERT INTO races (
    id, kind, guild, host, game, variant, relaxed, auto_move, cards, number, unsolved, solution
)
SELECT challenges.id, 'challenge', challenges.guild, player, game, variant, relaxed, auto_move,
    cards, number, (unsolved OR any_deal) AND outcome != 'won', ''
FROM challenges JOIN games ON games.id = game;

INSERT INTO racers (race, player, game, outcome, progress, helped, assisted, seconds, moves)
SELECT first.race, player, id, outcome, iif(outcome = 'won', 100, 0), 0,
    rescues > 0 OR hints > 3 OR coached,
    CAST(max(iif(day IS NULL, seconds, last_at - dealt_at), entered) AS INTEGER), moves
FROM (
    SELECT race, min(id) AS game FROM (
        SELECT race, id, player FROM games WHERE race IN (SELECT id FROM races)
        UNION ALL SELECT id, game, host FROM races
    ) GROUP BY race, player
) AS first JOIN games ON id = first.game ORDER BY id;

UPDATE games SET practice = 1 WHERE kind = 'challenge' AND outcome IS NULL;
UPDATE games SET race = NULL WHERE id NOT IN (SELECT game FROM racers);

DELETE FROM sqlite_sequence WHERE name = 'races';
UPDATE sqlite_sequence SET name = 'races' WHERE name = 'challenges';
DROP TABLE challenges;
DROP TABLE exposed;

-- Whatever changes what a race's post shows leaves that post behind.
CREATE TRIGGER a_racer_joins AFTER INSERT ON racers BEGIN
    UPDATE posts SET version = version + 1 WHERE topic = 'race' AND key = CAST(new.race AS TEXT);
END;

CREATE TRIGGER a_racer_advances AFTER UPDATE ON racers
WHEN (old.outcome, old.progress, old.helped, old.assisted)
    IS NOT (new.outcome, new.progress, new.helped, new.assisted) BEGIN
    UPDATE posts SET version = version + 1 WHERE topic = 'race' AND key = CAST(new.race AS TEXT);
END;

CREATE TRIGGER a_racer_is_erased AFTER DELETE ON racers BEGIN
    UPDATE posts SET version = version + 1
    WHERE topic IN ('race', 'race-winner') AND key = CAST(old.race AS TEXT);
END;

CREATE TRIGGER a_race_changes AFTER UPDATE OF host, closes_at, stage ON races
WHEN new.stage != 'announced' OR old.host IS NOT new.host BEGIN
    UPDATE posts SET version = version + 1
    WHERE topic IN ('race', 'race-winner') AND key = CAST(new.id AS TEXT);
END;

CREATE TRIGGER a_race_is_erased AFTER DELETE ON races BEGIN
    UPDATE posts SET version = version + 1
    WHERE topic IN ('race', 'race-winner') AND key = CAST(old.id AS TEXT);
END;

CREATE TRIGGER a_racer_leaves_or_is_back AFTER UPDATE OF gone ON members
WHEN new.gone != old.gone BEGIN
    UPDATE posts SET version = version + 1
    WHERE topic IN ('race', 'race-winner') AND guild = new.guild
        AND key IN (SELECT CAST(race AS TEXT) FROM racers WHERE player = new.player);
END;
