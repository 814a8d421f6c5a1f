"""A player's figures in one game, with a panel for each difficulty."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.render.lettering import write
from bot.render.page import MARGIN, TITLE_HEIGHT, WIDTH, page
from bot.render.palette import CORAL, FELT, GOLD, MOSS, PAPER, SAGE, SHADE
from bot.render.pen import CLEAR, Pen, polar
from bot.render.sheet import Box, Sheet, Sprite, sprite
from bot.render.signs import sign
from bot.render.words import duration

RECENT = 30
_RING = 156
_FIGURES_HEIGHT = 172


@dataclass(frozen=True)
class RecentGame:
    won: bool
    points: int = 0


@dataclass(frozen=True)
class StatsRow:
    label: str
    played: int = 0
    won: int = 0
    current_run: int | None = None
    best_run: int | None = None
    best_seconds: float | None = None
    fewest_moves: int | None = None
    best_points: int | None = None
    recent: Sequence[RecentGame] = ()
    """The oldest first. The last thirty are drawn."""


def draw_stats(title: str, rows: Sequence[StatsRow]) -> bytes:
    pitch = _FIGURES_HEIGHT + (108 if len(rows) > 2 else 160) + MARGIN
    sheet = page(title, pitch * len(rows))
    for n, row in enumerate(rows):
        _row(sheet, Box(MARGIN, TITLE_HEIGHT + n * pitch, WIDTH - 2 * MARGIN, pitch - MARGIN), row)
    return sheet.png()


def _row(sheet: Sheet, box: Box, row: StatsRow) -> None:
    sheet.panel(box, SHADE, 18)
    centre, left, right = box.x + 98, box.x + 196, box.right - 18
    write(sheet, row.label or "All games", centre, box.y + 38, 42, PAPER, "centre", 170)
    _ratio(sheet, centre, (box.y + 64 + box.bottom) // 2, row)
    tally = f"{row.won:,} won of {row.played:,} played" if row.played else "Not played yet"
    write(sheet, tally, left + 14, box.y + 38, 36, GOLD if row.played else SAGE)
    figures = {
        "Current run": _number(row.current_run),
        "Best run": _number(row.best_run),
        "Best time": None if row.best_seconds is None else duration(row.best_seconds),
        "Best points": _number(row.best_points),
        "Fewest moves": _number(row.fewest_moves),
    }
    pitch = (right - left - 10) // len(figures)
    for n, (caption, value) in enumerate(figures.items()):
        x = left + n * pitch + pitch // 2
        write(
            sheet, value or "–", x, box.y + 100, 50, PAPER if value else MOSS, "centre", pitch - 14
        )
        write(sheet, caption, x, box.y + 144, 27, SAGE, "centre")
    top = box.y + _FIGURES_HEIGHT
    _form(sheet, Box(left, top, right - left, box.bottom - 16 - top), row.recent[-RECENT:])


def _number(value: int | None) -> str | None:
    return None if value is None else f"{value:,}"


def _ratio(sheet: Sheet, x: int, y: int, row: StatsRow) -> None:
    percent = round(100 * row.won / row.played) if row.played else 0
    if 0 < row.won < row.played:
        # Rounding must not claim a perfect record, or a winless one.
        percent = min(max(percent, 1), 99)
    sheet.centre(_ring(percent), x, y)
    text, colour = (f"{percent}%", PAPER) if row.played else ("–", MOSS)
    write(sheet, text, x, y - 10, 46, colour, "centre")
    write(sheet, "won", x, y + 26, 27, SAGE, "centre")


def _form(sheet: Sheet, box: Box, games: Sequence[RecentGame]) -> None:
    """A win is a bar as tall as its points, and a loss a cross."""
    sheet.panel(box, FELT, 10)
    if not games:
        write(sheet, "Recent games will show here", box.centre, box.middle, 28, SAGE, "centre")
        return
    most = max((game.points for game in games if game.won), default=0)
    plot = Box(box.x + 128, box.y + 10, box.width - 136, box.height - 20)
    write(sheet, f"Last {len(games)}", box.x + 12, plot.bottom - 14, 27, SAGE)
    if most:
        write(sheet, f"{most:,} pts", box.x + 12, plot.y + 12, 27, GOLD, room=110)
    pitch = plot.width // RECENT
    for n, game in enumerate(games):
        x = plot.x + n * pitch
        if game.won:
            height = max(8, plot.height * game.points // (most or 1))
            sheet.panel(Box(x + 2, plot.bottom - height, pitch - 4, height), GOLD, 4)
        else:
            sheet.centre(sign("cross", 19, CORAL), x + pitch // 2, plot.bottom - 9)


@lru_cache(maxsize=16)
def _ring(percent: int) -> Sprite:
    pen, radius = Pen(_RING, _RING, fine=2), _RING / 2
    pen.disc(radius, radius, radius - 1, FELT)
    pen.disc(radius, radius, radius - 17, CLEAR)
    if percent:
        pen.line([polar(radius, radius, radius - 9, 3.6 * n) for n in range(percent + 1)], GOLD, 16)
    return sprite(pen.image())
