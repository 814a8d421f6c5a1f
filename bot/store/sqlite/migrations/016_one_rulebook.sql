-- One rulebook: a game is for points or it is practice. Stored results keep their points and places.

-- The use cases say when a post has changed, and when a server has played.
DROP TRIGGER a_bar_changes_posts;
DROP TRIGGER a_lifted_bar_changes_posts;
DROP TRIGGER a_changed_daily_post_is_behind;
DROP TRIGGER a_voided_daily_changes_posts;
DROP TRIGGER a_turn_leaves_its_posts_behind;
DROP TRIGGER a_finished_daily_changes_posts;
DROP TRIGGER a_new_name_or_a_departure_changes_posts;
DROP TRIGGER an_erased_member_changes_posts;
DROP TRIGGER a_racer_leaves_or_is_back;
DROP TRIGGER a_mover_leaves_or_is_back;
DROP TRIGGER an_erased_mover_leaves_the_post;
DROP TRIGGER an_opened_daily_changes_posts;
DROP TRIGGER a_hidden_name_changes_posts;
DROP TRIGGER a_racer_joins;
DROP TRIGGER a_racer_advances;
DROP TRIGGER a_racer_is_erased;
DROP TRIGGER a_race_changes;
DROP TRIGGER a_race_is_erased;
DROP TRIGGER a_new_game_is_play;
DROP TRIGGER a_game_taken_up_again_is_play;
DROP TRIGGER an_opened_daily_is_play;
DROP TRIGGER a_game_names_its_server;
ALTER TABLE daily_posts DROP COLUMN changes;

-- A game is `late` once its ranking has closed without it.
ALTER TABLE games ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rescue_failed INTEGER NOT NULL DEFAULT 0;
UPDATE games SET helped = 1 WHERE hints > 3 OR rescues OR coached OR revealed;
UPDATE games SET practice = 1
WHERE helped AND NOT EXISTS (SELECT 1 FROM results WHERE game = games.id AND points > 0);
-- A deadline that is known to have passed under the old rules ends nobody's wins in a row.
UPDATE games SET late = 1, practice = 1
WHERE closes_at <= iif(outcome IS NULL, (SELECT max(last_at) FROM games), last_at)
    OR outcome IS NULL AND race IN (SELECT id FROM races WHERE stage != 'open');
UPDATE games SET rescue_failed = 1 WHERE outcome IS NULL AND last_act = 'rescue' AND line = '';
CREATE INDEX games_with_a_deadline ON games (closes_at)
    WHERE outcome IS NULL AND closes_at IS NOT NULL AND NOT late;
CREATE INDEX shared_tables ON games (last_at) WHERE channel IS NOT NULL;
DELETE FROM recent_games WHERE game IN (SELECT id FROM games WHERE channel IS NOT NULL);

-- A win with help can have points and a place, behind all others, only from before this.
ALTER TABLE results RENAME COLUMN assisted TO helped;
ALTER TABLE entries RENAME COLUMN assisted TO helped;
ALTER TABLE daily_times RENAME COLUMN assisted TO helped;
ALTER TABLE racers RENAME COLUMN helped TO unplaced;
ALTER TABLE racers RENAME COLUMN assisted TO helped;
UPDATE racers SET helped = 1, unplaced = 1
WHERE outcome IS NULL AND game IN (SELECT id FROM games WHERE helped AND NOT late);
ALTER TABLE results RENAME COLUMN practice TO late;
UPDATE results SET late = 0 WHERE late AND game NOT IN (SELECT id FROM games WHERE late OR day NOT NULL);

-- A game is counted at its first move, so that it stays counted whatever becomes of it.
ALTER TABLE records RENAME COLUMN finished TO played;
ALTER TABLE records RENAME COLUMN run TO in_a_row;
ALTER TABLE records RENAME COLUMN best_run TO most_in_a_row;
INSERT INTO records (player, variant, played, won, paid_wins, clean_wins, in_a_row, most_in_a_row)
SELECT player, variant, count(*), 0, 0, 0, 0, 0 FROM games
WHERE outcome IS NULL AND moves > 0 AND kind IN ('ordinary', 'daily', 'race', 'challenge')
GROUP BY player, variant
ON CONFLICT DO UPDATE SET played = played + excluded.played;

-- A daily that is won from now on counts on its own game's board too.
ALTER TABLE entries ADD COLUMN second_board TEXT;

-- Where each of a day's four things was opened. `daily` is a solitaire's key, or 'puzzle'.
ALTER TABLE openings RENAME TO old_openings;
CREATE TABLE openings (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    daily  TEXT NOT NULL,
    game   INTEGER REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (guild, day, player, daily)
) STRICT, WITHOUT ROWID;
INSERT INTO openings
SELECT old_openings.guild, day, player, solitaire, game FROM old_openings JOIN games ON id = game;
DROP TABLE old_openings;
CREATE INDEX openings_of_player ON openings (player, day, daily);
CREATE INDEX openings_of_game ON openings (game) WHERE game IS NOT NULL;
ALTER TABLE spent_dailies RENAME COLUMN solitaire TO daily;

-- A duel can be joined until `invited_until`. Its `closes_at` is when nobody is left to wait for.
ALTER TABLE races ADD COLUMN invited_until REAL;
ALTER TABLE races ADD COLUMN channel INTEGER;
UPDATE races SET invited_until = iif((SELECT count(*) FROM racers WHERE race = races.id) < 2, closes_at, 0)
WHERE opponent IS NOT NULL;
ALTER TABLE players ADD COLUMN accepts_duels INTEGER NOT NULL DEFAULT 1;

-- A ping of the last day that `opponent` has not answered by playing. It outlasts an erasure.
CREATE TABLE pings (
    player   INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    at       REAL NOT NULL,
    PRIMARY KEY (player, opponent)
) STRICT, WITHOUT ROWID;
