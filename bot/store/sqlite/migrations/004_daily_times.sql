-- How many ranked wins of a day's deal took each whole number of seconds, so that a place among
-- all players is a sum over a few thousand rows, however many have played.
CREATE TABLE daily_times (
    day      TEXT    NOT NULL,
    variant  TEXT    NOT NULL,
    assisted INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (day, variant, assisted, seconds)
) STRICT, WITHOUT ROWID;

INSERT INTO daily_times SELECT day, variant, assisted, seconds, count(*) FROM results
WHERE board = 'daily' AND points > 0 GROUP BY day, variant, assisted, seconds;

CREATE TRIGGER a_daily_win_is_counted AFTER INSERT ON results
WHEN new.board = 'daily' AND new.points > 0 BEGIN
    INSERT INTO daily_times VALUES (new.day, new.variant, new.assisted, new.seconds, 1)
    ON CONFLICT DO UPDATE SET wins = wins + 1;
END;

CREATE TRIGGER an_erased_daily_win_is_not AFTER DELETE ON results
WHEN old.board = 'daily' AND old.points > 0 BEGIN
    UPDATE daily_times SET wins = wins - 1
    WHERE (day, variant, assisted, seconds) = (old.day, old.variant, old.assisted, old.seconds);
    DELETE FROM daily_times WHERE day = old.day AND variant = old.variant AND wins = 0
        AND assisted = old.assisted AND seconds = old.seconds;
END;
