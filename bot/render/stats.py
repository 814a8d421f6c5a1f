"""A player's figures in one game, with a panel for each difficulty."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.render.lettering import measure, write
from bot.render.page import CAPTION, MARGIN, TITLE_HEIGHT, WIDTH, page
from bot.render.palette import CORAL, FELT, GOLD, MOSS, PAPER, SAGE, SHADE
from bot.render.sheet import Box, Sheet
from bot.render.signs import sign
from bot.render.words import duration
from engine.scoring.records import Record

RECENT = 30
_PADDING = 22
_FIGURES_HEIGHT = 198


@dataclass(frozen=True)
class RecentGame:
    won: bool
    points: int = 0


@dataclass(frozen=True)
class StatsRow:
    label: str
    record: Record
    recent: Sequence[RecentGame] = ()
    """The oldest first. The last thirty are drawn."""


def draw_stats(title: str, rows: Sequence[StatsRow]) -> bytes:
    pitch = _FIGURES_HEIGHT + (95 if len(rows) > 2 else 150) + MARGIN
    sheet = page(title, pitch * len(rows))
    for n, row in enumerate(rows):
        _row(sheet, Box(MARGIN, TITLE_HEIGHT + n * pitch, WIDTH - 2 * MARGIN, pitch - MARGIN), row)
    return sheet.png()


def _row(sheet: Sheet, box: Box, row: StatsRow) -> None:
    sheet.panel(box, SHADE, 18)
    left, width = box.x + _PADDING, box.width - 2 * _PADDING
    write(sheet, row.label or "All games", left, box.y + 36, 48, PAPER, room=260)
    _ratio(sheet, Box(left, box.y + 66, width, 12), row)
    _figures(sheet, Box(left, box.y + 90, width, 100), row)
    top = box.y + _FIGURES_HEIGHT
    _form(sheet, Box(left, top, width, box.bottom - 12 - top), row.recent[-RECENT:])


def _figures(sheet: Sheet, box: Box, row: StatsRow) -> None:
    """Each column is as wide as its caption needs, so that no caption has to shrink."""
    figures = {
        "In a row": _number(row.record.in_a_row),
        "Longest": _number(row.record.most_in_a_row),
        "Best time": None if row.record.best_seconds is None else duration(row.record.best_seconds),
        "Best points": _number(row.record.best_points),
        "Fewest moves": _number(row.record.fewest_moves),
    }
    widths = [measure(caption, CAPTION) for caption in figures]
    x, gap = box.x, (box.width - sum(widths)) // (len(widths) - 1)
    for (caption, value), width in zip(figures.items(), widths, strict=True):
        colour, centre = PAPER if value else MOSS, x + width // 2
        write(sheet, value or "–", centre, box.y + 28, 54, colour, "centre", width + gap // 2)
        write(sheet, caption, centre, box.y + 76, CAPTION, SAGE, "centre")
        x += width + gap


def _number(value: int | None) -> str | None:
    return None if value is None else f"{value:,}"


def _ratio(sheet: Sheet, bar: Box, row: StatsRow) -> None:
    sheet.panel(bar, FELT, 6)
    if not row.record.played:
        write(sheet, "Not played yet", bar.right, bar.y - 30, CAPTION, SAGE, "right")
        return
    percent = round(100 * row.record.won / row.record.played)
    if 0 < row.record.won < row.record.played:
        # Rounding must not claim a perfect record, or a winless one.
        percent = min(max(percent, 1), 99)
    if percent:
        sheet.panel(bar._replace(width=max(bar.height, bar.width * percent // 100)), GOLD, 6)
    tally = f"{row.record.won:,} won of {row.record.played:,} played · {percent}%"
    write(sheet, tally, bar.right, bar.y - 30, 44, GOLD, "right", bar.width - 280)


def _form(sheet: Sheet, box: Box, games: Sequence[RecentGame]) -> None:
    """A win is a bar as tall as its points, and a loss a cross."""
    sheet.panel(box, FELT, 10)
    if not games:
        write(sheet, "Recent games will show here", box.centre, box.middle, CAPTION, SAGE, "centre")
        return
    most = max((game.points for game in games if game.won), default=0)
    plot = Box(box.x + 156, box.y + 10, box.width - 164, box.height - 20)
    write(sheet, f"Last {len(games)}", box.x + 14, box.middle, CAPTION, SAGE)
    pitch = plot.width // RECENT
    for n, game in enumerate(games):
        x = plot.x + n * pitch
        if game.won:
            height = max(8, plot.height * game.points // (most or 1))
            sheet.panel(Box(x + 2, plot.bottom - height, pitch - 4, height), GOLD, 4)
        else:
            sheet.centre(sign("cross", 23, CORAL), x + pitch // 2, plot.bottom - 11)
