"""The picture of a player's statistics in one solitaire, with a panel for each difficulty."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.render.lettering import fit_row, write, write_wrapped
from bot.render.page import CAPTION, MARGIN, TITLE_HEIGHT, WIDTH, page
from bot.render.palette import CORAL, FELT, GOLD, MOSS, PAPER, SAGE, SHADE
from bot.render.sheet import Box, Sheet
from bot.render.signs import sign
from bot.render.words import duration, share
from engine.language import number, say, say_plural
from engine.scoring.records import Record

RECENT = 30
_PADDING = 22
_FIGURES_HEIGHT = 198
_GAP = 24
"""The least space between two captions, in pixels."""


@dataclass(frozen=True)
class RecentGame:
    won: bool
    points: int = 0


@dataclass(frozen=True)
class StatsRow:
    label: str
    record: Record
    recent: Sequence[RecentGame] = ()
    """The player's recent games, the oldest first. Only the last `RECENT` are drawn."""


def draw_stats(title: str, rows: Sequence[StatsRow]) -> bytes:
    pitch = _FIGURES_HEIGHT + (95 if len(rows) > 2 else 150) + MARGIN
    sheet = page(title, pitch * len(rows))
    for n, row in enumerate(rows):
        _row(sheet, Box(MARGIN, TITLE_HEIGHT + n * pitch, WIDTH - 2 * MARGIN, pitch - MARGIN), row)
    return sheet.png()


def _row(sheet: Sheet, box: Box, row: StatsRow) -> None:
    sheet.panel(box, SHADE, 18)
    left, width = box.x + _PADDING, box.width - 2 * _PADDING
    # Translators: All of a player's games of FreeCell, which has no variants.
    write(sheet, row.label or say("All games"), left, box.y + 36, 48, PAPER, room=260)
    _win_rate(sheet, Box(left, box.y + 66, width, 12), row)
    _figures(sheet, Box(left, box.y + 90, width, 100), row)
    top = box.y + _FIGURES_HEIGHT
    _recent_games(sheet, Box(left, top, width, box.bottom - 12 - top), row.recent[-RECENT:])


def _figures(sheet: Sheet, box: Box, row: StatsRow) -> None:
    """Draw a row's five records, each in a column as wide as its caption needs."""
    record = row.record
    best_time = None if record.best_seconds is None else duration(record.best_seconds)
    figures = [
        # Translators: Wins in a row. The first of five captions that share about 65 letters.
        (say("In a row"), _number(record.in_a_row)),
        # Translators: The most wins in a row. A short caption.
        (say("Longest"), _number(record.most_in_a_row)),
        (say("Best time"), best_time),
        (say("Best points"), _number(record.best_points)),
        (say("Fewest moves"), _number(record.fewest_moves)),
    ]
    captions, gaps = [caption for caption, _ in figures], len(figures) - 1
    size, widths = fit_row(captions, CAPTION, box.width - _GAP * gaps)
    x, gap = box.x, (box.width - sum(widths)) // gaps
    for (caption, value), width in zip(figures, widths, strict=True):
        colour, centre = PAPER if value else MOSS, x + width // 2
        room = width + min(gap // 2, 2 * _PADDING)
        write(sheet, value or "–", centre, box.y + 28, 54, colour, "centre", room=room)
        write(sheet, caption, centre, box.y + 76, size, SAGE, "centre", room=width)
        x += width + gap


def _number(value: int | None) -> str | None:
    return None if value is None else number(value)


def _win_rate(sheet: Sheet, bar: Box, row: StatsRow) -> None:
    sheet.panel(bar, FELT, 6)
    y, room = bar.y - 30, bar.width - 280
    if not row.record.played:
        write(sheet, say("Not played yet"), bar.right, y, CAPTION, SAGE, "right", room=room)
        return
    percent = round(100 * row.record.won / row.record.played)
    if 0 < row.record.won < row.record.played:
        # Rounding must not claim a perfect record, or a winless one.
        percent = min(max(percent, 1), 99)
    if percent:
        sheet.panel(bar._replace(width=max(bar.height, bar.width * percent // 100)), GOLD, 6)
    tally = say("{won} won of {played} played", won=row.record.won, played=row.record.played)
    write(sheet, f"{tally} · {share(percent / 100)}", bar.right, y, 44, GOLD, "right", room=room)


def _recent_games(sheet: Sheet, box: Box, games: Sequence[RecentGame]) -> None:
    """Draw recent games: a bar for each win, scaled by its points, and a cross for each loss."""
    sheet.panel(box, FELT, 10)
    if not games:
        words = say("Recent games will show here")
        write(sheet, words, box.centre, box.middle, CAPTION, SAGE, "centre", room=box.width - 28)
        return
    most = max((game.points for game in games if game.won), default=0)
    plot = Box(box.x + 156, box.y + 10, box.width - 164, box.height - 20)
    # Translators: The most recent games. Room for two lines of 10 letters.
    words = say_plural("Last {n}", "Last {n}", len(games))
    write_wrapped(sheet, words, box.x + 14, box.middle, CAPTION, SAGE, room=plot.x - box.x - 18)
    pitch = plot.width // RECENT
    for n, game in enumerate(games):
        x = plot.x + n * pitch
        if game.won:
            height = max(8, plot.height * game.points // (most or 1))
            sheet.panel(Box(x + 2, plot.bottom - height, pitch - 4, height), GOLD, 4)
        else:
            sheet.centre(sign("cross", 23, CORAL), x + pitch // 2, plot.bottom - 11)
