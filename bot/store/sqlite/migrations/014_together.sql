-- A shared table belongs to a channel. Its `player` is whoever started it.
ALTER TABLE games ADD COLUMN channel INTEGER;

CREATE INDEX games_of_channel ON games (channel) WHERE channel IS NOT NULL AND outcome IS NULL;

-- Everyone who has moved at a shared table. `latest` is the revision after their last move.
CREATE TABLE movers (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    moves  INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX movers_of_player ON movers (player);

CREATE TRIGGER an_erased_mover_leaves_the_post AFTER DELETE ON movers BEGIN
    UPDATE posts SET shown = -1 WHERE topic = 'table' AND key = CAST(old.game AS TEXT);
END;

CREATE TRIGGER a_mover_leaves_or_is_back AFTER UPDATE OF gone ON members
WHEN new.gone != old.gone BEGIN
    UPDATE posts SET shown = -1 WHERE topic = 'table' AND guild = new.guild
        AND key IN (SELECT CAST(game AS TEXT) FROM movers WHERE player = new.player);
END;

-- Other people's moves must not draw the starter's typed moves to a shared table.
DROP TRIGGER a_turn_touches_its_game;

CREATE TRIGGER a_turn_touches_its_game AFTER UPDATE OF turns ON games
WHEN new.channel IS NULL BEGIN
    UPDATE touched SET game = new.id
    WHERE player = new.player AND solitaire = new.solitaire AND game != new.id;
END;
