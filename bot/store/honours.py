"""Who has earned a month's honours in a server."""

import json
from datetime import date

from bot.model.boards import DAILY_BOARD, Period
from bot.model.days import PUZZLE
from bot.model.honours import FEWEST_PUZZLES, Honour, Title
from bot.store import leaderboards
from bot.store.leaderboards import Board
from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Sql

MOST_HOLDERS = 10

# Every attempt at one of the month's dailies, and its place among those that the server sees.
_ATTEMPTS = f"""
    SELECT openings.day, daily, openings.player, seconds, helped, tries,
        ifnull(seconds, tries) IS NOT NULL AS won,
        count(*) OVER alike AS field,
        rank() OVER (alike ORDER BY ifnull(seconds, tries) IS NULL, helped, seconds, moves, tries)
            AS place
    FROM openings
        LEFT JOIN entries ON (entries.game, entries.guild) = (openings.game, :guild)
        LEFT JOIN puzzle_entries AS solved ON daily = '{PUZZLE}'
            AND (solved.guild, solved.day, solved.player) = (:guild, openings.day, openings.player)
    WHERE openings.guild = :guild AND openings.day BETWEEN :first AND :last
        AND {is_listed("openings.player")} AND NOT coalesce(entries.void, solved.void, 0)
    WINDOW alike AS (PARTITION BY openings.day, daily)
"""

# Each gives the player, the order of merit, and the last three fields of an `Honour`.
_CONTENDERS = {
    Title.FIRST_PLACES: f"""
        SELECT player, rank() OVER (ORDER BY count(*) DESC), count(*), 0, '' FROM unhonoured
        WHERE daily != '{PUZZLE}' AND won AND place = 1 AND field > 1 GROUP BY player
    """,
    Title.PUZZLER: f"""
        SELECT player, rank() OVER (ORDER BY avg(tries IS 1) DESC, count(*) DESC),
            sum(tries IS 1), count(*), ''
        FROM unhonoured WHERE daily = '{PUZZLE}'
        GROUP BY player HAVING count(*) >= {FEWEST_PUZZLES} AND sum(tries IS 1) > 0
    """,
    Title.QUICKEST: """
        SELECT player, rank() OVER (ORDER BY min(seconds), daily), min(seconds), 0, daily
        FROM unhonoured WHERE seconds IS NOT NULL AND NOT helped GROUP BY player
    """,
    Title.GIANT_KILLER: """
        SELECT player, rank() OVER (ORDER BY count(*) DESC), count(*), 0, ''
        FROM unhonoured JOIN (
            SELECT day, daily, max(place) AS champions_place FROM attempts
            WHERE player IN (SELECT value FROM json_each(:champions)) GROUP BY day, daily
        ) USING (day, daily)
        WHERE place < champions_place GROUP BY player
    """,
}


async def champions(sql: Sql, guild: int, month: date) -> Honour | None:
    board = Board(guild, DAILY_BOARD, Period.MONTH.span(month))
    leaders = await leaderboards.leaders(sql, board, MOST_HOLDERS)
    holders = [(each.player, each.name) for each in leaders]
    return Honour(Title.CHAMPION, holders, leaders[0].points) if leaders else None


async def of_month(sql: Sql, guild: int, month: date) -> list[Honour]:
    """In order, each to the best of those who have none yet. An idle month has none."""
    first = await champions(sql, guild, month)
    if first is None:
        return []
    values = {
        "guild": guild,
        "first": month.isoformat(),
        "last": Period.MONTH.last_day(month).isoformat(),
        "champions": json.dumps([player for player, _ in first.holders]),
    }
    honours = [first]
    for title, query in _CONTENDERS.items():
        honoured = [player for honour in honours for player, _ in honour.holders]
        rows = await sql.rows(
            f"""
            WITH attempts AS ({_ATTEMPTS}),
            unhonoured AS (
                SELECT * FROM attempts WHERE player NOT IN (SELECT value FROM json_each(:honoured))
            ),
            contenders (player, merit, figure, out_of, daily) AS ({query})
            SELECT player, {name_of("contenders.player")} AS name, figure, out_of, daily
            FROM contenders WHERE merit = 1 ORDER BY player LIMIT {MOST_HOLDERS}
            """,
            values | {"honoured": json.dumps(honoured)},
        )
        if rows:
            holders = [(row["player"], row["name"]) for row in rows]
            honours.append(Honour(title, holders, *rows[0][2:]))
    return honours
