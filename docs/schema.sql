-- Written from the migrations by `python -m tests.bot.store.schema`. Do not edit.

CREATE TABLE admin_log (
    id     INTEGER PRIMARY KEY,
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at     REAL    NOT NULL,
    admin  INTEGER REFERENCES players ON DELETE SET NULL,
    deed   TEXT    NOT NULL,
    player INTEGER NOT NULL,
    game   INTEGER
, puzzle_day TEXT) STRICT;
CREATE INDEX admin_log_of_admin ON admin_log (admin);
CREATE INDEX admin_log_of_guild ON admin_log (guild);
CREATE INDEX admin_log_of_player ON admin_log (player);

CREATE TABLE badges (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    badge  TEXT    NOT NULL,
    game   INTEGER NOT NULL,
    PRIMARY KEY (player, badge)
) STRICT, WITHOUT ROWID;

CREATE TABLE bars (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (guild, player)
) STRICT, WITHOUT ROWID;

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
CREATE INDEX browser_keys_of_guild ON browser_keys (guild) WHERE guild IS NOT NULL;
CREATE INDEX browser_keys_of_player ON browser_keys (player, is_link, expires_at);

CREATE TABLE daily_deals (
    day       TEXT NOT NULL,
    solitaire TEXT NOT NULL,
    cards     TEXT NOT NULL,
    solution  TEXT NOT NULL,
    PRIMARY KEY (day, solitaire)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_posts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild        INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel      INTEGER NOT NULL,
    made_at      REAL    NOT NULL,
    newest_until REAL    NOT NULL,
    redraw_at    REAL, day TEXT NOT NULL DEFAULT '') STRICT;
CREATE INDEX daily_posts_of_guild ON daily_posts (guild);
CREATE INDEX daily_posts_to_redraw ON daily_posts (redraw_at) WHERE redraw_at IS NOT NULL;

CREATE TABLE daily_puzzles (
    day    TEXT PRIMARY KEY,
    puzzle TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_times (
    day      TEXT    NOT NULL,
    variant  TEXT    NOT NULL,
    helped INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (day, variant, helped, seconds)
) STRICT, WITHOUT ROWID;

CREATE TABLE days (
    day         TEXT PRIMARY KEY,
    is_closed   INTEGER NOT NULL,
    is_seen_out INTEGER NOT NULL  -- the bot was running in its last hour
) STRICT, WITHOUT ROWID;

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
CREATE INDEX entries_of_day
    ON entries (guild, day, variant, helped, seconds, moves, player, board, void)
    WHERE board = 'daily' AND void = 0;
CREATE INDEX entries_of_player ON entries (guild, player, day);
CREATE INDEX winners_of_day ON entries (guild, day, void, player);

CREATE TABLE erased_tokens (
    token    INTEGER PRIMARY KEY,
    asked_at REAL NOT NULL
) STRICT;

CREATE TABLE erasures (
    player   INTEGER PRIMARY KEY,
    asked_at REAL NOT NULL,
    stage    TEXT NOT NULL
) STRICT;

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
CREATE INDEX dailies_of_day ON games (day) WHERE day IS NOT NULL;
CREATE INDEX games_of_cards ON games (fingerprint, player);
CREATE INDEX games_of_channel ON games (channel) WHERE channel IS NOT NULL AND outcome IS NULL;
CREATE INDEX games_of_guild ON games (guild) WHERE guild IS NOT NULL;
CREATE INDEX games_of_player ON games (player, solitaire, kind);
CREATE INDEX games_under_way ON games (player, solitaire, kind) WHERE outcome IS NULL;
CREATE INDEX games_with_a_deadline ON games (closes_at)
    WHERE outcome IS NULL AND closes_at IS NOT NULL AND NOT late;
CREATE UNIQUE INDEX one_daily_a_day ON games (player, day, solitaire) WHERE day IS NOT NULL;
CREATE INDEX shared_tables ON games (last_at) WHERE channel IS NOT NULL;
CREATE TRIGGER a_turn_touches_its_game AFTER UPDATE OF turns ON games
WHEN new.channel IS NULL BEGIN
    UPDATE touched SET game = new.id
    WHERE player = new.player AND solitaire = new.solitaire AND game != new.id;
END;

CREATE TABLE members (
    guild      INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    gone       INTEGER NOT NULL DEFAULT 0,
    checked_at REAL    NOT NULL DEFAULT 0,  -- when Discord was last asked about them
    PRIMARY KEY (guild, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_gone ON members (guild, player) WHERE gone;
CREATE INDEX members_of_player ON members (player);

CREATE TABLE movers (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    moves  INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX movers_of_player ON movers (player);

CREATE TABLE named (
    post   INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, is_left_out INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (post, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX named_players ON named (player);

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
CREATE INDEX news_of_game ON news (game) WHERE game IS NOT NULL;
CREATE INDEX news_of_guild ON news (guild, told_on);
CREATE INDEX news_of_player ON news (player, guild, told_on);

CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE openings (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    daily  TEXT NOT NULL,
    game   INTEGER REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (guild, day, player, daily)
) STRICT, WITHOUT ROWID;
CREATE INDEX openings_of_game ON openings (game) WHERE game IS NOT NULL;
CREATE INDEX openings_of_player ON openings (player, day, daily);

CREATE TABLE pings (
    player   INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    at       REAL NOT NULL,
    PRIMARY KEY (player, opponent)
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    name          TEXT    NOT NULL,
    solvable_only INTEGER NOT NULL DEFAULT 1,
    relaxed       INTEGER NOT NULL DEFAULT 0,
    auto_move     INTEGER NOT NULL DEFAULT 1,
    text_mode     INTEGER NOT NULL DEFAULT 0,
    coach         INTEGER NOT NULL DEFAULT 0
, named_in_post INTEGER NOT NULL DEFAULT 1, reminder INTEGER NOT NULL DEFAULT 0, remind_at REAL NOT NULL DEFAULT 0, dm_refused INTEGER NOT NULL DEFAULT 0, accepts_duels INTEGER NOT NULL DEFAULT 1, language TEXT, locale TEXT, token INTEGER) STRICT;
CREATE INDEX players_to_remind ON players (remind_at) WHERE reminder;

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
CREATE INDEX posts_behind ON posts (id) WHERE shown < version;
CREATE INDEX posts_of_guild ON posts (guild, posted_at) WHERE guild IS NOT NULL;
CREATE INDEX posts_of_player ON posts (player, channel, posted_at) WHERE player IS NOT NULL;
CREATE INDEX posts_of_subject ON posts (kind, key, channel);

CREATE TABLE practice_days (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    TEXT    NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (guild, day, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX practice_days_of_player ON practice_days (player);

CREATE TABLE puzzle_entries (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day    TEXT    NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    tries  INTEGER NOT NULL,
    points INTEGER NOT NULL,
    void   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, day, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzle_entries_of_player ON puzzle_entries (player, guild, day);

CREATE TABLE puzzle_records (
    player    INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    finished  INTEGER NOT NULL DEFAULT 0,
    solved    INTEGER NOT NULL DEFAULT 0,
    first_try INTEGER NOT NULL DEFAULT 0,
    lessons   INTEGER NOT NULL DEFAULT 0
, rating INTEGER NOT NULL DEFAULT 100) STRICT;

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
CREATE INDEX puzzles_of_day ON puzzles (day) WHERE day IS NOT NULL;
CREATE UNIQUE INDEX puzzles_of_player ON puzzles (player, series, coalesce(day, ''));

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
CREATE INDEX racers_of_game ON racers (game);
CREATE INDEX racers_of_player ON racers (player);
CREATE INDEX sealed_racers ON racers (race) WHERE is_sealed;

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
CREATE INDEX races_of_game ON races (game) WHERE game IS NOT NULL;
CREATE INDEX races_of_guild ON races (guild) WHERE guild IS NOT NULL;
CREATE INDEX races_of_host ON races (host, opponent);
CREATE INDEX races_of_opponent ON races (opponent) WHERE opponent IS NOT NULL;
CREATE INDEX races_to_close ON races (closes_at) WHERE stage != 'announced' AND closes_at IS NOT NULL;

CREATE TABLE recent_games (
    id      INTEGER PRIMARY KEY,
    game    INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    started INTEGER NOT NULL,
    size    INTEGER NOT NULL  -- its turns or its moves, whichever are more
) STRICT;
CREATE INDEX recent_games_of_player ON recent_games (player, started, id, size, game);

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
CREATE INDEX dailies_won ON results (player, day, board, won, late)
    WHERE board = 'daily' AND won AND NOT late;
CREATE INDEX results_of_player ON results (player, variant);
CREATE INDEX wins_of_day ON results (day, variant, helped, seconds, moves, board, points)
    WHERE board = 'daily' AND points > 0;
CREATE INDEX wins_of_player ON results (player, board, day, points, helped) WHERE points > 0;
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

CREATE TABLE reviews (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    view     TEXT NOT NULL,
    findings TEXT NOT NULL,
    accuracy REAL,
    PRIMARY KEY (game, view)
) STRICT;

CREATE TABLE role_holders (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role   INTEGER NOT NULL,
    player INTEGER NOT NULL,
    has_role INTEGER, answered TEXT, refusal INTEGER,
    PRIMARY KEY (guild, role, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
    id        INTEGER PRIMARY KEY,
    left_at   REAL,
    channel   INTEGER,
    admin     INTEGER REFERENCES players ON DELETE SET NULL,  -- who picked the channel
    trouble   TEXT                                            -- why announcements stopped
, hour INTEGER, check_at REAL, played_on TEXT NOT NULL DEFAULT '0001-01-01', greeted INTEGER NOT NULL DEFAULT 0, champion_role INTEGER, role_due REAL, language TEXT, role_tries INTEGER NOT NULL DEFAULT 0, zone TEXT) STRICT;
CREATE INDEX servers_of_admin ON servers (admin) WHERE admin IS NOT NULL;
CREATE INDEX servers_to_check ON servers (check_at) WHERE channel IS NOT NULL;
CREATE INDEX servers_with_a_role_due ON servers (role_due) WHERE role_due IS NOT NULL;

CREATE TABLE solved_daily_puzzles (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day    TEXT    NOT NULL, tries INTEGER,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE spent_dailies (
    player    INTEGER NOT NULL,
    day       TEXT    NOT NULL,
    daily TEXT    NOT NULL,
    PRIMARY KEY (player, day, daily)
) STRICT, WITHOUT ROWID;

CREATE TABLE spent_posts (
    player    INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    posted_at REAL    NOT NULL
) STRICT;

CREATE TABLE spent_races (
    race   INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (race, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE totals (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    board  TEXT    NOT NULL,
    span   TEXT    NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (player, guild, board, span)
) STRICT, WITHOUT ROWID;
CREATE INDEX totals_in_order ON totals (guild, board, span, points DESC, player);

CREATE TABLE touched (
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    solitaire TEXT    NOT NULL,
    game      INTEGER NOT NULL,
    PRIMARY KEY (player, solitaire)
) STRICT, WITHOUT ROWID;

CREATE TABLE trail (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    depth    INTEGER NOT NULL,
    position TEXT    NOT NULL, act TEXT NOT NULL DEFAULT 'restart', moves TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (game, depth)
) STRICT, WITHOUT ROWID;

CREATE TABLE turns (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    act    TEXT    NOT NULL,
    at     REAL    NOT NULL,
    moves  TEXT    NOT NULL, back INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
