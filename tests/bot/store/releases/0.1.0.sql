-- Migration 7ff63d3aa9e565761fca26d1c6aa0d24465c9a887de7c8729dc8c4a0f6a63eab
-- Migration 8744bc52053c999e7d1dfe1b4dda4ba6a031ed607482f9b4ff5fe3b94e8f8e91
-- Migration 9d1f4c0d33b31fc9f5b94ab4f0960d360b7d56ed2aef07c29003297b207b7b30
-- Migration 9876765f3e8877861b949fc3dd60db83c1fc7f24767fcbd0f50a14a4e8ea793a
PRAGMA application_id = 1399874674;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE admin_log (
    id     INTEGER PRIMARY KEY,
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at     REAL    NOT NULL,
    admin  INTEGER REFERENCES players ON DELETE SET NULL,
    deed   TEXT    NOT NULL,
    player INTEGER NOT NULL,
    game   INTEGER
) STRICT;
INSERT INTO "admin_log" VALUES(1,1456074443980800007,1767225603.0,1456074443980800012,'barred',1456074443980800014,NULL);
CREATE TABLE badges (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    badge  TEXT    NOT NULL,
    game   INTEGER NOT NULL,
    PRIMARY KEY (player, badge)
) STRICT, WITHOUT ROWID;
INSERT INTO "badges" VALUES(1456074443980800012,'daily',1);
INSERT INTO "badges" VALUES(1456074443980800012,'first-win',1);
INSERT INTO "badges" VALUES(1456074443980800012,'freecell',1);
INSERT INTO "badges" VALUES(1456074443980800012,'no-undo',1);
INSERT INTO "badges" VALUES(1456074443980800012,'swift',1);
INSERT INTO "badges" VALUES(1456074443980800012,'under-par',1);
INSERT INTO "badges" VALUES(1456074443980800013,'first-win',2);
CREATE TABLE bars (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (guild, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "bars" VALUES(1456074443980800007,1456074443980800014);
CREATE TABLE challenges (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    guild INTEGER
) STRICT;
INSERT INTO "challenges" VALUES(1,2,1456074443980800007);
CREATE TABLE daily_deals (
    day       TEXT NOT NULL,
    solitaire TEXT NOT NULL,
    cards     TEXT NOT NULL,
    solution  TEXT NOT NULL,
    PRIMARY KEY (day, solitaire)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_deals" VALUES('2026-01-01','freecell','JC 5S AD 6H 5H 2S 8C KD AH 2D 3S TH 9D AS 3C TC 8D 2H JH 8S 4S QH 4H JD 6D 3D 4C QD 4D 7C 8H JS 7H 2C AC 9S KS 6C KC 5C 5D 9H QC TS 7D 3H 9C 7S KH 6S QS TD','3-1x1 3-a 3-f 2-5x1 7-4x1 6-3x1 7-b 7-4x1 2-c 2-f 8-4x1 7-8x1 7-f 5-7x2 3-d 3-f 3-1x1 3-8x1 3-f 2-3x1 2-8x1 2-f 3-f 5-3x1 5-2x1 d-5 8-2x2 8-d 8-f 6-f 6-f 6-3x1 6-f 6-f 8-3x1 a-6 8-6x1 c-8 7-8x3 4-3x4 1-7x3 4-7x1 1-8x1 1-a 1-3x1 1-4x1 1-f 2-f 2-f 2-f 5-f 5-f 8-f d-f 2-f 3-f 5-7x1 5-f 8-f 8-f 3-f 4-f 8-f 7-f 4-2x1 4-c 4-f 4-d 4-f a-f 3-f 2-f 3-f 3-f 8-f 7-f 8-f 6-f d-f 1-f 3-f 7-f 3-f 6-f 7-f 7-f c-f 3-f 8-f b-f');
INSERT INTO "daily_deals" VALUES('2026-01-01','klondike','KD 4C QD QH 6D 2D QS QC TS JS 7H 4D 3S 2H 9H TD AH 7S 2S 6H 5C 7D TC 6S KS 8S 8H AD 8D 6C 3D 4S KH 3C 9D 8C 9S KC 5S JC JH AC 9C 4H 7C 2C 5H AS TH 5D JD 3H','1-f 7-3x1 4-1x1 5-3x1 5-2x1 3-4x3 draw draw w-3 draw draw draw draw draw w-6 draw w-6 3-6x2 7-3x1 3-2x2 draw draw w-3 draw draw draw draw w-f draw draw w-2 draw draw w-f draw w-4 draw w-f 7-f draw draw w-6 draw draw draw draw draw draw w-4 w-4 draw draw w-f draw w-7 2-7x5 2-f 4-f w-2 fc-7 5-7x1 4-5x6 7-4x9 7-f 7-2x1 draw draw draw w-2 6-2x6 2-f 4-6x4 4-f 6-4x5 6-f 4-f 4-f 6-f 6-7x1 6-f 5-f draw draw draw draw draw w-f 4-f 4-f 5-f 2-f w-7 5-2x1 5-f 5-7x3 4-5x6 draw draw w-f draw w-f 2-f 5-f 2-f 5-f 7-f draw w-4 2-7x1 2-f 5-f 5-f draw draw w-f 7-f 7-f 7-f w-f 2-f 5-f 7-f draw w-f 2-f 4-f 5-f 2-f 4-f 5-f 1-f 7-f 2-f 3-f 7-f');
CREATE TABLE daily_times (
    day      TEXT    NOT NULL,
    variant  TEXT    NOT NULL,
    assisted INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (day, variant, assisted, seconds)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_times" VALUES('2026-01-01','freecell',0,48,1);
CREATE TABLE entries (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    guild    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    variant  TEXT    NOT NULL,
    board    TEXT    NOT NULL,
    day      TEXT    NOT NULL,
    assisted INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    void     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1456074443980800007,1456074443980800012,'freecell','daily','2026-01-01',0,48,90,1530,0);
CREATE TABLE exposed (
    fingerprint INTEGER PRIMARY KEY
) STRICT;
INSERT INTO "exposed" VALUES(8483448206847744301);
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild       INTEGER,
    solitaire   TEXT    NOT NULL,
    slot        TEXT    NOT NULL CHECK (slot IN ('ordinary', 'daily', 'side')),
    day         TEXT    CHECK ((day IS NOT NULL) = (slot = 'daily')),
    challenge   INTEGER,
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
INSERT INTO "games" VALUES(1,1456074443980800012,1456074443980800007,'freecell','daily','2026-01-01',NULL,0,'freecell',0,1,0,'JC 5S AD 6H 5H 2S 8C KD AH 2D 3S TH 9D AS 3C TC 8D 2H JH 8S 4S QH 4H JD 6D 3D 4C QD 4D 7C 8H JS 7H 2C AC 9S KS 6C KC 5C 5D 9H QC TS 7D 3H 9C 7S KH 6S QS TD',1076020741419329489,NULL,0,0,1767225600.0,'|/|/|/|/|/|/|/|;;;;- - - -;13 13 13 13;',1767225600.0,'move',48,'["10\u2665 \u00b7 4 \u2192 cell D. 22 cards went to the foundations.", {"fc": 5, "fd": 4, "fh": 8, "fs": 5}, []]','won',48,90,48,0,0,0,0,0,0.0,'',0,'',0);
INSERT INTO "games" VALUES(2,1456074443980800013,1456074443980800007,'klondike','ordinary',NULL,NULL,1,'klondike-3',0,1,0,'QD QC KC 3C 4C 2C KD 5C 4D JD JS 6H QS 6D 2D 9C TD JC 8C 6C 8S 4S 5D QH 7S 9D KS 7C 6S 4H AC 8H AH 9S TC 2S 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH',8483448206847744301,2,1,0,1767225600.0,'|/|/|/|/|/|/|;;;;;13 13 13 13;',1767225600.0,'move',85,'["9\u2665 \u00b7 waste \u2192 foundation. 12 cards went to the foundations.", {"fc": 3, "fd": 2, "fh": 5, "fs": 3}, []]','won',85,112,85,0,0,0,0,0,0.0,'',0,'',0);
INSERT INTO "games" VALUES(3,1456074443980800012,1456074443980800007,'klondike','side',NULL,1,1,'klondike-3',0,1,0,'QD QC KC 3C 4C 2C KD 5C 4D JD JS 6H QS 6D 2D 9C TD JC 8C 6C 8S 4S 5D QH 7S 9D KS 7C 6S 4H AC 8H AH 9S TC 2S 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH',8483448206847744301,2,0,0,1767225600.0,'|7C/2C|KS/4C JS|9D/3C JD 2D|7S/KC 4D 6D JC|QH/QC 5C QS TD 6C|5D/QD KD 6H 9C 8C 8S|4S;6S 4H AC 8H AH 9S TC 2S 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH;;;;0 0 0 0;',1767225600.0,NULL,0,'["", {}, []]',NULL,0,0,0,0,0,0,0,0,0.0,'',0,'',0);
INSERT INTO "games" VALUES(4,1456074443980800013,1456074443980800007,'spider','ordinary',NULL,NULL,1,'spider-2',0,1,0,'KS 8S 5S 4H 4S 9H KH 9S 2S KS 9S 4S 8H 5H 6S 6S JS 5H 9H 3S 7S 7S 7H KS KS AH TS 8H 2H AH 2H JH 5S 2S QS TS TH AS 7S QH 2H AH 6H QS 9S 2S 2H TH JS QH 5S 3S 3H 4H 8S 4S KH 6H 9S JS QS JH TH 3S 8H 6S QS 7H 9H 3H 6H AS 8H 7S QH 7H QH AS 4S 3H 2S 5H 3S JH 8S KH 6H TH 4H TS 7H 3H 9H JH JS KH AH 5H TS 8S 5S 4H 6S AS',2088460381247524603,617,1,0,1767225600.0,'KS 9S 7S 2H 2H|9S/4H 5H KS|2S/KH JS TS TH 6H|5S/KS 3S AH QH QS|4H/8S 4S 7S|JH TH/5S 8H 7H 5S|2H AH/4S 6S KS QS|JS/9H 6S AH TS|QH/9S 5H 8H AS|3S 2S/2S 9H 2H 7S|3H;8S 6H QS 3S 4S KH 9S JS JH TH 8H 7H 6H 7S 6S QS 9H 3H AS 8H QH AS 2S JH 7H QH 4S 3H 5H 3S 8S TH 7H JH KH 6H 4H TS 3H 9H JS 5H 5S AS KH AH TS 8S 4H 6S;;;;;',1767225603.0,'undo',3,'["Took back a turn.", {"2": 1, "5": 2, "6": 1, "9": 1}, []]',NULL,8,11,5,3,1,1,0,0,3.0,'',0,'',0);
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "notes" VALUES('commands of 1456074443980800000','4484b6bc774f793da322a0ecef9e41ab77fac8a0a331fcb35dad6f7d5d6ecc34');
CREATE TABLE openings (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    PRIMARY KEY (game, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO "openings" VALUES(1,1456074443980800007);
CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    name          TEXT    NOT NULL,
    solvable_only INTEGER NOT NULL DEFAULT 1,
    relaxed       INTEGER NOT NULL DEFAULT 0,
    auto_move     INTEGER NOT NULL DEFAULT 1,
    text_mode     INTEGER NOT NULL DEFAULT 0,
    coach         INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "players" VALUES(1456074443980800012,'Ann',1,0,1,0,1);
INSERT INTO "players" VALUES(1456074443980800013,'Bob',1,0,1,0,0);
CREATE TABLE records (
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    variant      TEXT    NOT NULL,
    finished     INTEGER NOT NULL,
    won          INTEGER NOT NULL,
    paid_wins    INTEGER NOT NULL,
    clean_wins   INTEGER NOT NULL,
    run          INTEGER NOT NULL,
    best_run     INTEGER NOT NULL,
    best_seconds INTEGER,
    fewest_moves INTEGER,
    fewest_undos INTEGER,
    best_points  INTEGER,
    PRIMARY KEY (player, variant)
) STRICT, WITHOUT ROWID;
INSERT INTO "records" VALUES(1456074443980800012,'freecell',1,1,1,1,1,1,48,90,0,1530);
INSERT INTO "records" VALUES(1456074443980800013,'klondike-3',1,1,0,0,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE results (
    id       INTEGER PRIMARY KEY,
    game     INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    variant  TEXT    NOT NULL,
    board    TEXT    NOT NULL,
    day      TEXT    NOT NULL,
    won      INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    undos    INTEGER NOT NULL,
    points   INTEGER NOT NULL
) STRICT;
INSERT INTO "results" VALUES(1,1,1456074443980800012,'freecell','daily','2026-01-01',1,0,48,90,0,1530);
INSERT INTO "results" VALUES(2,2,1456074443980800013,'klondike-3','klondike','2026-01-01',1,0,85,112,0,0);
CREATE TABLE reviews (
    game       INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    last_won   INTEGER,
    line       TEXT NOT NULL,
    first_lost INTEGER
) STRICT;
INSERT INTO "reviews" VALUES(2,112,'5-2x1 5-2x1 5-1x1 7-6x1 7-3x1 draw draw draw draw draw w-3 w-f w-6 draw draw w-f w-7 draw draw draw draw draw w-5 w-f draw w-5 draw draw w-2 w-1 draw draw draw w-f w-1 w-3 6-3x3 6-7x1 draw w-2 w-f 5-f 3-f 1-f 5-f 3-f 1-f 3-7x1 3-f 4-f 4-f draw draw w-2 w-f w-f 5-f 7-f 1-f 7-3x1 7-f 3-7x2 3-f 7-3x3 7-6x1 7-f 1-2x1 2-1x7 2-f 7-2x1 1-6x2 1-f draw draw draw w-f w-4 3-4x4 6-3x4 6-2x1 4-2x6 4-f 3-7x5 3-f 6-f 2-f 2-f 7-f 2-f 7-f 2-f w-f 7-f 7-f 2-f 2-f draw w-2 w-3 w-f 1-f 1-f 2-f 6-f 7-f 1-f 2-f 3-f 7-f 1-f 2-f 5-f',NULL);
CREATE TABLE servers (
    id        INTEGER PRIMARY KEY,
    left_at   REAL,
    channel   INTEGER,
    admin     INTEGER REFERENCES players ON DELETE SET NULL,  -- who picked the channel
    announced TEXT NOT NULL DEFAULT '',                       -- the last day whose podium was posted
    trouble   TEXT                                            -- why announcements stopped
) STRICT;
INSERT INTO "servers" VALUES(1456074443980800007,NULL,1456074443980800010,1456074443980800012,'2025-12-30',NULL);
CREATE TABLE spent_dailies (
    player    INTEGER NOT NULL,
    day       TEXT    NOT NULL,
    solitaire TEXT    NOT NULL,
    PRIMARY KEY (player, day, solitaire)
) STRICT, WITHOUT ROWID;
INSERT INTO "spent_dailies" VALUES(1456074443980800014,'2026-01-01','klondike');
CREATE TABLE totals (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    board  TEXT    NOT NULL,
    span   TEXT    NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (player, guild, board, span)
) STRICT, WITHOUT ROWID;
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'daily','all',1530);
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'daily','month 2026-01-01',1530);
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'daily','week 2025-12-29',1530);
CREATE TABLE touched (
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    solitaire TEXT    NOT NULL,
    game      INTEGER NOT NULL,
    PRIMARY KEY (player, solitaire)
) STRICT, WITHOUT ROWID;
INSERT INTO "touched" VALUES(1456074443980800012,'freecell',1);
INSERT INTO "touched" VALUES(1456074443980800012,'klondike',3);
INSERT INTO "touched" VALUES(1456074443980800013,'klondike',2);
INSERT INTO "touched" VALUES(1456074443980800013,'spider',4);
CREATE TABLE trail (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    depth    INTEGER NOT NULL,
    position TEXT    NOT NULL,
    PRIMARY KEY (game, depth)
) STRICT, WITHOUT ROWID;
INSERT INTO "trail" VALUES(4,0,'KS 9S 7S 2H 2H|9S/4H 5H KS 2S AH|TH/KH JS TS TH 6H|5S/KS 3S AH QH QS|4H/8S 4S 7S JH|2S/5S 8H 7H 5S|2H/4S 6S KS QS|JS/9H 6S AH TS|QH/9S 5H 8H AS|3S/2S 9H 2H 7S|3H;8S 6H QS 3S 4S KH 9S JS JH TH 8H 7H 6H 7S 6S QS 9H 3H AS 8H QH AS 2S JH 7H QH 4S 3H 5H 3S 8S TH 7H JH KH 6H 4H TS 3H 9H JS 5H 5S AS KH AH TS 8S 4H 6S;;;;;');
INSERT INTO "trail" VALUES(4,1,'KS 9S 7S 2H 2H|9S/4H 5H KS 2S AH|TH/KH JS TS TH 6H|5S/KS 3S AH QH QS|4H/8S 4S 7S|JH/5S 8H 7H 5S|2H/4S 6S KS QS|JS/9H 6S AH TS|QH/9S 5H 8H AS|3S 2S/2S 9H 2H 7S|3H;8S 6H QS 3S 4S KH 9S JS JH TH 8H 7H 6H 7S 6S QS 9H 3H AS 8H QH AS 2S JH 7H QH 4S 3H 5H 3S 8S TH 7H JH KH 6H 4H TS 3H 9H JS 5H 5S AS KH AH TS 8S 4H 6S;;;;;');
INSERT INTO "trail" VALUES(4,2,'KS 9S 7S 2H 2H|9S/4H 5H KS 2S|AH/KH JS TS TH 6H|5S/KS 3S AH QH QS|4H/8S 4S 7S|JH TH/5S 8H 7H 5S|2H/4S 6S KS QS|JS/9H 6S AH TS|QH/9S 5H 8H AS|3S 2S/2S 9H 2H 7S|3H;8S 6H QS 3S 4S KH 9S JS JH TH 8H 7H 6H 7S 6S QS 9H 3H AS 8H QH AS 2S JH 7H QH 4S 3H 5H 3S 8S TH 7H JH KH 6H 4H TS 3H 9H JS 5H 5S AS KH AH TS 8S 4H 6S;;;;;');
INSERT INTO "trail" VALUES(4,3,'KS 9S 7S 2H 2H|9S/4H 5H KS|2S/KH JS TS TH 6H|5S/KS 3S AH QH QS|4H/8S 4S 7S|JH TH/5S 8H 7H 5S|2H AH/4S 6S KS QS|JS/9H 6S AH TS|QH/9S 5H 8H AS|3S 2S/2S 9H 2H 7S|3H;8S 6H QS 3S 4S KH 9S JS JH TH 8H 7H 6H 7S 6S QS 9H 3H AS 8H QH AS 2S JH 7H QH 4S 3H 5H 3S 8S TH 7H JH KH 6H 4H TS 3H 9H JS 5H 5S AS KH AH TS 8S 4H 6S;;;;;');
CREATE TABLE turns (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    act    TEXT    NOT NULL,
    at     REAL    NOT NULL,
    moves  TEXT    NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "turns" VALUES(1,1,'move',1767225600.0,'3-1x1');
INSERT INTO "turns" VALUES(1,2,'move',1767225600.0,'3-a 3-f');
INSERT INTO "turns" VALUES(1,3,'move',1767225600.0,'2-5x1');
INSERT INTO "turns" VALUES(1,4,'move',1767225600.0,'7-4x1');
INSERT INTO "turns" VALUES(1,5,'move',1767225600.0,'6-3x1');
INSERT INTO "turns" VALUES(1,6,'move',1767225600.0,'7-b');
INSERT INTO "turns" VALUES(1,7,'move',1767225600.0,'7-4x1');
INSERT INTO "turns" VALUES(1,8,'move',1767225600.0,'2-c 2-f');
INSERT INTO "turns" VALUES(1,9,'move',1767225600.0,'8-4x1');
INSERT INTO "turns" VALUES(1,10,'move',1767225600.0,'7-8x1');
INSERT INTO "turns" VALUES(1,11,'move',1767225600.0,'7-f');
INSERT INTO "turns" VALUES(1,12,'move',1767225600.0,'5-7x2');
INSERT INTO "turns" VALUES(1,13,'move',1767225600.0,'3-d');
INSERT INTO "turns" VALUES(1,14,'move',1767225600.0,'3-f');
INSERT INTO "turns" VALUES(1,15,'move',1767225600.0,'3-1x1');
INSERT INTO "turns" VALUES(1,16,'move',1767225600.0,'3-8x1 3-f');
INSERT INTO "turns" VALUES(1,17,'move',1767225600.0,'2-3x1');
INSERT INTO "turns" VALUES(1,18,'move',1767225600.0,'2-8x1 2-f');
INSERT INTO "turns" VALUES(1,19,'move',1767225600.0,'3-f');
INSERT INTO "turns" VALUES(1,20,'move',1767225600.0,'5-3x1');
INSERT INTO "turns" VALUES(1,21,'move',1767225600.0,'5-2x1');
INSERT INTO "turns" VALUES(1,22,'move',1767225600.0,'d-5');
INSERT INTO "turns" VALUES(1,23,'move',1767225600.0,'8-2x2');
INSERT INTO "turns" VALUES(1,24,'move',1767225600.0,'8-d');
INSERT INTO "turns" VALUES(1,25,'move',1767225600.0,'8-f');
INSERT INTO "turns" VALUES(1,26,'move',1767225600.0,'6-f');
INSERT INTO "turns" VALUES(1,27,'move',1767225600.0,'6-f');
INSERT INTO "turns" VALUES(1,28,'move',1767225600.0,'6-3x1 6-f 6-f');
INSERT INTO "turns" VALUES(1,29,'move',1767225600.0,'8-3x1');
INSERT INTO "turns" VALUES(1,30,'move',1767225600.0,'a-6');
INSERT INTO "turns" VALUES(1,31,'move',1767225600.0,'8-6x1');
INSERT INTO "turns" VALUES(1,32,'move',1767225600.0,'c-8');
INSERT INTO "turns" VALUES(1,33,'move',1767225600.0,'7-8x3');
INSERT INTO "turns" VALUES(1,34,'move',1767225600.0,'4-3x4');
INSERT INTO "turns" VALUES(1,35,'move',1767225600.0,'1-7x3');
INSERT INTO "turns" VALUES(1,36,'move',1767225600.0,'4-7x1');
INSERT INTO "turns" VALUES(1,37,'move',1767225600.0,'1-8x1');
INSERT INTO "turns" VALUES(1,38,'move',1767225600.0,'1-a');
INSERT INTO "turns" VALUES(1,39,'move',1767225600.0,'1-3x1');
INSERT INTO "turns" VALUES(1,40,'move',1767225600.0,'1-4x1 1-f 2-f 2-f 2-f 5-f 5-f 8-f d-f 2-f 3-f');
INSERT INTO "turns" VALUES(1,41,'move',1767225600.0,'5-7x1 5-f 8-f 8-f');
INSERT INTO "turns" VALUES(1,42,'move',1767225600.0,'3-f 4-f');
INSERT INTO "turns" VALUES(1,43,'move',1767225600.0,'8-f');
INSERT INTO "turns" VALUES(1,44,'move',1767225600.0,'7-f');
INSERT INTO "turns" VALUES(1,45,'move',1767225600.0,'4-2x1');
INSERT INTO "turns" VALUES(1,46,'move',1767225600.0,'4-c');
INSERT INTO "turns" VALUES(1,47,'move',1767225600.0,'4-f');
INSERT INTO "turns" VALUES(1,48,'move',1767225600.0,'4-d 4-f a-f 3-f 2-f 3-f 3-f 8-f 7-f 8-f 6-f d-f 1-f 3-f 7-f 3-f 6-f 7-f 7-f c-f 3-f 8-f b-f');
INSERT INTO "turns" VALUES(2,1,'move',1767225600.0,'5-2x1');
INSERT INTO "turns" VALUES(2,2,'move',1767225600.0,'5-2x1');
INSERT INTO "turns" VALUES(2,3,'move',1767225600.0,'5-1x1');
INSERT INTO "turns" VALUES(2,4,'move',1767225600.0,'7-6x1');
INSERT INTO "turns" VALUES(2,5,'move',1767225600.0,'7-3x1');
INSERT INTO "turns" VALUES(2,6,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,7,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,8,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,9,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,10,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,11,'move',1767225600.0,'w-3');
INSERT INTO "turns" VALUES(2,12,'move',1767225600.0,'w-f');
INSERT INTO "turns" VALUES(2,13,'move',1767225600.0,'w-6');
INSERT INTO "turns" VALUES(2,14,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,15,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,16,'move',1767225600.0,'w-f');
INSERT INTO "turns" VALUES(2,17,'move',1767225600.0,'w-7');
INSERT INTO "turns" VALUES(2,18,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,19,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,20,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,21,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,22,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,23,'move',1767225600.0,'w-5');
INSERT INTO "turns" VALUES(2,24,'move',1767225600.0,'w-f');
INSERT INTO "turns" VALUES(2,25,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,26,'move',1767225600.0,'w-5');
INSERT INTO "turns" VALUES(2,27,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,28,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,29,'move',1767225600.0,'w-2');
INSERT INTO "turns" VALUES(2,30,'move',1767225600.0,'w-1');
INSERT INTO "turns" VALUES(2,31,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,32,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,33,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,34,'move',1767225600.0,'w-f');
INSERT INTO "turns" VALUES(2,35,'move',1767225600.0,'w-1');
INSERT INTO "turns" VALUES(2,36,'move',1767225600.0,'w-3');
INSERT INTO "turns" VALUES(2,37,'move',1767225600.0,'6-3x3');
INSERT INTO "turns" VALUES(2,38,'move',1767225600.0,'6-7x1');
INSERT INTO "turns" VALUES(2,39,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,40,'move',1767225600.0,'w-2');
INSERT INTO "turns" VALUES(2,41,'move',1767225600.0,'w-f 5-f');
INSERT INTO "turns" VALUES(2,42,'move',1767225600.0,'3-f');
INSERT INTO "turns" VALUES(2,43,'move',1767225600.0,'1-f');
INSERT INTO "turns" VALUES(2,44,'move',1767225600.0,'5-f');
INSERT INTO "turns" VALUES(2,45,'move',1767225600.0,'3-f');
INSERT INTO "turns" VALUES(2,46,'move',1767225600.0,'1-f');
INSERT INTO "turns" VALUES(2,47,'move',1767225600.0,'3-7x1');
INSERT INTO "turns" VALUES(2,48,'move',1767225600.0,'3-f');
INSERT INTO "turns" VALUES(2,49,'move',1767225600.0,'4-f 4-f');
INSERT INTO "turns" VALUES(2,50,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,51,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,52,'move',1767225600.0,'w-2');
INSERT INTO "turns" VALUES(2,53,'move',1767225600.0,'w-f');
INSERT INTO "turns" VALUES(2,54,'move',1767225600.0,'w-f');
INSERT INTO "turns" VALUES(2,55,'move',1767225600.0,'5-f');
INSERT INTO "turns" VALUES(2,56,'move',1767225600.0,'7-f');
INSERT INTO "turns" VALUES(2,57,'move',1767225600.0,'1-f');
INSERT INTO "turns" VALUES(2,58,'move',1767225600.0,'7-3x1');
INSERT INTO "turns" VALUES(2,59,'move',1767225600.0,'7-f');
INSERT INTO "turns" VALUES(2,60,'move',1767225600.0,'3-7x2');
INSERT INTO "turns" VALUES(2,61,'move',1767225600.0,'3-f');
INSERT INTO "turns" VALUES(2,62,'move',1767225600.0,'7-3x3');
INSERT INTO "turns" VALUES(2,63,'move',1767225600.0,'7-6x1');
INSERT INTO "turns" VALUES(2,64,'move',1767225600.0,'7-f');
INSERT INTO "turns" VALUES(2,65,'move',1767225600.0,'1-2x1');
INSERT INTO "turns" VALUES(2,66,'move',1767225600.0,'2-1x7 2-f');
INSERT INTO "turns" VALUES(2,67,'move',1767225600.0,'7-2x1');
INSERT INTO "turns" VALUES(2,68,'move',1767225600.0,'1-6x2');
INSERT INTO "turns" VALUES(2,69,'move',1767225600.0,'1-f');
INSERT INTO "turns" VALUES(2,70,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,71,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,72,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,73,'move',1767225600.0,'w-f');
INSERT INTO "turns" VALUES(2,74,'move',1767225600.0,'w-4');
INSERT INTO "turns" VALUES(2,75,'move',1767225600.0,'3-4x4');
INSERT INTO "turns" VALUES(2,76,'move',1767225600.0,'6-3x4');
INSERT INTO "turns" VALUES(2,77,'move',1767225600.0,'6-2x1');
INSERT INTO "turns" VALUES(2,78,'move',1767225600.0,'4-2x6 4-f');
INSERT INTO "turns" VALUES(2,79,'move',1767225600.0,'3-7x5 3-f 6-f 2-f 2-f 7-f 2-f 7-f 2-f');
INSERT INTO "turns" VALUES(2,80,'move',1767225600.0,'w-f 7-f 7-f');
INSERT INTO "turns" VALUES(2,81,'move',1767225600.0,'2-f 2-f');
INSERT INTO "turns" VALUES(2,82,'move',1767225600.0,'draw');
INSERT INTO "turns" VALUES(2,83,'move',1767225600.0,'w-2');
INSERT INTO "turns" VALUES(2,84,'move',1767225600.0,'w-3');
INSERT INTO "turns" VALUES(2,85,'move',1767225600.0,'w-f 1-f 1-f 2-f 6-f 7-f 1-f 2-f 3-f 7-f 1-f 2-f 5-f');
INSERT INTO "turns" VALUES(4,1,'move',1767225601.5,'5-9x1');
INSERT INTO "turns" VALUES(4,2,'move',1767225601.5,'2-5x1');
INSERT INTO "turns" VALUES(4,3,'move',1767225601.5,'2-6x1');
INSERT INTO "turns" VALUES(4,4,'hint',1767225601.5,'');
INSERT INTO "turns" VALUES(4,5,'rescue',1767225603.0,'6-10x2 5-8x2 9-4x2 9-4x1 5-9x1');
INSERT INTO "turns" VALUES(4,6,'undo',1767225603.0,'');
INSERT INTO "turns" VALUES(4,7,'restart',1767225603.0,'');
INSERT INTO "turns" VALUES(4,8,'undo',1767225603.0,'');
CREATE INDEX games_of_player ON games (player, solitaire, slot);
CREATE INDEX games_of_cards ON games (fingerprint, player);
CREATE UNIQUE INDEX one_game_a_slot ON games (player, solitaire, slot)
    WHERE outcome IS NULL AND slot != 'daily';
CREATE UNIQUE INDEX one_daily_a_day ON games (player, day, solitaire) WHERE day IS NOT NULL;
CREATE TRIGGER a_turn_touches_its_game AFTER UPDATE OF turns ON games BEGIN
    UPDATE touched SET game = new.id
    WHERE player = new.player AND solitaire = new.solitaire AND game != new.id;
END;
CREATE INDEX challenges_of_game ON challenges (game);
CREATE INDEX games_of_challenge ON games (challenge, player) WHERE challenge IS NOT NULL;
CREATE INDEX servers_of_admin ON servers (admin) WHERE admin IS NOT NULL;
CREATE INDEX games_of_guild ON games (guild) WHERE guild IS NOT NULL;
CREATE INDEX games_under_way ON games (player) WHERE outcome IS NULL;
CREATE TRIGGER a_game_names_its_server AFTER INSERT ON games WHEN new.guild IS NOT NULL BEGIN
    INSERT OR IGNORE INTO servers (id) VALUES (new.guild);
END;
CREATE TRIGGER a_challenge_names_its_server AFTER INSERT ON challenges
WHEN new.guild IS NOT NULL BEGIN
    INSERT OR IGNORE INTO servers (id) VALUES (new.guild);
END;
CREATE INDEX results_of_player ON results (player, variant);
CREATE INDEX wins_of_player ON results (player, board, day, points, assisted) WHERE points > 0;
CREATE INDEX wins_of_day ON results (day, variant, assisted, seconds, moves, board, points)
    WHERE board = 'daily' AND points > 0;
CREATE INDEX openings_of_guild ON openings (guild);
CREATE INDEX entries_of_player ON entries (guild, player, day);
CREATE INDEX entries_of_day
    ON entries (guild, day, variant, assisted, seconds, moves, player, board, void)
    WHERE board = 'daily' AND void = 0;
CREATE INDEX totals_in_order ON totals (guild, board, span, points DESC, player);
CREATE INDEX admin_log_of_guild ON admin_log (guild);
CREATE INDEX admin_log_of_admin ON admin_log (admin);
CREATE INDEX admin_log_of_player ON admin_log (player);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',5);
INSERT INTO "sqlite_sequence" VALUES('challenges',1);
COMMIT;
