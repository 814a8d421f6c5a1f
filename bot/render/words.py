"""Durations, counts, dates, chances and moves, as people read them in their language."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from engine.language import say, say_plural, spoken
from engine.piles import Area, Move, Pile


def duration(seconds: float) -> str:
    """Whole seconds on a clock face: `4:07`, `1:02:03`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def move_count(n: int) -> str:
    """For a row of figures. A sentence has a plural of its own."""
    return say_plural("{n} move", "{n} moves", n)


def point_count(n: int) -> str:
    """For a row of figures. A sentence has a plural of its own."""
    return say_plural("{n} point", "{n} points", n)


def decimal(value: float, pattern: str = "0.##") -> str:
    return format_decimal(value, pattern, locale=spoken().locale)


def share(fraction: float) -> str:
    """`46%`."""
    return format_percent(round(100 * fraction) / 100, locale=spoken().locale)


def percent(chance: float) -> str:
    """A chance is an estimate, so rounding never makes it 0% or 100%."""
    whole = round(100 * chance)
    if whole < 1:
        return say("under {percent}", percent=share(0.01))
    return say("over {percent}", percent=share(0.99)) if whole > 99 else share(chance)


def dated(day: date, skeleton: str) -> str:
    """A skeleton names the parts and leaves their order to the language: `MMMd`, `yMMMM`."""
    return format_skeleton(skeleton, day, locale=spoken().locale)


def listed(words: Sequence[str]) -> str:
    """`Ann`, `Ann and Bob`, `Ann, Bob and Cy`."""
    return format_list(words, locale=spoken().locale)


def route(move: Move) -> str:
    """`column 3 to 7`, `waste to column 2`, `cell A to foundation`."""
    source, target, _ = move
    if source.area is target.area is Area.COLUMN:
        return say("column {source} to {target}", source=source.label, target=target.label)
    return say("{source} to {target}", source=_bare(source), target=_bare(target))


def _bare(pile: Pile) -> str:
    return str(pile.name if pile.area in (Area.COLUMN, Area.CELL) else pile.short_name)


def plain_suits(text: str) -> str:
    """The text with a mark after each black suit that stops a phone from making an emoji of it."""
    return text.replace("♣", "♣\ufe0e").replace("♠", "♠\ufe0e")
