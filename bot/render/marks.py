"""What is drawn over the cards: outlines, tags and the arrows of taps."""

from functools import cache, lru_cache

from bot.render.layout import Layout
from bot.render.lettering import fit, inscribe, measure
from bot.render.palette import BLACK, CREAM, GOLD, LILAC, RAIL, SAGE, SHADE, Colour
from bot.render.pen import CLEAR, Pen
from bot.render.sheet import Box, Sheet, Sprite, sprite
from bot.render.signs import draw_sign
from engine.piles import STOCK, Area, Move, Pile, foundation
from engine.table import Table

TAG_ROOM = 100
"""The greatest width of a tag in pixels, so that tags on neighbouring columns do not overlap."""
_TAG_PADDING = 12
_ARROW_HEIGHT = 36
_CORNER = 13
_DASH = 12


def ends(table: Table, layout: Layout, move: Move) -> tuple[Box, Box | None]:
    """Return the boxes of the cards that a move lifts and of its target.

    For a deal or a draw, return the stock's box and None.
    """
    if move.source == STOCK:
        return layout.end(STOCK, len(layout.cards[STOCK])), None
    target = move.target
    if target.area is Area.FOUNDATION:
        target = foundation(table.lifted(move)[0].suit)
    return layout.end(move.source, move.size), layout.end(target)


def frame(sheet: Sheet, source: Box, target: Box | None, colour: Colour, reach: int = 5) -> None:
    """Draw a solid outline around a move's cards, and a dashed one around its target."""
    outline(sheet, source, colour, reach, weight=7)
    if target:
        outline(sheet, target, colour, reach, weight=7, dashed=True)


def outline(
    sheet: Sheet, box: Box, colour: Colour, reach: int = 3, weight: int = 5, dashed: bool = False
) -> None:
    """Outline a box with a line `weight` pixels thick, reaching `reach` pixels outside the box."""
    # The line reaches less far at the top, where it would cover the rank of the card above.
    rise = min(reach, 2)
    outer = Box(box.x - reach, box.y - rise, box.width + 2 * reach, box.height + rise + reach)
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


@lru_cache(maxsize=128)
def _tag(text: str, size: int, colour: Colour, room: int) -> Sprite:
    width, height = min(measure(text, size) + size * 3 // 4, room), size * 9 // 7
    pen = Pen(width, height)
    pen.box(0, 0, width, height, 12, RAIL)
    pen.box(2, 2, width - 4, height - 4, 10, colour)
    image = pen.image()
    inscribe(image, text, width / 2, height / 2, size, BLACK)
    return sprite(image)


def pin(
    sheet: Sheet, text: str, colour: Colour, x: int, y: int, size: int = 28, room: int = TAG_ROOM
) -> None:
    """Draw a tag, a short text on a coloured ground, centred on (x, y).

    It is moved sideways if it would run off the sheet.
    """
    text, size = fit(text, size, room - _TAG_PADDING)
    art = _tag(text, size, colour, room)
    inset = art.width // 2 + 6
    sheet.centre(art, min(max(x, inset), sheet.width - inset), y)


@cache
def destination(target: Pile, sideways: bool, stack: bool) -> Sprite:
    """Return the sprite that shows where a tap sends a pile's cards: an arrow and the target.

    The target is a number, a letter or an icon, so one cached sprite serves every language.
    """
    home = target.area is Area.FOUNDATION
    name = 24 if home else measure(target.label, 32)
    width = name + 30
    ground, ink = (SHADE, SAGE) if sideways else (GOLD if home else CREAM, BLACK)
    if stack:
        ground, ink = (SHADE, LILAC) if sideways else (LILAC, BLACK)
    pen = Pen(width, _ARROW_HEIGHT)
    pen.box(0, 0, width, _ARROW_HEIGHT, 10, ground)
    draw_sign(pen, "arrow", 14, _ARROW_HEIGHT / 2, 18, ink)
    if home:
        draw_sign(pen, "home", 37, _ARROW_HEIGHT / 2, 24, ink)
    image = pen.image()
    if not home:
        inscribe(image, target.label, 25 + name / 2, _ARROW_HEIGHT / 2, 32, ink)
    return sprite(image)


@cache
def _caps(width: int, colour: Colour, weight: int, dashed: bool) -> tuple[Sprite, Sprite]:
    """Return the rounded top and bottom ends of an outline. The caller draws the straight sides."""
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
