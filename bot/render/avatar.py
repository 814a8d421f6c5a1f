"""The bot's avatar: a spider with a spade for a body, on its web."""

from io import BytesIO

from bot.render.palette import BLACK, FELT, GOLD, MOSS, PAPER, RAIL, RED
from bot.render.pen import Pen, Point, curve, path, polar
from bot.render.signs import draw_sign
from engine.cards import Suit

SIZE = 512
_SPOKES = range(0, 361, 30)
# The right-hand legs, in a 100 by 100 square. They avoid the corners, which Discord crops.
_LEGS = (
    "M54 56 Q66 44 72 24 L78 31",
    "M54 59 Q72 52 83 42 L88 53",
    "M54 62 Q72 60 81 63 L82 75",
    "M54 65 Q66 68 71 74 L68 86",
)


def draw_avatar(size: int = SIZE) -> bytes:
    pen = Pen(size, size, zoom=size / 100)
    pen.box(0, 0, 100, 100, 0, FELT)
    _web(pen)
    for ink, width in ((RAIL, 5.4), (GOLD, 3.2)):
        for leg in map(path, _LEGS):
            pen.line(leg, ink, width)
            pen.line(_mirror(leg), ink, width)
    pen.line([(50, 0), (50, 18)], PAPER, 1)
    draw_sign(pen, Suit.SPADES, 50, 39.5, 53, PAPER)
    pen.disc(50, 68, 14, PAPER)
    draw_sign(pen, Suit.SPADES, 50, 40, 46, BLACK)
    pen.disc(50, 68, 12, BLACK)
    draw_sign(pen, Suit.HEARTS, 50, 40, 14, RED)
    for x in (45, 55):
        pen.disc(x, 68, 4, PAPER)
        pen.disc(x, 69, 1.9, BLACK)
    file = BytesIO()
    pen.image().convert("RGB").save(file, "PNG")
    return file.getvalue()


def _web(pen: Pen) -> None:
    for degrees in _SPOKES:
        pen.line([(50, 50), polar(50, 50, 75, degrees)], MOSS, 0.5)
        for radius in (24, 35, 46, 57):
            sag = polar(50, 50, radius * 0.88, degrees + 15)
            ends = polar(50, 50, radius, degrees), polar(50, 50, radius, degrees + 30)
            pen.line(curve([ends[0], sag, ends[1]]), MOSS, 0.5)


def _mirror(points: list[Point]) -> list[Point]:
    return [(100 - x, y) for x, y in points]
