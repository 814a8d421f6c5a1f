"""Formatting for leaderboards and results: ranks, dates, times, streaks and tries."""

from datetime import date

from bot.model.boards import Rank, RankKey, Solve, Win
from bot.model.kinds import DAILY
from bot.render.words import dated, duration, move_count
from engine.language import Phrase, number, say, say_plural, spoken

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(place: int) -> str:
    return _MEDALS.get(place) or f"`{number(place)}`"


def ordinal(place: int) -> str:
    # Translators: A place in a ranking. Most languages use only the last of these four.
    forms = {"one": Phrase("{n}st"), "two": Phrase("{n}nd"), "few": Phrase("{n}rd")}
    return str(forms.get(spoken().locale.ordinal_form(place), Phrase("{n}th")).fill(n=place))


def out_of(place: Rank) -> str:
    # Translators: {place} reads like "3rd", and {players} is a number.
    return say("**{place}** of {players}", place=ordinal(place.place), players=place.of)


def day_name(day: date) -> str:
    """Write a date, such as `3 Jan 2026`.

    It is plain text and not a Discord timestamp, so a daily has the same date for every reader.
    """
    return dated(day, "yMMMd")


def occasion(result: Win | Solve) -> str:
    """Write what was won and on which day, such as `Daily Puzzle · 3 Jan 2026`."""
    if isinstance(result, Solve):
        return f"{say('Daily Puzzle')} · {day_name(result.day)}"
    title = DAILY.title(result.variant) if result.daily else result.variant.title
    return f"{title} · {day_name(result.day)}"


def effort(win: RankKey | Win) -> str:
    """Write a win's time and move count, and whether it had help."""
    figures = f"{duration(win.seconds)} · {move_count(win.moves)}"
    # Translators: It stands alone in a row of figures, and agrees with no other word.
    return f"{figures} · {say('with help')}" if win.helped else figures


def streak(days: int) -> str:
    return say_plural("🔥 {n}-day streak", "🔥 {n}-day streak", days)


def tries(made: int) -> str:
    if made == 1:
        # Translators: It stands alone in a row of figures, for a solved puzzle.
        return say("at the first try")
    return say_plural("in {n} try", "in {n} tries", made)
