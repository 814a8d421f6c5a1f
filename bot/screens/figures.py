"""Places, days and wins, as they are written on boards."""

from datetime import date

from bot.model.boards import Rank, RankKey, Win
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


def occasion(win: Win) -> str:
    title = f"Daily {win.variant.title}" if win.daily else win.variant.title
    return f"{title} · {day_name(win.day)}"


def effort(win: RankKey | Win) -> str:
    figures = f"{duration(win.seconds)} · {count(win.moves, 'move')}"
    return f"{figures} · with help" if win.helped else figures


def streak(days: int) -> str:
    return f"🔥 {days:,}-day streak"
