"""A database of a million results, made in bulk, at its hardest for boards and stats.

Today every one of 100,000 players has won all three dailies and a game of each variant, so all
10,000 members of the large server are on each of its boards. The first player has also played
ten games a day for a thousand days. Last week's and last month's boards are as full as today's.
"""

import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from bot.model.boards import BEST_A_DAY, DAILY_BOARD, Period
from bot.model.days import PUZZLE, Calendar
from bot.model.saved_game import Deal, Seat
from bot.store.game_rows import changing_columns, fixed_columns
from bot.store.results import WIN_COLUMNS
from bot.store.sqlite.inspection import scripts
from bot.store.sqlite.migrate import migrate
from engine import game as games
from engine.advice import Advice
from engine.games.catalog import SOLITAIRES, VARIANTS, Options
from engine.shuffle import shuffle

RESULTS, PLAYERS, MEMBERS, VETERAN_GAMES, BARRED = 1_000_000, 100_000, 10_000, 10_000, 100
VETERAN = 1

_KINDS = [
    *((each.daily, each.key, DAILY_BOARD) for each in SOLITAIRES.values()),
    *((key, variant.solitaire.key, variant.solitaire.key) for key, variant in VARIANTS.items()),
]
_KINDS.append(_KINDS[-1])

_PLAN = f"""
    CREATE TEMP TABLE plan AS
    WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers LIMIT {RESULTS}),
    seats AS (
        SELECT n, {VETERAN} AS player, n % 10 AS kind, 1 + n / 10 AS ago
        FROM numbers WHERE n < {VETERAN_GAMES}
        UNION ALL
        SELECT n, 1 + (n - {VETERAN_GAMES}) % {PLAYERS}, (n - {VETERAN_GAMES}) / {PLAYERS}, 0
        FROM numbers WHERE n >= {VETERAN_GAMES}
    )
    SELECT n + 1 AS game, player, variant, solitaire, board, date(:today, -ago || ' days') AS day,
        iif(player <= {MEMBERS}, :guild, player / 100) AS guild, n % 11 = 0 AS helped,
        120 + n * 7919 % 1499 AS seconds, 90 + n * 31 % 197 AS moves, 700 + n * 613 % 1709 AS points
    FROM seats JOIN kinds ON kinds.rowid = kind + 1
"""
_DERIVED = (
    "INSERT INTO players (id, name) SELECT DISTINCT player, 'Player ' || player FROM plan",
    "INSERT INTO servers (id) SELECT DISTINCT guild FROM plan",
    """INSERT INTO openings SELECT guild, day, player, solitaire, game FROM plan
        WHERE board = 'daily'""",
    """INSERT INTO members (guild, player, name)
        SELECT DISTINCT guild, player, 'Player ' || player FROM plan""",
    f"""INSERT INTO results (player, won, undos, {WIN_COLUMNS})
        SELECT player, 1, 1, {WIN_COLUMNS} FROM plan""",
    f"""INSERT INTO entries (guild, player, {WIN_COLUMNS})
        SELECT guild, player, {WIN_COLUMNS} FROM plan""",
    """INSERT INTO records SELECT player, variant, count(*), count(*), count(*), count(*), 1, 1,
        min(seconds), min(moves), 1, max(points) FROM plan GROUP BY player, variant""",
    f"INSERT INTO bars SELECT guild, player FROM plan WHERE player > {MEMBERS - BARRED}"
    f" AND player <= {MEMBERS} GROUP BY player",
    f"""CREATE TEMP TABLE counted AS SELECT * FROM (
        SELECT player, guild, board, day, points,
            row_number() OVER (PARTITION BY player, board, day ORDER BY points DESC) AS place
        FROM plan) WHERE place <= {BEST_A_DAY}""",
)
_TOTALS = """
    INSERT INTO totals SELECT player, guild, board, ?, sum(points) FROM counted WHERE day >= ?
    GROUP BY player, board
"""
_OWN_COLUMNS = {
    **{name: name for name in ("player", "guild", "solitaire", "variant", "moves", "seconds")},
    "id": "game",
    "fingerprint": "game",
    "kind": "iif(board = 'daily', 'daily', 'ordinary')",
    "closes_at": "iif(board = 'daily', strftime('%s', day, '+26 hours') + 0.0, NULL)",
    "day": "iif(board = 'daily', day, NULL)",
}
_MONTH = (
    """CREATE TEMP TABLE plan AS
        WITH RECURSIVE numbers (n) AS (
            SELECT 0 UNION ALL SELECT n + 1 FROM numbers LIMIT :players * :days * 4
        ), attempts AS (SELECT n, n * n % 1000003 * 7919 % 1000003 AS luck FROM numbers)
        SELECT iif(variant IS NULL, NULL, n + 1) AS game, daily, variant,
            1000000000000000000 + n / 4 % :players * 1000000007 AS player,
            date(:first, (n / 4 / :players) || ' days') AS day, luck % 10 > 0 AS won,
            120 + luck % 1499 AS seconds, 90 + luck % 197 AS moves, 1 + luck % 3 AS tries,
            700 + luck % 1709 AS points
        FROM attempts JOIN dailies ON dailies.rowid = n % 4 + 1""",
    "INSERT INTO servers (id) VALUES (:guild)",
    "INSERT INTO players (id, name) SELECT DISTINCT player, 'Player ' || player FROM plan",
    "INSERT INTO members (guild, player, name) SELECT :guild, id, name FROM players",
    f"INSERT INTO bars SELECT :guild, id FROM players LIMIT {BARRED}",
    "INSERT INTO openings SELECT :guild, day, player, daily, game FROM plan",
    """INSERT INTO entries
            (guild, game, player, variant, board, day, helped, seconds, moves, points)
        SELECT :guild, game, player, variant, 'daily', day, 0, seconds, moves, points
        FROM plan WHERE won AND game NOT NULL""",
    """INSERT INTO entries
            (guild, game, player, variant, board, day, helped, seconds, moves, points)
        SELECT :guild, -game, player, 'spider-1', 'spider', day, 0, seconds, moves, points
        FROM plan WHERE daily = 'spider' AND tries > 1""",
    """INSERT INTO puzzle_entries
        SELECT :guild, day, player, tries, points, 0 FROM plan WHERE won AND game IS NULL""",
    """INSERT INTO totals
        SELECT player, :guild, 'daily', :span, sum(points) FROM plan WHERE won GROUP BY player""",
)


def fill(path: Path, guild: int) -> None:
    migrate(path, scripts())
    today = Calendar().today(time.time())
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA cache_size = -400000")
        connection.execute("CREATE TEMP TABLE kinds (variant, solitaire, board)")
        connection.executemany("INSERT INTO kinds VALUES (?, ?, ?)", _KINDS)
        connection.execute(_PLAN, {"today": today.isoformat(), "guild": guild})
        _add_games(connection)
        for statement in _DERIVED:
            connection.execute(statement)
        for period in Period:
            connection.execute(_TOTALS, (period.span(today), period.first_day(today).isoformat()))
        for period in (Period.WEEK, Period.MONTH):
            first = period.first_day(today)
            connection.execute(_TOTALS, (period.span(first - timedelta(1)), first.isoformat()))


def fill_month(path: Path, guild: int, month: date, players: int) -> None:
    """Makes a database in which every player opened every deal and puzzle of a month.

    They won nine in ten, and an ordinary game on two days in three. It has no games, since the
    honours read none.
    """
    migrate(path, scripts())
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TEMP TABLE dailies (daily, variant)")
        dailies = [(each.key, each.daily) for each in SOLITAIRES.values()]
        connection.executemany("INSERT INTO dailies VALUES (?, ?)", [*dailies, (PUZZLE, None)])
        values = {
            "guild": guild,
            "players": players,
            "first": month.isoformat(),
            "days": Period.MONTH.last_day(month).day,
            "span": Period.MONTH.span(month),
        }
        for statement in _MONTH:
            connection.execute(statement, values)


def _add_games(connection: sqlite3.Connection) -> None:
    """Rows of the real width. They share one deal and have no turns, which no board reads."""
    variant = VARIANTS["klondike-1"]
    deal = Deal(variant, Options(), shuffle(variant.rules().deck, 1))
    shared = fixed_columns(Seat(0, None), deal, 0) | {"practice": False}
    shared |= changing_columns(games.deal(deal.rules, deal.cards, 0), Advice()) | {"outcome": "won"}
    columns = {name: f":{name}" for name in shared} | _OWN_COLUMNS
    connection.execute(
        f"INSERT INTO games ({', '.join(columns)}) SELECT {', '.join(columns.values())} FROM plan",
        shared,
    )
