"""A day has three deals and a puzzle. This says when it begins, and when its ranking closes."""

from datetime import UTC, date, datetime, time, timedelta

GRACE = timedelta(hours=2)
PUZZLE = "puzzle"
"""The key of the day's puzzle. Each of its deals has its solitaire's key. A save format."""


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def opens(day: date) -> float:
    return datetime.combine(day, time(), UTC).timestamp()


def closes(day: date) -> float:
    return opens(day + timedelta(days=1)) + GRACE.total_seconds()


def is_ranked(day: date, now: float) -> bool:
    """Whether the day's ranking is still open."""
    return now < closes(day)


def last_closed(now: float) -> date:
    """The latest day whose ranking has closed."""
    return day_of(now - GRACE.total_seconds()) - timedelta(days=1)


def moment(at: float, style: str) -> str:
    """A time that Discord writes in each reader's own language and time zone."""
    return f"<t:{at:.0f}:{style}>"
