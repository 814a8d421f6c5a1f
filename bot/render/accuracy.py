"""A player's accuracy in their reviewed games of Spider, as a line for each difficulty."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from bot.render.lettering import write
from bot.render.page import CAPTION, MARGIN, TITLE_HEIGHT, WIDTH, page
from bot.render.palette import FELT, GOLD, PAPER, SAGE, SHADE
from bot.render.pen import Pen
from bot.render.sheet import Box, Sheet, sprite
from bot.render.words import count

_ROW_HEIGHT = 250
_DOT = 9


def draw_accuracy(rows: Mapping[str, Sequence[float]]) -> bytes:
    """Each row holds at least one game's accuracy, from 0 to 1, the oldest first."""
    pitch = _ROW_HEIGHT + MARGIN
    sheet = page("Accuracy", pitch * len(rows))
    for n, (label, games) in enumerate(rows.items()):
        box = Box(MARGIN, TITLE_HEIGHT + n * pitch, WIDTH - 2 * MARGIN, _ROW_HEIGHT)
        sheet.panel(box, SHADE, 18)
        write(sheet, label, box.x + 22, box.y + 38, 48, PAPER)
        average = f"{fmean(games):.0%} over {count(len(games), 'reviewed game')}"
        write(sheet, average, box.right - 22, box.y + 38, 44, GOLD, "right")
        _plot(sheet, Box(box.x + 140, box.y + 78, box.width - 162, box.height - 96), games)
    return sheet.png()


def _plot(sheet: Sheet, box: Box, games: Sequence[float]) -> None:
    lowest = min(int(10 * min(games)), 8) / 10
    sheet.panel(box, FELT, 10)
    write(sheet, "100%", box.x - 14, box.y + 16, CAPTION, SAGE, "right")
    write(sheet, f"{lowest:.0%}", box.x - 14, box.bottom - 16, CAPTION, SAGE, "right")
    height = box.height - 4 * _DOT
    points = [
        (box.width * (n + 0.5) / len(games), 2 * _DOT + height * (1 - each) / (1 - lowest))
        for n, each in enumerate(games)
    ]
    pen = Pen(box.width, box.height, fine=2)
    pen.line(points, GOLD, 5)
    for x, y in points:
        pen.disc(x, y, _DOT, GOLD)
    sheet.put(sprite(pen.image()), box.x, box.y)
