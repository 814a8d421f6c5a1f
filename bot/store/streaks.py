"""The days that count towards a player's streak."""

from collections import Counter
from datetime import date

from bot.store.sqlite.database import Sql

_DAILIES_WON = (
    "SELECT day FROM results WHERE player = :player AND board = 'daily' AND won AND NOT practice"
)
_PUZZLES_SOLVED = "SELECT day FROM solved_daily_puzzles WHERE player = :player"
_WAYS_TO_KEEP_A_STREAK = (_DAILIES_WON, _PUZZLES_SOLVED)


async def days(sql: Sql, player: int) -> list[date]:
    rows = await sql.rows(" UNION ".join(_WAYS_TO_KEEP_A_STREAK), {"player": player})
    return [date.fromisoformat(day) for (day,) in rows]


async def dailies_won(sql: Sql, player: int) -> Counter[date]:
    """How many dailies were won while they were ranked, on each day with any."""
    return Counter(
        date.fromisoformat(day) for (day,) in await sql.rows(_DAILIES_WON, {"player": player})
    )


async def has_unfinished_daily(sql: Sql, player: int, day: date) -> bool:
    query = """
        SELECT 1 FROM games WHERE player = :player AND day = :day AND outcome IS NULL
        UNION ALL SELECT 1 FROM puzzles WHERE player = :player AND day = :day AND ending IS NULL
    """
    return bool(await sql.row(query, {"player": player, "day": day.isoformat()}))
