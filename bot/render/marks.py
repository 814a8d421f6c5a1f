"""What is drawn over the cards: outlines, tags and the arrows of taps."""

from functools import cache

from bot.render.layout import Layout
from bot.render.lettering import inscribe, measure
from bot.render.palette import BLACK, CREAM, GOLD, RAIL, SAGE, SHADE, Colour
from bot.render.pen import CLEAR, Pen
from bot.render.sheet import Box, Sheet, Sprite, sprite
from bot.render.signs import draw_sign
from engine.piles import STOCK, Area, Move, Pile, foundation
from engine.table import Table

TAG_HEIGHT = 36
_CORNER = 13
_DASH = 12


def ends(table: Table, layout: Layout, move: Move) -> tuple[Box, Box | None]:
    """The cards that a move lifts, and where they go. A deal or a draw has only the stock."""
    if move.source == STOCK:
        return layout.end(STOCK, len(layout.cards[STOCK])), None
    target = move.target
    if target.area is Area.FOUNDATION:
        target = foundation(table.lifted(move)[0].suit)
    return layout.end(move.source, move.size), layout.end(target)


def outline(
    sheet: Sheet, box: Box, colour: Colour, reach: int = 3, weight: int = 5, dashed: bool = False
) -> None:
    """A line `weight` thick, whose outer edge is `reach` outside the box."""
    outer = Box(box.x - reach, box.y - reach, box.width + 2 * reach, box.height + 2 * reach)
    top, bottom = _caps(outer.width, colour, weight, dashed)
    sheet.put(top, outer.x, outer.y)
    sheet.put(bottom, outer.x, outer.bottom - _CORNER)
    start, stop = outer.y + _CORNER, outer.bottom - _CORNER
    spans = [(start, stop - start)]
    if dashed:
        spans = [(y, min(_DASH, stop - y)) for y in range(start + 7, stop, _DASH + 7)]
    for y, length in spans:
        sheet.fill(Box(outer.x, y, weight, length), colour)
        sheet.fill(Box(outer.right - weight, y, weight, length), colour)


@cache
def tag(text: str, colour: Colour) -> Sprite:
    width = measure(text, 28) + 20
    pen = Pen(width, TAG_HEIGHT)
    pen.box(0, 0, width, TAG_HEIGHT, 12, RAIL)
    pen.box(2, 2, width - 4, TAG_HEIGHT - 4, 10, colour)
    image = pen.image()
    inscribe(image, text, width / 2, TAG_HEIGHT / 2, 28, BLACK)
    return sprite(image)


@cache
def spark() -> Sprite:
    """The sign on a card that has just turned over."""
    pen = Pen(26, 26)
    pen.disc(13, 13, 13, GOLD)
    pen.disc(13, 13, 11, RAIL)
    draw_sign(pen, "spark", 13, 13, 21, GOLD)
    return sprite(pen.image())


@cache
def destination(target: Pile, sideways: bool) -> Sprite:
    """An arrow and the name of the pile where a tap sends its cards."""
    home = target.area is Area.FOUNDATION
    name = 24 if home else measure(target.label, 32)
    width = name + 30
    ground, ink = (SHADE, SAGE) if sideways else (GOLD if home else CREAM, BLACK)
    pen = Pen(width, TAG_HEIGHT)
    pen.box(0, 0, width, TAG_HEIGHT, 10, ground)
    draw_sign(pen, "arrow", 14, TAG_HEIGHT / 2, 18, ink)
    if home:
        draw_sign(pen, "home", 37, TAG_HEIGHT / 2, 24, ink)
    image = pen.image()
    if not home:
        inscribe(image, target.label, 25 + name / 2, TAG_HEIGHT / 2, 32, ink)
    return sprite(image)


@cache
def _caps(width: int, colour: Colour, weight: int, dashed: bool) -> tuple[Sprite, Sprite]:
    """The top and the bottom of an outline, whose sides may then be any length."""
    height = 2 * _CORNER
    pen = Pen(width, height)
    pen.box(0, 0, width, height, _CORNER - 1, colour)
    pen.box(weight, weight, width - 2 * weight, height - 2 * weight, _CORNER - 1 - weight, CLEAR)
    if dashed:
        for n in range(1, 5):
            pen.box(width * n / 5 - 3.5, 0, 7, height, 0, CLEAR)
    image = pen.image()
    top, bottom = (sprite(image.crop((0, y, width, y + _CORNER))) for y in (0, _CORNER))
    return top, bottom
