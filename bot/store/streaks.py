"""The days that count towards a player's streak."""

from collections import Counter
from datetime import date

from bot.store.sqlite.database import Sql

_DAILIES_WON = (
    "SELECT day FROM results WHERE player = :player AND board = 'daily' AND won AND NOT practice"
)
_WAYS_TO_KEEP_A_STREAK = (_DAILIES_WON,)


async def days(sql: Sql, player: int) -> list[date]:
    rows = await sql.rows(" UNION ".join(_WAYS_TO_KEEP_A_STREAK), {"player": player})
    return [date.fromisoformat(day) for (day,) in rows]


async def dailies_won(sql: Sql, player: int) -> Counter[date]:
    """How many dailies were won while they were ranked, on each day with any."""
    return Counter(
        date.fromisoformat(day) for (day,) in await sql.rows(_DAILIES_WON, {"player": player})
    )


async def has_unfinished_daily(sql: Sql, player: int, day: date) -> bool:
    query = "SELECT 1 FROM games WHERE player = ? AND day = ? AND outcome IS NULL LIMIT 1"
    return bool(await sql.row(query, (player, day.isoformat())))
