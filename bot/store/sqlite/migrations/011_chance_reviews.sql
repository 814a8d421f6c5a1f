-- Spider's review by win chance. `choices` and `mistakes` are JSON, as bot/store/chance.py writes
-- them. `accuracy`, from 0 to 1, is set only for a game that counts towards the player's stats.
CREATE TABLE chance_reviews (
    game     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    choices  TEXT NOT NULL,
    mistakes TEXT NOT NULL,
    accuracy REAL
) STRICT;
