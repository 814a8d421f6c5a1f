"""Durations, counts, chances and moves, as people read them."""

from engine.piles import Area, Move


def duration(seconds: float) -> str:
    """Whole seconds on a clock face: `4:07`, `1:02:03`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def count(n: int, noun: str) -> str:
    """`1 move`, `1,200 moves`."""
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def percent(chance: float) -> str:
    """`46%`. A chance is an estimate, so rounding never makes it 0% or 100%."""
    whole = round(100 * chance)
    return "under 1%" if whole < 1 else "over 99%" if whole > 99 else f"{whole}%"


def route(move: Move) -> str:
    """`column 3 to 7`, `waste to column 2`, `cell A to foundation`."""
    source, target = (str(pile).removeprefix("the ") for pile in (move.source, move.target))
    between_columns = move.source.area is move.target.area is Area.COLUMN
    return f"{source} to {move.target.label if between_columns else target}"


def plain_suits(text: str) -> str:
    """The text with a mark after each black suit that stops a phone from making an emoji of it."""
    return text.replace("♣", "♣\ufe0e").replace("♠", "♠\ufe0e")
