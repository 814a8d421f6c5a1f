"""The line graphs of a player's accuracy in reviewed games of Spider, one for each difficulty."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from bot.render.lettering import write
from bot.render.page import CAPTION, MARGIN, TITLE_HEIGHT, WIDTH, page
from bot.render.palette import FELT, GOLD, PAPER, SAGE, SHADE
from bot.render.pen import Pen
from bot.render.sheet import Box, Sheet, sprite
from bot.render.words import share
from engine.language import say, say_plural

_ROW_HEIGHT = 250
_DOT = 9


def draw_accuracy(rows: Mapping[str, Sequence[float]]) -> bytes:
    """Draw a PNG with a graph for each difficulty.

    `rows` maps a difficulty's label to at least one accuracy, from 0 to 1, the oldest game first.
    """
    pitch = _ROW_HEIGHT + MARGIN
    sheet = page(say("Accuracy"), pitch * len(rows))
    for n, (label, games) in enumerate(rows.items()):
        box = Box(MARGIN, TITLE_HEIGHT + n * pitch, WIDTH - 2 * MARGIN, _ROW_HEIGHT)
        sheet.panel(box, SHADE, 18)
        left, right, y = box.x + 22, box.right - 22, box.y + 38
        used = write(sheet, label, left, y, 48, PAPER, room=260)
        average = say_plural(
            "{percent} over {n} reviewed game",
            "{percent} over {n} reviewed games",
            len(games),
            percent=share(fmean(games)),
        )
        write(sheet, average, right, y, 44, GOLD, "right", room=right - left - used - 24)
        _plot(sheet, Box(box.x + 140, box.y + 78, box.width - 162, box.height - 96), games)
    return sheet.png()


def _plot(sheet: Sheet, box: Box, games: Sequence[float]) -> None:
    lowest = min(int(10 * min(games)), 8) / 10
    sheet.panel(box, FELT, 10)
    for level, middle in ((1, box.y + 16), (lowest, box.bottom - 16)):
        write(sheet, share(level), box.x - 14, middle, CAPTION, SAGE, "right", room=116)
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
