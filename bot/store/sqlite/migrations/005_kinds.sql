-- A game names its kind, where it had a slot. SQLite cannot drop a CHECK, so the table is made anew.

CREATE TABLE new_games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild       INTEGER,
    solitaire   TEXT    NOT NULL,
    kind        TEXT    NOT NULL,
    day         TEXT,
    challenge   INTEGER,
    closes_at   REAL,  -- when its ranking closes
    practice    INTEGER NOT NULL,

    variant     TEXT    NOT NULL,
    relaxed     INTEGER NOT NULL,
    auto_move   INTEGER NOT NULL,
    any_deal    INTEGER NOT NULL,
    cards       TEXT    NOT NULL,
    fingerprint INTEGER NOT NULL,
    number      INTEGER,
    chosen      INTEGER NOT NULL,
    unsolved    INTEGER NOT NULL,
    dealt_at    REAL    NOT NULL,

    -- A snapshot that the game's turns can always rebuild.
    position    TEXT    NOT NULL,
    last_at     REAL    NOT NULL,
    last_act    TEXT,
    depth       INTEGER NOT NULL,
    recap       TEXT    NOT NULL,
    outcome     TEXT    CHECK (outcome IN ('won', 'resigned')),
    turns       INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    entered     INTEGER NOT NULL,
    undos       INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    rescues     INTEGER NOT NULL,
    coached     INTEGER NOT NULL,
    revealed    INTEGER NOT NULL,
    seconds     REAL    NOT NULL,

    -- What searches have found about this position.
    line        TEXT    NOT NULL,
    lost        INTEGER NOT NULL,
    plan        TEXT    NOT NULL,
    way_back    INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO new_games SELECT
    id, player, guild, solitaire,
    CASE WHEN slot != 'side' THEN slot WHEN challenge THEN 'challenge' ELSE 'played-on' END,
    day, challenge, CAST(strftime('%s', day, '+26 hours') AS REAL), practice,
    variant, relaxed, auto_move, any_deal, cards, fingerprint, number, chosen, unsolved, dealt_at,
    position, last_at, last_act, depth, recap, outcome,
    turns, moves, entered, undos, hints, rescues, coached, revealed, seconds,
    line, lost, plan, way_back
FROM games;

-- The ids of erased games are on old buttons, and must stay used.
DELETE FROM sqlite_sequence WHERE name = 'new_games';
UPDATE sqlite_sequence SET name = 'new_games' WHERE name = 'games';
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;

CREATE INDEX games_of_player ON games (player, solitaire, kind);
CREATE INDEX games_of_cards ON games (fingerprint, player);
CREATE INDEX games_of_challenge ON games (challenge, player) WHERE challenge IS NOT NULL;
CREATE INDEX games_of_guild ON games (guild) WHERE guild IS NOT NULL;
CREATE INDEX games_under_way ON games (player, solitaire, kind) WHERE outcome IS NULL;
CREATE UNIQUE INDEX one_daily_a_day ON games (player, day, solitaire) WHERE day IS NOT NULL;

CREATE TRIGGER a_turn_touches_its_game AFTER UPDATE OF turns ON games BEGIN
    UPDATE touched SET game = new.id
    WHERE player = new.player AND solitaire = new.solitaire AND game != new.id;
END;

CREATE TRIGGER a_game_names_its_server AFTER INSERT ON games WHEN new.guild IS NOT NULL BEGIN
    INSERT OR IGNORE INTO servers (id) VALUES (new.guild);
END;
