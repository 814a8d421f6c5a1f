"""Saving and loading the calendar: which days have opened, and which have closed."""

from datetime import date

from bot.model.days import Calendar
from bot.store.sqlite.database import Sql


async def load_into(sql: Sql, calendar: Calendar) -> None:
    for text, is_closed, is_seen_out in await sql.rows("SELECT * FROM days"):
        day = date.fromisoformat(text)
        calendar.opened.add(day)
        if is_closed:
            calendar.closed.add(day)
        if is_seen_out:
            calendar.ran_to_the_end.add(day)


async def closed(sql: Sql) -> set[date]:
    rows = await sql.rows("SELECT day FROM days WHERE is_closed")
    return {date.fromisoformat(day) for (day,) in rows}


async def save(sql: Sql, calendar: Calendar, days: set[date]) -> None:
    rows = [(str(day), day in calendar.closed, day in calendar.ran_to_the_end) for day in days]
    await sql.run_with_rows("REPLACE INTO days VALUES", rows)


async def move_deadlines(sql: Sql, day: date, closes_at: float) -> None:
    """Set a new deadline for all of a day's daily games that are not late already."""
    query = "UPDATE games SET closes_at = ? WHERE day = ? AND NOT late"
    await sql.run(query, (closes_at, str(day)))
