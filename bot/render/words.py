"""Formats durations, counts, dates, percentages and moves in the current language."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from engine.language import Phrase, say, say_plural, spoken
from engine.piles import Area, Move, Pile

# Each is a whole message, because in many languages "from" and "to" change a pile's name.
_ROUTES = {
    # Translators: This and the next eight name a move, in a picture with room for about 25 letters.
    # {source} and {target} are a column's number or a cell's letter.
    (Area.COLUMN, Area.COLUMN): Phrase("column {source} to {target}"),
    (Area.COLUMN, Area.CELL): Phrase("column {source} to cell {target}"),
    (Area.COLUMN, Area.FOUNDATION): Phrase("column {source} to foundation"),
    (Area.CELL, Area.COLUMN): Phrase("cell {source} to column {target}"),
    (Area.CELL, Area.CELL): Phrase("cell {source} to {target}"),
    (Area.CELL, Area.FOUNDATION): Phrase("cell {source} to foundation"),
    (Area.WASTE, Area.COLUMN): Phrase("waste to column {target}"),
    (Area.WASTE, Area.FOUNDATION): Phrase("waste to foundation"),
    (Area.FOUNDATION, Area.COLUMN): Phrase("foundation to column {target}"),
}


def duration(seconds: float) -> str:
    """Write a duration in whole seconds, as `4:07` or `1:02:03`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def move_count(n: int) -> str:
    """Write `12 moves`, to stand alone. Inside a sentence, use a plural message of its own."""
    return say_plural("{n} move", "{n} moves", n)


def point_count(n: int) -> str:
    """Write `12 points`, to stand alone. Inside a sentence, use a plural message of its own."""
    return say_plural("{n} point", "{n} points", n)


def decimal(value: float, pattern: str = "0.##") -> str:
    return format_decimal(value, pattern, locale=spoken().locale)


def share(fraction: float) -> str:
    """Write a fraction from 0 to 1 as a whole percentage, such as `46%`."""
    return format_percent(round(100 * fraction) / 100, locale=spoken().locale)


def percent(chance: float) -> str:
    """Write an estimated chance as a percentage, with "under 1%" and "over 99%" at the extremes."""
    whole = round(100 * chance)
    if whole < 1:
        # Translators: It stands wherever "46%" could, also after "from" and "to". "<{percent}"
        # would do.
        return say("under {percent}", percent=share(0.01))
    # Translators: It stands wherever "46%" could, also after "from" and "to". ">{percent}" would
    # do.
    return say("over {percent}", percent=share(0.99)) if whole > 99 else share(chance)


def dated(day: date, skeleton: str) -> str:
    """Write a date by a CLDR skeleton, such as `MMMd`, which leaves the order to the language."""
    return format_skeleton(skeleton, day, locale=spoken().locale)


def listed(words: Sequence[str]) -> str:
    """Join words as a list in a sentence: `Ann`, `Ann and Bob`, `Ann, Bob and Cy`."""
    return format_list(words, locale=spoken().locale)


def pile_line(pile: Pile, cards: str) -> str:
    """Write a pile's name and its cards: `Cell A: 7♠`."""
    return say("{pile}: {cards}", pile=pile.title, cards=cards)


def route(move: Move) -> str:
    """Write where a move starts and ends: `column 3 to 7`, `waste to column 2`."""
    source, target, _ = move
    if words := _ROUTES.get((source.area, target.area)):
        return str(words.fill(source=source.label, target=target.label))
    return f"{source.short_name} – {target.short_name}"


def plain_suits(text: str) -> str:
    """Add a variation selector after each ♣ and ♠, so that phones do not show them as emoji."""
    return text.replace("♣", "♣\ufe0e").replace("♠", "♠\ufe0e")
