-- A review is only a saved search, and is made again when it is next opened. The earlier ones could
-- blame a move of Hint's, and their accuracy is another measure, which stats must not mix with this.
DROP TABLE chance_reviews;
DROP TABLE reviews;

-- `findings` is JSON, as bot/store/review.py writes it for that `view`. `accuracy`, from 0 to 1, is
-- set only for a game that counts towards the player's stats.
CREATE TABLE reviews (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    view     TEXT NOT NULL,
    findings TEXT NOT NULL,
    accuracy REAL,
    PRIMARY KEY (game, view)
) STRICT;
