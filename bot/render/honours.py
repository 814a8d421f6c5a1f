"""The picture of a month's honours: a plaque for each, with the first drawn largest."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import medals
from bot.render.lettering import write
from bot.render.page import MARGIN, TITLE_HEIGHT, WIDTH, page
from bot.render.palette import CORAL, CYAN, FELT, GOLD, PAPER, SAGE, SHADE
from bot.render.sheet import Box, Sheet
from bot.render.signs import sign

_FIRST_HEIGHT, _HEIGHT, _GAP = 290, 200, 12
_TEXT_LEFT = 216
_SPARKS = ((50, 50, 44, GOLD), (104, 96, 24, CYAN), (44, 226, 32, CORAL))


class Plaque(NamedTuple):
    medal: str
    """Which medal to draw: one of `medals.KEYS`."""
    title: str
    name: str
    figure: str


def draw_honours(title: str, plaques: Sequence[Plaque]) -> bytes:
    first, *others = plaques
    sheet = page(title, _FIRST_HEIGHT + len(others) * (_HEIGHT + _GAP) + MARGIN)
    box = Box(MARGIN, TITLE_HEIGHT, WIDTH - 2 * MARGIN, _FIRST_HEIGHT)
    _first(sheet, box, first)
    for plaque in others:
        box = box._replace(y=box.bottom + _GAP, height=_HEIGHT)
        _other(sheet, box, plaque)
    return sheet.png()


def _first(sheet: Sheet, box: Box, plaque: Plaque) -> None:
    sheet.panel(box, GOLD, 22)
    sheet.panel(Box(box.x + 5, box.y + 5, box.width - 10, box.height - 10), FELT, 18)
    for from_right, down, size, colour in _SPARKS:
        sheet.centre(sign("spark", size, colour), box.right - from_right, box.y + down)
    sheet.centre(medals.medal(plaque.medal, True), box.x + _TEXT_LEFT // 2, box.middle)
    left, room = box.x + _TEXT_LEFT, box.width - _TEXT_LEFT - 24
    write(sheet, plaque.title, left, box.y + 56, 52, GOLD, room=room - 60)
    write(sheet, plaque.name, left, box.middle, 96, PAPER, room=room, smallest=52)
    write(sheet, plaque.figure, left, box.bottom - 56, 48, PAPER, room=room - 60)


def _other(sheet: Sheet, box: Box, plaque: Plaque) -> None:
    sheet.panel(box, SHADE, 18)
    sheet.centre(medals.medal(plaque.medal, True), box.x + _TEXT_LEFT // 2, box.middle)
    left, room = box.x + _TEXT_LEFT, box.width - _TEXT_LEFT - 24
    write(sheet, plaque.title, left, box.y + 38, 44, GOLD, room=room)
    write(sheet, plaque.name, left, box.middle, 64, PAPER, room=room, smallest=44)
    write(sheet, plaque.figure, left, box.bottom - 38, 44, SAGE, room=room)
