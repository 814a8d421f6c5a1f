-- Migration 7ff63d3aa9e565761fca26d1c6aa0d24465c9a887de7c8729dc8c4a0f6a63eab
-- Migration 8744bc52053c999e7d1dfe1b4dda4ba6a031ed607482f9b4ff5fe3b94e8f8e91
-- Migration 9d1f4c0d33b31fc9f5b94ab4f0960d360b7d56ed2aef07c29003297b207b7b30
-- Migration 9876765f3e8877861b949fc3dd60db83c1fc7f24767fcbd0f50a14a4e8ea793a
-- Migration 527e2caa7337c25018a129da12cdc0e08201bd385a8f921796bc9313528cc7fb
-- Migration ed688622e7c05765cc614ed58bf149ec1e768d58925b6f73a1d616db5177b5d8
-- Migration c7c8ed51472b4df1f3c157fe9fb921c178146f7ac3bf1e329a7c278cf101e1cc
-- Migration 22e8f17bdd17a69b88199c9a553fea3663eee8621508c370e8c4cf42f830b86f
-- Migration 3eaac9a2e787d0b77d3d972db32e4b90ff3950c8de430521e32b2d984d319f6e
-- Migration 7370b25f34787d773a17daf31ccb4729a125884846d8fc9b4b93e5238aaddd51
-- Migration 0e756ba5dfba620ae29a4778d33ad41a9fa890305b0fff7e3846e1d51954220b
-- Migration 622f697c1f82b1e0bcb04bb882e75b41cda87869299e3a47586945fd38977709
-- Migration 18ff0ad2590275e2ff2183387c303aced0fef53569846a681ad5debe5ee7d8b5
-- Migration 8528731e3779b40c36bc613f2ed1b73e7474f713803609f8c27972928ecb7274
-- Migration 39430331b2aba639321c160e7807cd3a5fb2d3b4c1a619e25b99f1a4d8c57db8
-- Migration 22039025e7994a7a289a64e749ee8bb723b8969538fd5cc7d4217e537fa0aaf1
-- Migration ad6d3e603d6b416dc31b43ddc8b8286a84829fde4fae83f562e4f8954f0b0ce7
-- Migration 9d57d2f38416c4f14a221774ea3a2e8bbff883413673131f70b38fb345858369
-- Migration 2850b744b12ea35287ed83ff2b179e09f3c27ab530334cf68ba2b822aacda669
-- Migration 94be85079d70d04079334100fe6164d156605f1c768ddc166e0a0c4692a461d9
-- Migration ceaa56e14adb7d919e147b83c951f5348899a052ee06763f941458956bf34cfd
-- Migration c68b747b4af8796cf8120412d2f3d390d4b28d4fdde7bcd052a4a67fe452a018
-- Migration 46a0db79ff961ab1409e78eb889e50289f540bbc43b8fc864d9945e533ab8b4f
-- Migration 85397e54632458bd2ea7431494f6036680d2644001112ea02704e2fcd3fd5475
-- Migration 9489333b4e2ca837efc6eb17104d1ba2a2bdb467d1fad0705524dd5d312fee74
-- Migration 3335c9206a5da10c9cf861282e228bacdea90656578d51f0fe178b183d5c8c92
-- Migration 8a72f80bc9da39a1fe6373dfc7556e790a11db70997ab6b7ba8f164baa6be0f4
-- Migration 55b06efac48e312c8329ed306a82538db658f01aa6eb2aab1a91df6b854bb4d5
-- Migration 3152798f5de553484d8c870afb20919467e5f7a912211057391d83b0665314bf
PRAGMA application_id = 1399874674;
PRAGMA user_version = 29;
BEGIN TRANSACTION;
CREATE TABLE admin_log (
    id     INTEGER PRIMARY KEY,
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at     REAL    NOT NULL,
    admin  INTEGER REFERENCES players ON DELETE SET NULL,
    deed   TEXT    NOT NULL,
    player INTEGER NOT NULL,
    game   INTEGER
, puzzle_day TEXT) STRICT;
INSERT INTO "admin_log" VALUES(1,1456074443980800007,1767225600.0,1456074443980800012,'barred',1456074443980800014,NULL,NULL);
CREATE TABLE badges (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    badge  TEXT    NOT NULL,
    game   INTEGER NOT NULL,
    PRIMARY KEY (player, badge)
) STRICT, WITHOUT ROWID;
INSERT INTO "badges" VALUES(1456074443980800012,'daily',1);
INSERT INTO "badges" VALUES(1456074443980800012,'draw-three',5);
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
CREATE TABLE browser_keys (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    digest      BLOB    NOT NULL UNIQUE,
    is_link     INTEGER NOT NULL,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild       INTEGER REFERENCES servers ON DELETE CASCADE,
    server_name TEXT    NOT NULL,  -- as it was when the link was made
    is_puzzle   INTEGER,
    shown       INTEGER,  -- the game or puzzle that a link opens, or that the player last picked up
    expires_at  REAL    NOT NULL
) STRICT;
INSERT INTO "browser_keys" VALUES(1,X'9562912F030F3B87D20008388D8BD5FF81788AF17765EA1EF3407CDA6D6F542B',1,1456074443980800013,1456074443980800007,'Card club',0,8,1767226200.0);
CREATE TABLE daily_deals (
    day       TEXT NOT NULL,
    solitaire TEXT NOT NULL,
    cards     TEXT NOT NULL,
    solution  TEXT NOT NULL,
    PRIMARY KEY (day, solitaire)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_deals" VALUES('2026-01-01','freecell','7C KC 7H AH 5C 9C 8S 7D 5S 8H 6H TD 4D QH 3C 5H JC 2H QS 3D JS AS 6S KH 7S 6D 3H 4S 5D JH 3S TS QC 9H 8D KS 4H 6C 9S 2C AC 9D KD AD TC 2D 2S TH JD QD 4C 8C','4-a 4-f 6-f 1-b 1-f 8-c 8-f b-1 8-1x1 1-8x3 2-4x1 2-5x1 2-8x1 6-b 6-d 6-f 7-f a-5 1-a c-1 1-6x2 7-6x1 7-f 7-c 7-f 3-f 7-8x1 3-7x1 3-6x1 a-6 3-a 3-7x1 d-7 3-6x1 c-3 5-7x3 3-7x2 4-3x2 4-f 4-f 4-c 4-f 2-d 2-f a-f 5-f 1-f 5-7x1 5-3x1 5-f 5-f 7-f d-f 8-4x6 8-f 6-f 7-f 6-f b-f 1-f 7-f 2-f 8-f 4-f 6-f 6-f 7-f 4-f 7-f 4-f 6-1x3 6-f 1-f 7-f 7-f c-f 1-f 3-f 1-f 4-f 3-f 4-f 2-f 7-f 3-f 4-f 7-f');
INSERT INTO "daily_deals" VALUES('2026-01-01','klondike','AH 8S 6C 5S 8D AS 7H 4C 9S JC 2D 3C AC 7D QD KD TS 4D JS 9D 2H KH QH KC TC 8H 3D JH 6H JD QS 4S QC KS 9C 7C 4H 8C 7S AD 2C 5H 5C 6S 9H TD 2S 3H 5D 6D 3S TH','6-5x1 6-4x1 6-1x1 6-f 2-6x1 2-f draw draw draw w-7 w-7 4-7x2 draw draw draw w-2 4-2x1 4-2x1 draw draw w-3 draw w-4 draw w-7 draw draw w-f draw w-f draw draw draw draw w-1 draw w-2 draw w-f draw draw draw w-3 draw w-f 4-3x2 7-4x6 fs-3 7-3x1 7-5x1 draw w-5 draw draw draw draw w-7 draw w-2 3-2x7 3-f 6-f draw w-3 1-7x3 5-1x4 5-f 5-4x1 5-1x1 draw w-5 w-5 w-3 draw w-3 draw w-4 draw w-5 draw w-f 3-1x4 7-3x5 7-f 6-f 7-6x1 7-f 2-f 2-f 5-f 2-f 1-f 5-f 2-f 2-f 5-f 1-f 4-f 1-f 5-f 2-f 4-f 1-f 6-f 2-f 4-f 2-f 6-f 1-f 3-f 1-f 4-f 2-f 3-f 1-f 4-f 2-f 3-f 1-f 4-f 2-f 3-f 1-f 4-f 2-f 3-f 4-f');
CREATE TABLE daily_posts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild        INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel      INTEGER NOT NULL,
    made_at      REAL    NOT NULL,
    newest_until REAL    NOT NULL,
    redraw_at    REAL, day TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO "daily_posts" VALUES(1,1456074443980800007,1456074443980800010,1767225600.0,1767319200.0,1767232800.0,'2026-01-01');
CREATE TABLE daily_puzzles (
    day    TEXT PRIMARY KEY,
    puzzle TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_puzzles" VALUES('2026-01-01','{"columns": [["##", "##", "##", "##", "##", "7S", "TH", "9S", "8S", "7S", "2S"], ["##", "##", "##", "##", "6S", "9H", "8H", "7S", "6H"], ["##", "##", "##", "##", "AS", "5S", "7H"], ["##", "##", "##", "##", "##", "TS", "9S", "AS", "2H", "KS", "QS", "JS"], ["##", "##", "KH"], ["##", "##", "##", "3S", "2H", "AH", "6H"], ["##", "##", "##", "##", "TH", "QH", "KS", "QS", "6S"], ["##", "##", "AS", "5S", "4H", "JS"], ["##", "##", "4S", "2H", "KS"], ["##", "##", "##", "7H", "QS", "JS", "TH", "9H", "8H", "7H", "6H", "5H", "4H", "KH", "5S"]], "goal": "uncover", "column": 8, "moves": ["7-3x1", "8-7x1", "8-10x1", "8-3x1", "8-1x1"], "grade": 3}');
CREATE TABLE daily_times (
    day      TEXT    NOT NULL,
    variant  TEXT    NOT NULL,
    helped INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (day, variant, helped, seconds)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_times" VALUES('2026-01-01','freecell',0,40,1);
CREATE TABLE days (
    day         TEXT PRIMARY KEY,
    is_closed   INTEGER NOT NULL,
    is_seen_out INTEGER NOT NULL  -- the bot was running in its last hour
) STRICT, WITHOUT ROWID;
INSERT INTO "days" VALUES('2026-01-01',0,0);
CREATE TABLE entries (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    guild    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    variant  TEXT    NOT NULL,
    board    TEXT    NOT NULL,
    day      TEXT    NOT NULL,
    helped INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    void     INTEGER NOT NULL DEFAULT 0, second_board TEXT,
    PRIMARY KEY (game, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1456074443980800007,1456074443980800012,'freecell','daily','2026-01-01',0,40,87,1541,0,'freecell');
INSERT INTO "entries" VALUES(5,1456074443980800007,1456074443980800012,'klondike-3','klondike','2026-01-01',0,68,108,1983,0,NULL);
CREATE TABLE erased_tokens (
    token    INTEGER PRIMARY KEY,
    asked_at REAL NOT NULL
) STRICT;
INSERT INTO "erased_tokens" VALUES(7012219695220800391,1767225600.0);
CREATE TABLE erasures (
    player   INTEGER PRIMARY KEY,
    asked_at REAL NOT NULL,
    stage    TEXT NOT NULL
) STRICT;
INSERT INTO "erasures" VALUES(1456074443980800014,0.0,'files');
CREATE TABLE "games" (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild       INTEGER,
    solitaire   TEXT    NOT NULL,
    kind        TEXT    NOT NULL,
    day         TEXT,
    race   INTEGER,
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
    plan        TEXT    NOT NULL,
    way_back    INTEGER NOT NULL DEFAULT 0
, ahead INTEGER NOT NULL DEFAULT 0, uncounted INTEGER NOT NULL DEFAULT 0, channel INTEGER, helped INTEGER NOT NULL DEFAULT 0, late INTEGER NOT NULL DEFAULT 0, rescue_failed INTEGER NOT NULL DEFAULT 0, progress INTEGER, line_turns_ago INTEGER NOT NULL DEFAULT 0, lost_turns_ago INTEGER) STRICT;
INSERT INTO "games" VALUES(1,1456074443980800012,1456074443980800007,'freecell','daily','2026-01-01',NULL,1767319200.0,0,'freecell',0,1,0,'7C KC 7H AH 5C 9C 8S 7D 5S 8H 6H TD 4D QH 3C 5H JC 2H QS 3D JS AS 6S KH 7S 6D 3H 4S 5D JH 3S TS QC 9H 8D KS 4H 6C 9S 2C AC 9D KD AD TC 2D 2S TH JD QD 4C 8C',-411320881871625075,NULL,0,0,1767225600.0,'|/|/|/|/|/|/|/|;;;;- - - -;13 13 13 13;',1767225600.0,'move',40,'[[["moved", 0, "QH JC TH", ["6", "1", ""], []], ["went-home", 0, "9C TH TC JH TD JC JS QH JD QD QC KC QS KS KH KD", null, []]], {"fc": 5, "fd": 4, "fh": 4, "fs": 3}, []]','won',40,87,40,0,0,0,0,0,0.0,'','',0,0,0,NULL,0,0,0,100,0,NULL);
INSERT INTO "games" VALUES(2,1456074443980800013,1456074443980800007,'klondike','ordinary',NULL,NULL,NULL,1,'klondike-3',0,1,0,'QD QC KC 3C 4C 2C KD 5C 4D JD JS 6H QS 6D 2D 9C TD JC 8C 6C 8S 4S 5D QH 7S 9D KS 7C 6S 4H AC 8H AH 9S TC 2S 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH',8483448206847744301,2,1,0,1767225600.0,'|/|/|/|/|/|/|;;;;;13 13 13 13;',1767225600.0,'move',85,'[[["moved", 0, "9H", ["w", "f", ""], []], ["went-home", 0, "TH JC JH QC JS QH QS KH QD KS KD KC", null, []]], {"fc": 3, "fd": 2, "fh": 5, "fs": 3}, []]','won',85,112,85,0,0,0,0,0,0.0,'','',0,0,0,NULL,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(3,1456074443980800012,1456074443980800007,'klondike','challenge',NULL,1,NULL,1,'klondike-3',0,1,0,'QD QC KC 3C 4C 2C KD 5C 4D JD JS 6H QS 6D 2D 9C TD JC 8C 6C 8S 4S 5D QH 7S 9D KS 7C 6S 4H AC 8H AH 9S TC 2S 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH',8483448206847744301,2,0,0,1767225600.0,'|7C/2C|KS/4C JS|9D/3C JD 2D|7S/KC 4D 6D JC|QH/QC 5C QS TD 6C|5D/QD KD 6H 9C 8C 8S|4S;6S 4H AC 8H AH 9S TC 2S 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH;;;;0 0 0 0;',1767225600.0,NULL,0,'[[], {}, []]',NULL,0,0,0,0,0,0,0,0,0.0,'','',0,0,0,NULL,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(4,1456074443980800013,1456074443980800007,'klondike','duel',NULL,2,1767227400.0,0,'klondike-3',0,1,0,'QD 9D 5D KH 4S 4D JS TD 7H QC KD 8C 8S 6H 2D 6C 2S TS 6D 4C QS AC 6S 3C AS TH 9S 3S JH 3H QH AD 7S 2C 7D TC AH 8H 5C KS 5S 3D 9C KC 2H 4H 9H JD 5H 8D 7C JC',1797995388631655873,NULL,0,0,1767225600.0,'|3S/4D|9S/4S KD|TH/KH QC|2D/5D 7H 6H TS|3C/9D TD 8S 2S 4C|6S/QD JS 8C 6C 6D|QS;JH 3H QH AD 7S 2C 7D TC AH 8H 5C KS 5S 3D 9C KC 2H 4H 9H JD 5H 8D 7C JC;;;;1 0 0 1;',1767225600.0,'auto',0,'[[["went-home", 0, "AS AC", null, []], ["turned-over", 0, "2D QS", null, []]], {"fc": 1, "fs": 1}, ["4", "7"]]',NULL,1,0,0,0,0,0,0,0,0.0,'draw draw w-f 5-f draw w-f draw draw draw draw w-6 w-7 5-7x1 w-7 2-3x1 draw draw draw draw draw w-5 w-3 draw draw w-f 2-5x1 w-2 draw w-3 5-3x3 6-5x2 6-f 6-f 5-6x3 draw draw draw w-2 w-f 4-1x1 w-4 6-7x4 draw draw draw w-f w-6 draw w-2 w-6 3-2x7 7-3x8 1-2x2 3-1x9 w-3 w-7 1-f 2-7x3 2-f 2-f 7-2x5 7-f 5-1x1 w-5 w-4 w-7 w-6 w-f 2-f 2-f 3-f 2-f 3-f 1-f 2-f 1-f 1-f 2-f 2-f 6-f 2-f 7-f 1-f 6-f 2-f 7-f 1-f 6-f 2-f 6-2x1 6-f 1-f 2-f 4-f 1-f 2-f 4-f 4-f 7-f 1-f 2-f 4-f 7-f 1-f 2-f 5-f','',0,0,2,NULL,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(5,1456074443980800012,1456074443980800007,'klondike','duel',NULL,2,1767227400.0,0,'klondike-3',0,1,0,'QD 9D 5D KH 4S 4D JS TD 7H QC KD 8C 8S 6H 2D 6C 2S TS 6D 4C QS AC 6S 3C AS TH 9S 3S JH 3H QH AD 7S 2C 7D TC AH 8H 5C KS 5S 3D 9C KC 2H 4H 9H JD 5H 8D 7C JC',1797995388631655873,NULL,0,0,1767225600.0,'|/|/|/|/|/|/|;;;;;13 13 13 13;',1767225600.0,'move',68,'[[["moved", 0, "TD", ["6", "2", "JC"], []], ["turned-over", 0, "9D KH QD", null, []], ["went-home", 0, "9D TS TD TC JD JC JH QC JS QS QH KH QD KD KC KS", null, []]], {"fc": 4, "fd": 5, "fh": 3, "fs": 4}, []]','won',69,108,68,0,0,0,0,0,0.0,'','',0,0,0,NULL,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(6,1456074443980800013,1456074443980800007,'klondike','together',NULL,NULL,NULL,1,'klondike-3',0,1,0,'3S QD 2S 8H 4D QH AS JS AD 9H 7S TS 2H 5C 2C 4H TD 5S 6H JD KS QC TH TC KC JH KH 9D 4C JC 3C 8S 4S 5H 2D 7C 9C 6S 3H AH 8C 5D 6D 9S 7H 3D 7D KD AC 8D 6C QS',-1964623250490055553,NULL,0,0,1767225600.0,'|9D/QH|KH/4D 7S|JH/8H 9H 2C|KC/2S AD 5C 5S|TC/QD JS 2H TD JD|TH/3S AS TS 4H 6H KS|QC;8S 4S 5H 2D 7C 9C 6S 3H AH 8C 5D 6D 9S 7H 3D 7D KD AC 8D 6C QS;;4C JC 3C;;0 0 0 0;',1767225600.0,'move',1,'[[["drew", 1, "3C", null, []]], {"w": 1}, []]',NULL,1,1,1,0,0,0,0,0,0.0,'','',0,0,0,1456074443980800010,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(7,1456074443980800013,1456074443980800007,'spider','ordinary',NULL,NULL,NULL,1,'spider-1',0,1,0,'3S 5S JS KS 5S 5S KS KS 8S JS AS 8S 6S 6S TS 8S 4S JS QS 4S KS 2S TS 8S AS 7S 2S AS 9S 8S 7S 9S 8S JS 4S 2S 6S TS 8S 2S 3S 9S 7S 4S 8S TS AS JS 4S 7S QS QS 7S 3S QS 9S 2S QS 3S AS 4S KS 6S TS 9S 9S JS 4S 5S 6S AS JS 6S 3S JS TS AS QS 2S 9S 3S 7S 5S 9S KS 5S TS QS 7S 6S TS KS QS 7S 3S 2S KS 5S 3S 2S 4S 5S 6S AS',3998770601710639934,1,1,0,1767225600.0,'3S AS KS 7S 3S|8S QS/KS 6S 8S JS 9S|JS QS/KS 4S 2S 6S 7S|QS 4S/JS 4S 8S 2S 4S|3S TS/5S 8S 2S 9S|TS 9S/JS 6S TS 8S|AS 2S/5S TS AS 4S|4S 3S/5S 8S 7S 2S|7S AS/KS JS AS TS|QS KS/8S QS 9S 8S|7S 6S;9S 4S AS 3S 9S JS 5S 6S JS 6S JS QS 3S 9S TS AS 2S 9S 7S 5S KS QS TS 7S 5S TS 7S 6S KS QS 3S 5S 4S AS 2S KS 3S 2S 5S 6S;;;;;',1767225600.0,'resign',1,'[[["dealt", 0, "", null, []]], {"1": 1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 1, "8": 1, "9": 1, "10": 1}, []]','resigned',2,1,1,0,0,0,0,0,0.0,'','',0,0,0,NULL,0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES(8,1456074443980800013,1456074443980800007,'spider','ordinary',NULL,NULL,NULL,1,'spider-2',0,1,0,'KS 8S 5S 4H 4S 9H KH 9S 2S KS 9S 4S 8H 5H 6S 6S JS 5H 9H 3S 7S 7S 7H KS KS AH TS 8H 2H AH 2H JH 5S 2S QS TS TH AS 7S QH 2H AH 6H QS 9S 2S 2H TH JS QH 5S 3S 3H 4H 8S 4S KH 6H 9S JS QS JH TH 3S 8H 6S QS 7H 9H 3H 6H AS 8H 7S QH 7H QH AS 4S 3H 2S 5H 3S JH 8S KH 6H TH 4H TS 7H 3H 9H JH JS KH AH 5H TS 8S 5S 4H 6S AS',2088460381247524603,617,1,0,1767225600.0,'KS 9S 7S 2H 2H|9S/4H 5H KS|2S/KH JS TS TH 6H|5S/KS 3S AH QH QS|4H/8S 4S 7S|JH TH/5S 8H 7H 5S|2H AH/4S 6S KS QS|JS/9H 6S AH TS|QH/9S 5H 8H AS|3S 2S/2S 9H 2H 7S|3H;8S 6H QS 3S 4S KH 9S JS JH TH 8H 7H 6H 7S 6S QS 9H 3H AS 8H QH AS 2S JH 7H QH 4S 3H 5H 3S 8S TH 7H JH KH 6H 4H TS 3H 9H JS 5H 5S AS KH AH TS 8S 4H 6S;;;;;',1767225600.0,'undo',3,'[[["undid-restart", 0, "", null, []]], {"2": 1, "5": 2, "6": 1, "9": 1}, []]',NULL,8,11,5,3,1,1,0,0,0.0,'6-10x2 5-8x2 9-4x2 9-4x1 5-9x1 4-5x3 10-4x3 5-6x4 10-5x1 5-1x2 8-5x3 8-7x1 8-10x1 3-8x1 8-1x2 8-5x1 6-1x4 1-7x9 9-8x1 9-5x1 9-3x1 8-5x1 4-3x4 2-8x1 7-4x11 7-2x1 4-7x12 7-5x1 7-6x1 6-5x2 3-6x6 3-7x1 9-3x1 4-9x1 4-1x1 4-5x1 8-5x1 5-8x6 5-4x5 6-4x7 10-5x2 6-10x1 10-7x2 8-7x6 3-8x2 3-2x1 4-3x12 2-3x3 8-3x2 2-8x1 2-8x1 7-2x6 deal 8-3x1 9-6x2 10-6x1 4-5x1 3-4x2 10-5x1 1-7x1 2-9x1 2-7x6 6-2x4 7-3x7 5-6x3 8-9x2 7-8x1 7-2x2 1-10x2 deal 3-2x1 10-7x1 9-3x1 9-2x2 8-2x1 10-2x2 6-2x1 5-4x1 6-4x4 1-8x1 1-3x1 1-6x1 1-10x1 2-1x1 4-2x6 8-10x1 deal 3-10x1 9-5x2 10-7x2 5-10x3 4-1x1 5-8x2 7-5x3 7-1x3 1-7x5 10-7x3 10-9x1 deal 10-2x1 10-8x1 2-4x2 9-7x1 2-1x7 7-5x10 3-9x1 3-5x1 6-9x1 9-4x3 1-8x8 4-6x6 8-4x10 6-2x7 5-3x12 5-4x1 5-7x1 3-9x11 8-10x3 deal 9-2x1 6-9x1 9-5x12 10-6x1 10-2x3 6-8x2 7-1x1 8-1x4 3-1x1 2-3x12 7-5x1 4-5x2 5-1x4','',0,0,0,NULL,1,0,0,NULL,0,NULL);
CREATE TABLE members (
    guild      INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    gone       INTEGER NOT NULL DEFAULT 0,
    checked_at REAL    NOT NULL DEFAULT 0,  -- when Discord was last asked about them
    PRIMARY KEY (guild, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800007,1456074443980800012,'Ann',0,1767225600.0);
INSERT INTO "members" VALUES(1456074443980800007,1456074443980800013,'Bob',0,1767225600.0);
CREATE TABLE movers (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    moves  INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "movers" VALUES(6,1456074443980800012,1,1);
CREATE TABLE named (
    post   INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, is_left_out INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (post, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "named" VALUES(2,1456074443980800013,0);
INSERT INTO "named" VALUES(3,1456074443980800013,0);
INSERT INTO "named" VALUES(4,1456074443980800012,0);
INSERT INTO "named" VALUES(4,1456074443980800013,0);
INSERT INTO "named" VALUES(5,1456074443980800012,0);
INSERT INTO "named" VALUES(6,1456074443980800013,0);
INSERT INTO "named" VALUES(7,1456074443980800012,0);
CREATE TABLE news (
    id      INTEGER PRIMARY KEY,
    guild   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game    INTEGER REFERENCES games ON DELETE CASCADE,
    day     TEXT    NOT NULL,
    feat    TEXT    NOT NULL,
    about   TEXT    NOT NULL,
    figure  INTEGER NOT NULL,
    told_on TEXT
) STRICT;
INSERT INTO "news" VALUES(1,1456074443980800007,1456074443980800012,NULL,'2026-01-01','first-puzzle','',0,'2026-01-01');
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "notes" VALUES('commands of 1456074443980800000','c4149c4d8fabe3b2a25f64c0b5b8818a97f187ba8a668e3a0e83b8d2d0c3533a');
CREATE TABLE openings (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    daily  TEXT NOT NULL,
    game   INTEGER REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (guild, day, player, daily)
) STRICT, WITHOUT ROWID;
INSERT INTO "openings" VALUES(1456074443980800007,'2026-01-01',1456074443980800012,'freecell',1);
INSERT INTO "openings" VALUES(1456074443980800007,'2026-01-01',1456074443980800012,'puzzle',NULL);
CREATE TABLE pings (
    player   INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    at       REAL NOT NULL,
    PRIMARY KEY (player, opponent)
) STRICT, WITHOUT ROWID;
INSERT INTO "pings" VALUES(1456074443980800013,1456074443980800133,1767225600.0);
CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    name          TEXT    NOT NULL,
    solvable_only INTEGER NOT NULL DEFAULT 1,
    relaxed       INTEGER NOT NULL DEFAULT 0,
    auto_move     INTEGER NOT NULL DEFAULT 1,
    text_mode     INTEGER NOT NULL DEFAULT 0,
    coach         INTEGER NOT NULL DEFAULT 0
, named_in_post INTEGER NOT NULL DEFAULT 1, reminder INTEGER NOT NULL DEFAULT 0, remind_at REAL NOT NULL DEFAULT 0, dm_refused INTEGER NOT NULL DEFAULT 0, accepts_duels INTEGER NOT NULL DEFAULT 1, language TEXT, locale TEXT, token INTEGER) STRICT;
INSERT INTO "players" VALUES(1456074443980800012,'Ann',1,0,1,0,1,1,0,0.0,0,1,NULL,'en-US',-2079745720616818483);
INSERT INTO "players" VALUES(1456074443980800013,'Bob',1,0,1,0,0,1,0,0.0,0,1,NULL,'en-US',8921006352139673743);
CREATE TABLE "posts" (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    kind          TEXT    NOT NULL,
    key           TEXT    NOT NULL,  -- the fields of its subject, as JSON
    is_own        INTEGER NOT NULL,  -- it is deleted if someone whom it names is erased
    state         TEXT    NOT NULL DEFAULT 'pending',
    channel       INTEGER NOT NULL,
    guild         INTEGER REFERENCES servers ON DELETE CASCADE,
    message       INTEGER UNIQUE,
    player        INTEGER REFERENCES players ON DELETE SET NULL,  -- who asked for it
    language      TEXT,              -- used outside a server
    posted_at     REAL    NOT NULL,
    version       INTEGER NOT NULL DEFAULT 1,
    shown         INTEGER NOT NULL DEFAULT 0,
    waiting_since REAL    NOT NULL DEFAULT 0,
    wait          REAL    NOT NULL DEFAULT 0,  -- seconds until the next try
    tries         INTEGER NOT NULL DEFAULT 0,
    first_try_at  REAL,
    refused       INTEGER NOT NULL DEFAULT 0,
    CHECK (state IN ('pending', 'live', 'withdrawn', 'gone'))
) STRICT;
INSERT INTO "posts" VALUES(1,'daily-post','{"daily_post":1}',0,'pending',1456074443980800010,1456074443980800007,NULL,NULL,NULL,1767225600.0,12,0,0.0,0.0,0,NULL,0);
INSERT INTO "posts" VALUES(2,'race','{"race":1}',0,'live',1456074443980800010,1456074443980800007,1456074443980800039,1456074443980800013,'en',1767225600.0,5,1,1767225600.0,5.0,0,NULL,0);
INSERT INTO "posts" VALUES(3,'replay','{"game":2}',1,'live',1456074443980800010,1456074443980800007,1456074443980800049,1456074443980800013,'en',1767225600.0,1,1,1767225600.0,5.0,0,NULL,0);
INSERT INTO "posts" VALUES(4,'race','{"race":2}',0,'live',1456074443980800010,1456074443980800007,1456074443980800052,1456074443980800012,'en',1767225600.0,8,1,1767225600.0,5.0,0,NULL,0);
INSERT INTO "posts" VALUES(5,'shared-table','{"game":6}',0,'live',1456074443980800010,1456074443980800007,1456074443980800065,1456074443980800013,'en',1767225600.0,3,2,1767225600.0,2.0,0,NULL,0);
INSERT INTO "posts" VALUES(6,'race','{"race":3}',0,'live',1456074443980800010,1456074443980800007,1456074443980800135,1456074443980800013,'en',1767225600.0,2,1,1767225600.0,5.0,0,NULL,0);
INSERT INTO "posts" VALUES(7,'race','{"race":4}',0,'live',1456074443980800010,1456074443980800007,1456074443980800149,1456074443980800012,'en',1767225600.0,5,1,1767225600.0,5.0,0,NULL,0);
INSERT INTO "posts" VALUES(8,'race','{"race":5}',0,'withdrawn',1456074443980800010,1456074443980800007,1456074443980800156,NULL,'en',1767225600.0,3,1,1767225600.0,5.0,0,NULL,0);
CREATE TABLE practice_days (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    TEXT    NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (guild, day, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "practice_days" VALUES(1456074443980800007,'2026-01-01',1456074443980800013);
CREATE TABLE puzzle_entries (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    TEXT    NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    tries  INTEGER NOT NULL,
    points INTEGER NOT NULL,
    void   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, day, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_entries" VALUES(1456074443980800007,'2026-01-01',1456074443980800012,1,600,0);
CREATE TABLE puzzle_records (
    player    INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    finished  INTEGER NOT NULL DEFAULT 0,
    solved    INTEGER NOT NULL DEFAULT 0,
    first_try INTEGER NOT NULL DEFAULT 0,
    lessons   INTEGER NOT NULL DEFAULT 0
, rating INTEGER NOT NULL DEFAULT 100) STRICT;
INSERT INTO "puzzle_records" VALUES(1456074443980800012,0,0,0,0,100);
INSERT INTO "puzzle_records" VALUES(1456074443980800013,1,1,1,0,130);
CREATE TABLE puzzles (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    series    TEXT    NOT NULL,
    day       TEXT    CHECK ((day IS NOT NULL) = (series = 'daily')),
    lesson    INTEGER CHECK ((lesson IS NOT NULL) = (series = 'lesson')),
    variant   TEXT    NOT NULL,
    puzzle    TEXT    NOT NULL,
    revision  INTEGER NOT NULL DEFAULT 0,
    moves     TEXT    NOT NULL DEFAULT '',
    tries     INTEGER NOT NULL DEFAULT 0,
    took_back INTEGER NOT NULL DEFAULT 0,
    ending    TEXT
) STRICT;
INSERT INTO "puzzles" VALUES(1,1456074443980800012,'daily','2026-01-01',NULL,'spider-2','{"columns": [["##", "##", "##", "##", "##", "7S", "TH", "9S", "8S", "7S", "2S"], ["##", "##", "##", "##", "6S", "9H", "8H", "7S", "6H"], ["##", "##", "##", "##", "AS", "5S", "7H"], ["##", "##", "##", "##", "##", "TS", "9S", "AS", "2H", "KS", "QS", "JS"], ["##", "##", "KH"], ["##", "##", "##", "3S", "2H", "AH", "6H"], ["##", "##", "##", "##", "TH", "QH", "KS", "QS", "6S"], ["##", "##", "AS", "5S", "4H", "JS"], ["##", "##", "4S", "2H", "KS"], ["##", "##", "##", "7H", "QS", "JS", "TH", "9H", "8H", "7H", "6H", "5H", "4H", "KH", "5S"]], "goal": "uncover", "column": 8, "moves": ["7-3x1", "8-7x1", "8-10x1", "8-3x1", "8-1x1"], "grade": 3}',5,'7-3x1 8-7x1 8-10x1 8-3x1 8-1x1',1,0,'solved');
INSERT INTO "puzzles" VALUES(2,1456074443980800013,'level',NULL,NULL,'spider-1','{"columns": [["##", "##", "##", "7S", "2S"], ["##", "##", "##", "##", "9S", "JS", "QS"], ["##", "##", "##", "##", "7S", "6S", "TS"], ["##", "##", "##", "##", "##", "7S", "6S", "5S", "4S", "3S", "2S", "3S"], ["##", "##", "##", "##", "4S", "KS", "QS", "JS", "8S"], ["##", "##", "2S", "AS", "5S"], ["##", "##", "JS", "TS", "9S", "8S", "7S", "5S"], ["##", "##", "##", "##", "QS", "JS", "4S", "9S"], ["##", "##", "##", "##", "2S", "AS", "5S"], ["##", "##", "##", "##", "4S", "5S"]], "goal": "uncover", "column": 10, "moves": ["5-8x1", "3-5x1", "10-3x1", "10-3x1"], "grade": 1}',4,'5-8x1 3-5x1 10-3x1 10-3x1',1,0,'solved');
CREATE TABLE racers (
    id       INTEGER PRIMARY KEY,
    race     INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game     INTEGER REFERENCES games ON DELETE SET NULL,
    outcome  TEXT,
    progress INTEGER NOT NULL,  -- the furthest that it has come, out of 100
    unplaced   INTEGER NOT NULL,  -- help has left it nothing, so it takes no place
    helped INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    moves    INTEGER NOT NULL, is_sealed INTEGER NOT NULL DEFAULT 0, is_lost INTEGER NOT NULL DEFAULT 0, is_before_a_loss INTEGER NOT NULL DEFAULT 0,
    UNIQUE (race, player)
) STRICT;
INSERT INTO "racers" VALUES(1,1,1456074443980800013,2,'won',100,0,0,85,112,0,0,0);
INSERT INTO "racers" VALUES(2,1,1456074443980800012,3,NULL,0,0,0,0,0,0,0,0);
INSERT INTO "racers" VALUES(3,2,1456074443980800013,4,NULL,0,0,0,0,0,1,0,0);
INSERT INTO "racers" VALUES(4,2,1456074443980800012,5,'won',100,0,0,68,108,0,0,0);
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
, invited_until REAL, channel INTEGER, called_off TEXT) STRICT;
INSERT INTO "races" VALUES(1,'challenge',1456074443980800007,1456074443980800013,NULL,2,'klondike-3',0,1,'QD QC KC 3C 4C 2C KD 5C 4D JD JS 6H QS 6D 2D 9C TD JC 8C 6C 8S 4S 5D QH 7S 9D KS 7C 6S 4H AC 8H AH 9S TC 2S 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH',2,0,'',NULL,NULL,'open',NULL,NULL,NULL,NULL);
INSERT INTO "races" VALUES(2,'duel',1456074443980800007,1456074443980800012,1456074443980800013,NULL,'klondike-3',0,1,'QD 9D 5D KH 4S 4D JS TD 7H QC KD 8C 8S 6H 2D 6C 2S TS 6D 4C QS AC 6S 3C AS TH 9S 3S JH 3H QH AD 7S 2C 7D TC AH 8H 5C KS 5S 3D 9C KC 2H 4H 9H JD 5H 8D 7C JC',NULL,0,'4-f 7-f draw draw w-f 5-f draw w-f draw draw draw draw w-6 w-7 5-7x1 w-7 2-3x1 draw draw draw draw draw w-5 w-3 draw draw w-f 2-5x1 w-2 draw w-3 5-3x3 6-5x2 6-f 6-f 5-6x3 draw draw draw w-2 w-f 4-1x1 w-4 6-7x4 draw draw draw w-f w-6 draw w-2 w-6 3-2x7 7-3x8 1-2x2 3-1x9 w-3 w-7 1-f 2-7x3 2-f 2-f 7-2x5 7-f 5-1x1 w-5 w-4 w-7 w-6 w-f 2-f 2-f 3-f 2-f 3-f 1-f 2-f 1-f 1-f 2-f 2-f 6-f 2-f 7-f 1-f 6-f 2-f 7-f 1-f 6-f 2-f 6-2x1 6-f 1-f 2-f 4-f 1-f 2-f 4-f 4-f 7-f 1-f 2-f 4-f 7-f 1-f 2-f 5-f',30,1767227400.0,'open',NULL,0.0,1456074443980800010,NULL);
INSERT INTO "races" VALUES(3,'duel',1456074443980800007,1456074443980800013,1456074443980800133,NULL,'freecell',0,1,'JH 5C 3D 9S QC AC 8D 2D 6D AH 9H 5D 3C 4S 8H 6H 5H TC TS 5S 7C 6S 4D 7H 6C KS QH 9C 2H JD 3H QS 2S 8S 4H 4C QD 7D TD 3S KD TH JC 8C KC KH 9D AD AS 7S 2C JS',NULL,0,'1-f 8-f 1-a 1-f 8-f 8-6x1 8-b 8-2x1 8-f 6-8x2 6-c 6-8x1 6-d 6-f 6-f 3-f 5-6x1 5-6x1 4-6x1 4-7x1 c-7 1-7x1 4-1x1 4-c 4-f d-f 2-d 2-f 2-6x1 2-f c-6 4-7x1 4-f 2-4x1 2-8x1 2-f 5-f 5-c 5-f 1-f 2-f 7-2x1 7-f c-f 2-c a-2 5-2x1 7-8x3 7-3x1 7-f 3-5x2 3-f 1-f d-f b-f 3-4x1 3-f 3-a 3-f 7-f 7-f c-f 1-f 8-f 7-f 8-f 6-f 8-f 5-f a-f 6-f 6-f 8-f 1-f 5-f 4-f 8-f 2-f 6-f 6-f 8-f 2-f 4-f 8-f',30,1767312000.0,'open',NULL,1767312000.0,1456074443980800010,NULL);
INSERT INTO "races" VALUES(4,'race',1456074443980800007,1456074443980800012,NULL,NULL,'freecell',0,1,'JS 5C 9S 6C 6S TC AH QC TH JD 8S 8D 7S QS 9H 3S 4D 7C 5H AC 3C 2C JH 3H 8C 7D QH 6H QD TS 5S AD KC JC 2D 8H 3D 5D 2H 9D KS KH 6D 2S AS 9C 7H 4S KD TD 4H 4C',NULL,0,'5-f 4-a 4-f 4-6x1 6-2x2 8-6x1 8-b 8-f 8-6x1 8-f 8-1x1 7-8x1 7-c 3-7x1 7-4x2 7-1x1 7-d 7-f c-f 6-f 6-f 4-f 3-7x1 3-f 4-f 5-f a-6 3-a 3-f 4-f 4-f 8-f 2-f d-f 1-8x3 4-2x1 6-4x2 6-8x1 6-f 5-1x1 5-f 4-f 5-2x1 5-f 2-f 3-f 3-f 2-3x3 1-5x2 8-f 1-c 1-d 1-f 4-f 7-f 1-f 1-f 6-f 8-f a-f 2-f 2-5x1 2-f 3-f b-f 2-a 2-b 2-f 4-f a-f d-f 3-f 3-f 6-f 5-f b-f 5-f 5-f 8-f 8-f c-f',30,1767227400.0,'open',NULL,NULL,1456074443980800010,NULL);
CREATE TABLE recent_games (
    id      INTEGER PRIMARY KEY,
    game    INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    started INTEGER NOT NULL,
    size    INTEGER NOT NULL  -- its turns or its moves, whichever are more
) STRICT;
INSERT INTO "recent_games" VALUES(1,1,1456074443980800012,1,87);
INSERT INTO "recent_games" VALUES(2,2,1456074443980800013,1,112);
INSERT INTO "recent_games" VALUES(3,5,1456074443980800012,1,108);
INSERT INTO "recent_games" VALUES(4,7,1456074443980800013,1,2);
CREATE TABLE records (
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    variant      TEXT    NOT NULL,
    played     INTEGER NOT NULL,
    won          INTEGER NOT NULL,
    paid_wins    INTEGER NOT NULL,
    clean_wins   INTEGER NOT NULL,
    in_a_row          INTEGER NOT NULL,
    most_in_a_row     INTEGER NOT NULL,
    best_seconds INTEGER,
    fewest_moves INTEGER,
    fewest_undos INTEGER,
    best_points  INTEGER,
    PRIMARY KEY (player, variant)
) STRICT, WITHOUT ROWID;
INSERT INTO "records" VALUES(1456074443980800012,'freecell',1,1,1,1,1,1,40,87,0,1541);
INSERT INTO "records" VALUES(1456074443980800012,'klondike-3',1,1,1,1,1,1,68,108,0,1983);
INSERT INTO "records" VALUES(1456074443980800013,'klondike-3',1,1,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES(1456074443980800013,'spider-1',1,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES(1456074443980800013,'spider-2',1,0,0,0,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE results (
    id       INTEGER PRIMARY KEY,
    game     INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    variant  TEXT    NOT NULL,
    board    TEXT    NOT NULL,
    day      TEXT    NOT NULL,
    won      INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    undos    INTEGER NOT NULL,
    points   INTEGER NOT NULL
, late INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "results" VALUES(1,1,1456074443980800012,'freecell','daily','2026-01-01',1,0,40,87,0,1541,0);
INSERT INTO "results" VALUES(2,2,1456074443980800013,'klondike-3','klondike','2026-01-01',1,0,85,112,0,0,0);
INSERT INTO "results" VALUES(3,5,1456074443980800012,'klondike-3','klondike','2026-01-01',1,0,68,108,0,1983,0);
INSERT INTO "results" VALUES(4,7,1456074443980800013,'spider-1','spider','2026-01-01',0,0,1,1,0,0,0);
CREATE TABLE reviews (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    view     TEXT NOT NULL,
    findings TEXT NOT NULL,
    accuracy REAL,
    PRIMARY KEY (game, view)
) STRICT;
INSERT INTO "reviews" VALUES(2,'every-card','{"last_won": 112, "line": "5-2x1 5-2x1 5-1x1 7-6x1 7-3x1 draw draw draw draw draw w-3 w-f w-6 draw draw w-f w-7 draw draw draw draw draw w-5 w-f draw w-5 draw draw w-2 w-1 draw draw draw w-f w-1 w-3 6-3x3 6-7x1 draw w-2 w-f 5-f 3-f 1-f 5-f 3-f 1-f 3-7x1 3-f 4-f 4-f draw draw w-2 w-f w-f 5-f 7-f 1-f 7-3x1 7-f 3-7x2 3-f 7-3x3 7-6x1 7-f 1-2x1 2-1x7 2-f 7-2x1 1-6x2 1-f draw draw draw w-f w-4 3-4x4 6-3x4 6-2x1 4-2x6 4-f 3-7x5 3-f 6-f 2-f 2-f 7-f 2-f 7-f 2-f w-f 7-f 7-f 2-f 2-f draw w-2 w-3 w-f 1-f 1-f 2-f 6-f 7-f 1-f 2-f 3-f 7-f 1-f 2-f 5-f", "first_lost": null, "hint_agreed": false}',NULL);
INSERT INTO "reviews" VALUES(7,'win-chance','{"choices": [{"start": 0, "end": 1, "before": 0.980552706445125, "after": 0.951086982742256, "own": true, "foreseen": false}, {"start": 1, "end": 1, "before": 0.9486940894635953, "after": 0.9486940894635953, "own": true, "foreseen": false}], "mistakes": []}',NULL);
CREATE TABLE role_holders (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role   INTEGER NOT NULL,
    player INTEGER NOT NULL,
    has_role INTEGER, answered TEXT, refusal INTEGER,
    PRIMARY KEY (guild, role, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "role_holders" VALUES(1456074443980800007,1,1456074443980800012,1,'give',NULL);
CREATE TABLE servers (
    id        INTEGER PRIMARY KEY,
    left_at   REAL,
    channel   INTEGER,
    admin     INTEGER REFERENCES players ON DELETE SET NULL,  -- who picked the channel
    trouble   TEXT                                            -- why announcements stopped
, hour INTEGER, check_at REAL, played_on TEXT NOT NULL DEFAULT '0001-01-01', greeted INTEGER NOT NULL DEFAULT 0, champion_role INTEGER, role_due REAL, language TEXT, role_tries INTEGER NOT NULL DEFAULT 0, zone TEXT) STRICT;
INSERT INTO "servers" VALUES(1456074443980800007,NULL,1456074443980800010,NULL,NULL,NULL,1767319200.0,'2026-01-01',1,NULL,NULL,'fr',0,NULL);
CREATE TABLE solved_daily_puzzles (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day    TEXT    NOT NULL, tries INTEGER,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;
INSERT INTO "solved_daily_puzzles" VALUES(1456074443980800012,'2026-01-01',1);
CREATE TABLE spent_dailies (
    player    INTEGER NOT NULL,
    day       TEXT    NOT NULL,
    daily TEXT    NOT NULL,
    PRIMARY KEY (player, day, daily)
) STRICT, WITHOUT ROWID;
INSERT INTO "spent_dailies" VALUES(1456074443980800014,'2026-01-01','klondike');
CREATE TABLE spent_posts (
    player    INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    posted_at REAL    NOT NULL
) STRICT;
INSERT INTO "spent_posts" VALUES(1456074443980800014,1456074443980800010,1767225600.0);
CREATE TABLE spent_races (
    race   INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (race, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "spent_races" VALUES(4,1456074443980800014);
CREATE TABLE totals (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    board  TEXT    NOT NULL,
    span   TEXT    NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (player, guild, board, span)
) STRICT, WITHOUT ROWID;
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'daily','all',2141);
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'daily','month 2026-01-01',2141);
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'daily','week 2025-12-29',2141);
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'freecell','all',1541);
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'freecell','month 2026-01-01',1541);
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'freecell','week 2025-12-29',1541);
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'klondike','all',1983);
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'klondike','month 2026-01-01',1983);
INSERT INTO "totals" VALUES(1456074443980800012,1456074443980800007,'klondike','week 2025-12-29',1983);
CREATE TABLE touched (
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    solitaire TEXT    NOT NULL,
    game      INTEGER NOT NULL,
    PRIMARY KEY (player, solitaire)
) STRICT, WITHOUT ROWID;
INSERT INTO "touched" VALUES(1456074443980800012,'freecell',1);
INSERT INTO "touched" VALUES(1456074443980800012,'klondike',5);
INSERT INTO "touched" VALUES(1456074443980800013,'klondike',4);
INSERT INTO "touched" VALUES(1456074443980800013,'spider',8);
CREATE TABLE trail (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    depth    INTEGER NOT NULL,
    position TEXT    NOT NULL, act TEXT NOT NULL DEFAULT 'restart', moves TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (game, depth)
) STRICT, WITHOUT ROWID;
INSERT INTO "trail" VALUES(6,0,'|9D/QH|KH/4D 7S|JH/8H 9H 2C|KC/2S AD 5C 5S|TC/QD JS 2H TD JD|TH/3S AS TS 4H 6H KS|QC;4C JC 3C 8S 4S 5H 2D 7C 9C 6S 3H AH 8C 5D 6D 9S 7H 3D 7D KD AC 8D 6C QS;;;;0 0 0 0;','move','draw');
INSERT INTO "trail" VALUES(8,0,'KS 9S 7S 2H 2H|9S/4H 5H KS 2S AH|TH/KH JS TS TH 6H|5S/KS 3S AH QH QS|4H/8S 4S 7S JH|2S/5S 8H 7H 5S|2H/4S 6S KS QS|JS/9H 6S AH TS|QH/9S 5H 8H AS|3S/2S 9H 2H 7S|3H;8S 6H QS 3S 4S KH 9S JS JH TH 8H 7H 6H 7S 6S QS 9H 3H AS 8H QH AS 2S JH 7H QH 4S 3H 5H 3S 8S TH 7H JH KH 6H 4H TS 3H 9H JS 5H 5S AS KH AH TS 8S 4H 6S;;;;;','move','5-9x1');
INSERT INTO "trail" VALUES(8,1,'KS 9S 7S 2H 2H|9S/4H 5H KS 2S AH|TH/KH JS TS TH 6H|5S/KS 3S AH QH QS|4H/8S 4S 7S|JH/5S 8H 7H 5S|2H/4S 6S KS QS|JS/9H 6S AH TS|QH/9S 5H 8H AS|3S 2S/2S 9H 2H 7S|3H;8S 6H QS 3S 4S KH 9S JS JH TH 8H 7H 6H 7S 6S QS 9H 3H AS 8H QH AS 2S JH 7H QH 4S 3H 5H 3S 8S TH 7H JH KH 6H 4H TS 3H 9H JS 5H 5S AS KH AH TS 8S 4H 6S;;;;;','move','2-5x1');
INSERT INTO "trail" VALUES(8,2,'KS 9S 7S 2H 2H|9S/4H 5H KS 2S|AH/KH JS TS TH 6H|5S/KS 3S AH QH QS|4H/8S 4S 7S|JH TH/5S 8H 7H 5S|2H/4S 6S KS QS|JS/9H 6S AH TS|QH/9S 5H 8H AS|3S 2S/2S 9H 2H 7S|3H;8S 6H QS 3S 4S KH 9S JS JH TH 8H 7H 6H 7S 6S QS 9H 3H AS 8H QH AS 2S JH 7H QH 4S 3H 5H 3S 8S TH 7H JH KH 6H 4H TS 3H 9H JS 5H 5S AS KH AH TS 8S 4H 6S;;;;;','move','2-6x1');
INSERT INTO "trail" VALUES(8,3,'KS 9S 7S 2H 2H|9S/4H 5H KS|2S/KH JS TS TH 6H|5S/KS 3S AH QH QS|4H/8S 4S 7S|JH TH/5S 8H 7H 5S|2H AH/4S 6S KS QS|JS/9H 6S AH TS|QH/9S 5H 8H AS|3S 2S/2S 9H 2H 7S|3H;8S 6H QS 3S 4S KH 9S JS JH TH 8H 7H 6H 7S 6S QS 9H 3H AS 8H QH AS 2S JH 7H QH 4S 3H 5H 3S 8S TH 7H JH KH 6H 4H TS 3H 9H JS 5H 5S AS KH AH TS 8S 4H 6S;;;;;','restart','');
CREATE TABLE turns (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    act    TEXT    NOT NULL,
    at     REAL    NOT NULL,
    moves  TEXT    NOT NULL, back INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "turns" VALUES(1,1,'move',1767225600.0,'4-a 4-f 6-f',1);
INSERT INTO "turns" VALUES(1,2,'move',1767225600.0,'1-b 1-f',1);
INSERT INTO "turns" VALUES(1,3,'move',1767225600.0,'8-c 8-f',1);
INSERT INTO "turns" VALUES(1,4,'move',1767225600.0,'b-1',1);
INSERT INTO "turns" VALUES(1,5,'move',1767225600.0,'8-1x1',1);
INSERT INTO "turns" VALUES(1,6,'move',1767225600.0,'1-8x3',1);
INSERT INTO "turns" VALUES(1,7,'move',1767225600.0,'2-4x1',1);
INSERT INTO "turns" VALUES(1,8,'move',1767225600.0,'2-5x1',1);
INSERT INTO "turns" VALUES(1,9,'move',1767225600.0,'2-8x1',1);
INSERT INTO "turns" VALUES(1,10,'move',1767225600.0,'6-b',1);
INSERT INTO "turns" VALUES(1,11,'move',1767225600.0,'6-d 6-f 7-f',1);
INSERT INTO "turns" VALUES(1,12,'move',1767225600.0,'a-5',1);
INSERT INTO "turns" VALUES(1,13,'move',1767225600.0,'1-a',1);
INSERT INTO "turns" VALUES(1,14,'move',1767225600.0,'c-1',1);
INSERT INTO "turns" VALUES(1,15,'move',1767225600.0,'1-6x2',1);
INSERT INTO "turns" VALUES(1,16,'move',1767225600.0,'7-6x1',1);
INSERT INTO "turns" VALUES(1,17,'move',1767225600.0,'7-f',1);
INSERT INTO "turns" VALUES(1,18,'move',1767225600.0,'7-c',1);
INSERT INTO "turns" VALUES(1,19,'move',1767225600.0,'7-f',1);
INSERT INTO "turns" VALUES(1,20,'move',1767225600.0,'3-f',1);
INSERT INTO "turns" VALUES(1,21,'move',1767225600.0,'7-8x1',1);
INSERT INTO "turns" VALUES(1,22,'move',1767225600.0,'3-7x1',1);
INSERT INTO "turns" VALUES(1,23,'move',1767225600.0,'3-6x1',1);
INSERT INTO "turns" VALUES(1,24,'move',1767225600.0,'a-6',1);
INSERT INTO "turns" VALUES(1,25,'move',1767225600.0,'3-a',1);
INSERT INTO "turns" VALUES(1,26,'move',1767225600.0,'3-7x1',1);
INSERT INTO "turns" VALUES(1,27,'move',1767225600.0,'d-7',1);
INSERT INTO "turns" VALUES(1,28,'move',1767225600.0,'3-6x1',1);
INSERT INTO "turns" VALUES(1,29,'move',1767225600.0,'c-3',1);
INSERT INTO "turns" VALUES(1,30,'move',1767225600.0,'5-7x3',1);
INSERT INTO "turns" VALUES(1,31,'move',1767225600.0,'3-7x2',1);
INSERT INTO "turns" VALUES(1,32,'move',1767225600.0,'4-3x2',1);
INSERT INTO "turns" VALUES(1,33,'move',1767225600.0,'4-f 4-f',1);
INSERT INTO "turns" VALUES(1,34,'move',1767225600.0,'4-c 4-f',1);
INSERT INTO "turns" VALUES(1,35,'move',1767225600.0,'2-d 2-f a-f 5-f',1);
INSERT INTO "turns" VALUES(1,36,'move',1767225600.0,'1-f',1);
INSERT INTO "turns" VALUES(1,37,'move',1767225600.0,'5-7x1',1);
INSERT INTO "turns" VALUES(1,38,'move',1767225600.0,'5-3x1 5-f 5-f 7-f d-f',1);
INSERT INTO "turns" VALUES(1,39,'move',1767225600.0,'8-4x6 8-f 6-f 7-f 6-f b-f 1-f 7-f 2-f 8-f 4-f 6-f 6-f 7-f 4-f 7-f 4-f',1);
INSERT INTO "turns" VALUES(1,40,'move',1767225600.0,'6-1x3 6-f 1-f 7-f 7-f c-f 1-f 3-f 1-f 4-f 3-f 4-f 2-f 7-f 3-f 4-f 7-f',1);
INSERT INTO "turns" VALUES(2,1,'move',1767225600.0,'5-2x1',1);
INSERT INTO "turns" VALUES(2,2,'move',1767225600.0,'5-2x1',1);
INSERT INTO "turns" VALUES(2,3,'move',1767225600.0,'5-1x1',1);
INSERT INTO "turns" VALUES(2,4,'move',1767225600.0,'7-6x1',1);
INSERT INTO "turns" VALUES(2,5,'move',1767225600.0,'7-3x1',1);
INSERT INTO "turns" VALUES(2,6,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,7,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,8,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,9,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,10,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,11,'move',1767225600.0,'w-3',1);
INSERT INTO "turns" VALUES(2,12,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(2,13,'move',1767225600.0,'w-6',1);
INSERT INTO "turns" VALUES(2,14,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,15,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,16,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(2,17,'move',1767225600.0,'w-7',1);
INSERT INTO "turns" VALUES(2,18,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,19,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,20,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,21,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,22,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,23,'move',1767225600.0,'w-5',1);
INSERT INTO "turns" VALUES(2,24,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(2,25,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,26,'move',1767225600.0,'w-5',1);
INSERT INTO "turns" VALUES(2,27,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,28,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,29,'move',1767225600.0,'w-2',1);
INSERT INTO "turns" VALUES(2,30,'move',1767225600.0,'w-1',1);
INSERT INTO "turns" VALUES(2,31,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,32,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,33,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,34,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(2,35,'move',1767225600.0,'w-1',1);
INSERT INTO "turns" VALUES(2,36,'move',1767225600.0,'w-3',1);
INSERT INTO "turns" VALUES(2,37,'move',1767225600.0,'6-3x3',1);
INSERT INTO "turns" VALUES(2,38,'move',1767225600.0,'6-7x1',1);
INSERT INTO "turns" VALUES(2,39,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,40,'move',1767225600.0,'w-2',1);
INSERT INTO "turns" VALUES(2,41,'move',1767225600.0,'w-f 5-f',1);
INSERT INTO "turns" VALUES(2,42,'move',1767225600.0,'3-f',1);
INSERT INTO "turns" VALUES(2,43,'move',1767225600.0,'1-f',1);
INSERT INTO "turns" VALUES(2,44,'move',1767225600.0,'5-f',1);
INSERT INTO "turns" VALUES(2,45,'move',1767225600.0,'3-f',1);
INSERT INTO "turns" VALUES(2,46,'move',1767225600.0,'1-f',1);
INSERT INTO "turns" VALUES(2,47,'move',1767225600.0,'3-7x1',1);
INSERT INTO "turns" VALUES(2,48,'move',1767225600.0,'3-f',1);
INSERT INTO "turns" VALUES(2,49,'move',1767225600.0,'4-f 4-f',1);
INSERT INTO "turns" VALUES(2,50,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,51,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,52,'move',1767225600.0,'w-2',1);
INSERT INTO "turns" VALUES(2,53,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(2,54,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(2,55,'move',1767225600.0,'5-f',1);
INSERT INTO "turns" VALUES(2,56,'move',1767225600.0,'7-f',1);
INSERT INTO "turns" VALUES(2,57,'move',1767225600.0,'1-f',1);
INSERT INTO "turns" VALUES(2,58,'move',1767225600.0,'7-3x1',1);
INSERT INTO "turns" VALUES(2,59,'move',1767225600.0,'7-f',1);
INSERT INTO "turns" VALUES(2,60,'move',1767225600.0,'3-7x2',1);
INSERT INTO "turns" VALUES(2,61,'move',1767225600.0,'3-f',1);
INSERT INTO "turns" VALUES(2,62,'move',1767225600.0,'7-3x3',1);
INSERT INTO "turns" VALUES(2,63,'move',1767225600.0,'7-6x1',1);
INSERT INTO "turns" VALUES(2,64,'move',1767225600.0,'7-f',1);
INSERT INTO "turns" VALUES(2,65,'move',1767225600.0,'1-2x1',1);
INSERT INTO "turns" VALUES(2,66,'move',1767225600.0,'2-1x7 2-f',1);
INSERT INTO "turns" VALUES(2,67,'move',1767225600.0,'7-2x1',1);
INSERT INTO "turns" VALUES(2,68,'move',1767225600.0,'1-6x2',1);
INSERT INTO "turns" VALUES(2,69,'move',1767225600.0,'1-f',1);
INSERT INTO "turns" VALUES(2,70,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,71,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,72,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,73,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(2,74,'move',1767225600.0,'w-4',1);
INSERT INTO "turns" VALUES(2,75,'move',1767225600.0,'3-4x4',1);
INSERT INTO "turns" VALUES(2,76,'move',1767225600.0,'6-3x4',1);
INSERT INTO "turns" VALUES(2,77,'move',1767225600.0,'6-2x1',1);
INSERT INTO "turns" VALUES(2,78,'move',1767225600.0,'4-2x6 4-f',1);
INSERT INTO "turns" VALUES(2,79,'move',1767225600.0,'3-7x5 3-f 6-f 2-f 2-f 7-f 2-f 7-f 2-f',1);
INSERT INTO "turns" VALUES(2,80,'move',1767225600.0,'w-f 7-f 7-f',1);
INSERT INTO "turns" VALUES(2,81,'move',1767225600.0,'2-f 2-f',1);
INSERT INTO "turns" VALUES(2,82,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(2,83,'move',1767225600.0,'w-2',1);
INSERT INTO "turns" VALUES(2,84,'move',1767225600.0,'w-3',1);
INSERT INTO "turns" VALUES(2,85,'move',1767225600.0,'w-f 1-f 1-f 2-f 6-f 7-f 1-f 2-f 3-f 7-f 1-f 2-f 5-f',1);
INSERT INTO "turns" VALUES(4,1,'auto',1767225600.0,'4-f 7-f',1);
INSERT INTO "turns" VALUES(5,1,'auto',1767225600.0,'4-f 7-f',1);
INSERT INTO "turns" VALUES(5,2,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,3,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,4,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(5,5,'move',1767225600.0,'5-f',1);
INSERT INTO "turns" VALUES(5,6,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,7,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(5,8,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,9,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,10,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,11,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,12,'move',1767225600.0,'w-6',1);
INSERT INTO "turns" VALUES(5,13,'move',1767225600.0,'w-7',1);
INSERT INTO "turns" VALUES(5,14,'move',1767225600.0,'5-7x1',1);
INSERT INTO "turns" VALUES(5,15,'move',1767225600.0,'w-7',1);
INSERT INTO "turns" VALUES(5,16,'move',1767225600.0,'2-3x1',1);
INSERT INTO "turns" VALUES(5,17,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,18,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,19,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,20,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,21,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,22,'move',1767225600.0,'w-5',1);
INSERT INTO "turns" VALUES(5,23,'move',1767225600.0,'w-3',1);
INSERT INTO "turns" VALUES(5,24,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,25,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,26,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(5,27,'move',1767225600.0,'2-5x1',1);
INSERT INTO "turns" VALUES(5,28,'move',1767225600.0,'w-2',1);
INSERT INTO "turns" VALUES(5,29,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,30,'move',1767225600.0,'w-3',1);
INSERT INTO "turns" VALUES(5,31,'move',1767225600.0,'5-3x3',1);
INSERT INTO "turns" VALUES(5,32,'move',1767225600.0,'6-5x2',1);
INSERT INTO "turns" VALUES(5,33,'move',1767225600.0,'6-f 6-f',1);
INSERT INTO "turns" VALUES(5,34,'move',1767225600.0,'5-6x3',1);
INSERT INTO "turns" VALUES(5,35,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,36,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,37,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,38,'move',1767225600.0,'w-2',1);
INSERT INTO "turns" VALUES(5,39,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(5,40,'move',1767225600.0,'4-1x1',1);
INSERT INTO "turns" VALUES(5,41,'move',1767225600.0,'w-4',1);
INSERT INTO "turns" VALUES(5,42,'move',1767225600.0,'6-7x4',1);
INSERT INTO "turns" VALUES(5,43,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,44,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,45,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,46,'move',1767225600.0,'w-f',1);
INSERT INTO "turns" VALUES(5,47,'move',1767225600.0,'w-6',1);
INSERT INTO "turns" VALUES(5,48,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(5,49,'move',1767225600.0,'w-2',1);
INSERT INTO "turns" VALUES(5,50,'move',1767225600.0,'w-6',1);
INSERT INTO "turns" VALUES(5,51,'move',1767225600.0,'3-2x7',1);
INSERT INTO "turns" VALUES(5,52,'move',1767225600.0,'7-3x8',1);
INSERT INTO "turns" VALUES(5,53,'move',1767225600.0,'1-2x2',1);
INSERT INTO "turns" VALUES(5,54,'move',1767225600.0,'3-1x9',1);
INSERT INTO "turns" VALUES(5,55,'move',1767225600.0,'w-3',1);
INSERT INTO "turns" VALUES(5,56,'move',1767225600.0,'w-7',1);
INSERT INTO "turns" VALUES(5,57,'move',1767225600.0,'1-f',1);
INSERT INTO "turns" VALUES(5,58,'move',1767225600.0,'2-7x3',1);
INSERT INTO "turns" VALUES(5,59,'move',1767225600.0,'2-f',1);
INSERT INTO "turns" VALUES(5,60,'move',1767225600.0,'2-f',1);
INSERT INTO "turns" VALUES(5,61,'move',1767225600.0,'7-2x5',1);
INSERT INTO "turns" VALUES(5,62,'move',1767225600.0,'7-f',1);
INSERT INTO "turns" VALUES(5,63,'move',1767225600.0,'5-1x1',1);
INSERT INTO "turns" VALUES(5,64,'move',1767225600.0,'w-5',1);
INSERT INTO "turns" VALUES(5,65,'move',1767225600.0,'w-4',1);
INSERT INTO "turns" VALUES(5,66,'move',1767225600.0,'w-7',1);
INSERT INTO "turns" VALUES(5,67,'move',1767225600.0,'w-6',1);
INSERT INTO "turns" VALUES(5,68,'move',1767225600.0,'w-f 2-f 2-f 3-f 2-f 3-f 1-f 2-f 1-f 1-f 2-f 2-f 6-f 2-f 7-f 1-f 6-f 2-f 7-f 1-f 6-f 2-f',1);
INSERT INTO "turns" VALUES(5,69,'move',1767225600.0,'6-2x1 6-f 1-f 2-f 4-f 1-f 2-f 4-f 4-f 7-f 1-f 2-f 4-f 7-f 1-f 2-f 5-f',1);
INSERT INTO "turns" VALUES(6,1,'move',1767225600.0,'draw',1);
INSERT INTO "turns" VALUES(7,1,'move',1767225600.0,'deal',1);
INSERT INTO "turns" VALUES(7,2,'resign',1767225600.0,'',1);
INSERT INTO "turns" VALUES(8,1,'move',1767225600.0,'5-9x1',1);
INSERT INTO "turns" VALUES(8,2,'move',1767225600.0,'2-5x1',1);
INSERT INTO "turns" VALUES(8,3,'move',1767225600.0,'2-6x1',1);
INSERT INTO "turns" VALUES(8,4,'hint',1767225600.0,'',1);
INSERT INTO "turns" VALUES(8,5,'rescue',1767225600.0,'6-10x2 5-8x2 9-4x2 9-4x1 5-9x1',1);
INSERT INTO "turns" VALUES(8,6,'undo',1767225600.0,'',1);
INSERT INTO "turns" VALUES(8,7,'restart',1767225600.0,'',1);
INSERT INTO "turns" VALUES(8,8,'undo',1767225600.0,'',1);
CREATE INDEX servers_of_admin ON servers (admin) WHERE admin IS NOT NULL;
CREATE INDEX results_of_player ON results (player, variant);
CREATE INDEX wins_of_player ON results (player, board, day, points, helped) WHERE points > 0;
CREATE INDEX wins_of_day ON results (day, variant, helped, seconds, moves, board, points)
    WHERE board = 'daily' AND points > 0;
CREATE INDEX entries_of_player ON entries (guild, player, day);
CREATE INDEX entries_of_day
    ON entries (guild, day, variant, helped, seconds, moves, player, board, void)
    WHERE board = 'daily' AND void = 0;
CREATE INDEX totals_in_order ON totals (guild, board, span, points DESC, player);
CREATE INDEX admin_log_of_guild ON admin_log (guild);
CREATE INDEX admin_log_of_admin ON admin_log (admin);
CREATE INDEX admin_log_of_player ON admin_log (player);
CREATE TRIGGER a_daily_win_is_counted AFTER INSERT ON results
WHEN new.board = 'daily' AND new.points > 0 BEGIN
    INSERT INTO daily_times VALUES (new.day, new.variant, new.helped, new.seconds, 1)
    ON CONFLICT DO UPDATE SET wins = wins + 1;
END;
CREATE TRIGGER an_erased_daily_win_is_not AFTER DELETE ON results
WHEN old.board = 'daily' AND old.points > 0 BEGIN
    UPDATE daily_times SET wins = wins - 1
    WHERE (day, variant, helped, seconds) = (old.day, old.variant, old.helped, old.seconds);
    DELETE FROM daily_times WHERE day = old.day AND variant = old.variant AND wins = 0
        AND helped = old.helped AND seconds = old.seconds;
END;
CREATE INDEX games_of_player ON games (player, solitaire, kind);
CREATE INDEX games_of_cards ON games (fingerprint, player);
CREATE INDEX games_of_guild ON games (guild) WHERE guild IS NOT NULL;
CREATE INDEX games_under_way ON games (player, solitaire, kind) WHERE outcome IS NULL;
CREATE UNIQUE INDEX one_daily_a_day ON games (player, day, solitaire) WHERE day IS NOT NULL;
CREATE INDEX members_of_player ON members (player);
CREATE INDEX members_gone ON members (guild, player) WHERE gone;
CREATE INDEX dailies_won ON results (player, day, board, won, late)
    WHERE board = 'daily' AND won AND NOT late;
CREATE INDEX recent_games_of_player ON recent_games (player, started, id, size, game);
CREATE INDEX servers_to_check ON servers (check_at) WHERE channel IS NOT NULL;
CREATE INDEX players_to_remind ON players (remind_at) WHERE reminder;
CREATE INDEX dailies_of_day ON games (day) WHERE day IS NOT NULL;
CREATE INDEX daily_posts_of_guild ON daily_posts (guild);
CREATE INDEX daily_posts_to_redraw ON daily_posts (redraw_at) WHERE redraw_at IS NOT NULL;
CREATE UNIQUE INDEX puzzles_of_player ON puzzles (player, series, coalesce(day, ''));
CREATE INDEX puzzles_of_day ON puzzles (day) WHERE day IS NOT NULL;
CREATE INDEX races_to_close ON races (closes_at) WHERE stage != 'announced' AND closes_at IS NOT NULL;
CREATE INDEX races_of_host ON races (host, opponent);
CREATE INDEX races_of_opponent ON races (opponent) WHERE opponent IS NOT NULL;
CREATE INDEX races_of_game ON races (game) WHERE game IS NOT NULL;
CREATE INDEX races_of_guild ON races (guild) WHERE guild IS NOT NULL;
CREATE INDEX racers_of_player ON racers (player);
CREATE INDEX racers_of_game ON racers (game);
CREATE INDEX games_of_channel ON games (channel) WHERE channel IS NOT NULL AND outcome IS NULL;
CREATE INDEX movers_of_player ON movers (player);
CREATE TRIGGER a_turn_touches_its_game AFTER UPDATE OF turns ON games
WHEN new.channel IS NULL BEGIN
    UPDATE touched SET game = new.id
    WHERE player = new.player AND solitaire = new.solitaire AND game != new.id;
END;
CREATE INDEX games_with_a_deadline ON games (closes_at)
    WHERE outcome IS NULL AND closes_at IS NOT NULL AND NOT late;
CREATE INDEX shared_tables ON games (last_at) WHERE channel IS NOT NULL;
CREATE INDEX openings_of_player ON openings (player, day, daily);
CREATE INDEX openings_of_game ON openings (game) WHERE game IS NOT NULL;
CREATE INDEX named_players ON named (player);
CREATE INDEX puzzle_entries_of_player ON puzzle_entries (player, guild, day);
CREATE INDEX news_of_guild ON news (guild, told_on);
CREATE INDEX news_of_player ON news (player, guild, told_on);
CREATE INDEX news_of_game ON news (game) WHERE game IS NOT NULL;
CREATE INDEX servers_with_a_role_due ON servers (role_due) WHERE role_due IS NOT NULL;
CREATE INDEX posts_of_subject ON posts (kind, key, channel);
CREATE INDEX posts_of_player ON posts (player, channel, posted_at) WHERE player IS NOT NULL;
CREATE INDEX posts_of_guild ON posts (guild, posted_at) WHERE guild IS NOT NULL;
CREATE INDEX posts_behind ON posts (id) WHERE shown < version;
CREATE INDEX sealed_racers ON racers (race) WHERE is_sealed;
CREATE INDEX practice_days_of_player ON practice_days (player);
CREATE INDEX winners_of_day ON entries (guild, day, void, player);
CREATE INDEX browser_keys_of_player ON browser_keys (player, is_link, expires_at);
CREATE INDEX browser_keys_of_guild ON browser_keys (guild) WHERE guild IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('daily_posts',1);
INSERT INTO "sqlite_sequence" VALUES('posts',8);
INSERT INTO "sqlite_sequence" VALUES('browser_keys',1);
INSERT INTO "sqlite_sequence" VALUES('games',10);
INSERT INTO "sqlite_sequence" VALUES('races',5);
INSERT INTO "sqlite_sequence" VALUES('puzzles',2);
COMMIT;
