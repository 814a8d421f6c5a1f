"""Places, days and wins, as they are written on boards."""

from datetime import date

from bot.model.ranking import RankKey
from bot.render.words import count, duration
from bot.store.results import Win
from bot.usecases.daily_standings import Place

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(place: int) -> str:
    return _MEDALS.get(place) or f"`{place:,}`"


def ordinal(number: int) -> str:
    suffix = (
        "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number:,}{suffix}"


def out_of(place: Place) -> str:
    return f"**{ordinal(place.place)}** of {place.of:,}"


def day_name(day: date) -> str:
    """A daily is named by its day in UTC, so that it has one name everywhere."""
    return f"{day.day} {day:%b %Y}"


def occasion(win: Win) -> str:
    return f"{'Daily ' * win.daily}{win.variant.title} · {day_name(win.day)}"


def effort(win: RankKey | Win) -> str:
    return f"{duration(win.seconds)} · {count(win.moves, 'move')}" + " · assisted" * win.assisted


def streak(days: int) -> str:
    return f"🔥 {days:,}-day streak"
