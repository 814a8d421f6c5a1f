"""Places, days and wins, as they are written on boards."""

from datetime import date

from bot.model.boards import Rank, RankKey, Solve, Win
from bot.render.words import count, duration

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(place: int) -> str:
    return _MEDALS.get(place) or f"`{place:,}`"


def ordinal(number: int) -> str:
    suffix = (
        "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number:,}{suffix}"


def out_of(place: Rank) -> str:
    return f"**{ordinal(place.place)}** of {place.of:,}"


def day_name(day: date) -> str:
    """A daily is named by its day in UTC, so that it has one name everywhere."""
    return f"{day.day} {day:%b %Y}"


def short_day(day: date) -> str:
    return f"{day.day} {day:%b}"


def occasion(result: Win | Solve) -> str:
    if isinstance(result, Solve):
        return f"Daily Puzzle · {day_name(result.day)}"
    title = f"Daily {result.variant.title}" if result.daily else result.variant.title
    return f"{title} · {day_name(result.day)}"


def effort(win: RankKey | Win) -> str:
    figures = f"{duration(win.seconds)} · {count(win.moves, 'move')}"
    return f"{figures} · with help" if win.helped else figures


def streak(days: int) -> str:
    return f"🔥 {days:,}-day streak"


def tries(number: int) -> str:
    return "at the first try" if number == 1 else f"in {number:,} tries"
