"""Draws a puzzle's goal on its picture: the text, the moves left, and the starred card."""

from functools import cache

from bot.render import cards
from bot.render.layout import Layout
from bot.render.lettering import write, write_wrapped
from bot.render.palette import BLACK, CORAL, GOLD, MOSS, PAPER, RAIL, Colour
from bot.render.pen import Pen
from bot.render.scene import Task
from bot.render.sheet import Box, Sheet, Sprite, sprite
from bot.render.signs import draw_sign, sign

_MARGIN = 16
_SIGN = 44
_STOCK_FROM_RIGHT = 290
_PROGRESS_ROOM = _STOCK_FROM_RIGHT - 40
_DOT, _DOT_STEP = 20, 26


def draw_task(sheet: Sheet, task: Task, layout: Layout, stock: int) -> None:
    """Draw a puzzle's goal and moves left on the rail, the dark band above the columns."""
    middle, right = layout.rail // 2, layout.width - _MARGIN
    missed = not task.left and not task.done
    colour = CORAL if missed else GOLD
    if task.done:
        sheet.fill(Box(0, 0, layout.width, layout.rail), GOLD)
        colour = RAIL
    sheet.centre(
        sign("tick" if task.done else "cross" if missed else "star", _SIGN, colour),
        _MARGIN + _SIGN // 2,
        middle,
    )
    left = _MARGIN + _SIGN + 14
    room = right - _STOCK_FROM_RIGHT - cards.SMALL_WIDTH - left
    write_wrapped(sheet, task.goal, left, middle, 52, colour if task.done else PAPER, room=room)
    if task.done:
        write(sheet, task.progress, right, middle, 52, RAIL, "right", room=_STOCK_FROM_RIGHT)
        return
    write(sheet, task.progress, right, middle - 16, 40, colour, "right", room=_PROGRESS_ROOM)
    if stock:
        sheet.centre(
            cards.back(cards.SMALL_WIDTH, cards.SMALL_HEIGHT), right - _STOCK_FROM_RIGHT, middle
        )
    for n in range(task.moves):
        x = right - _DOT // 2 - _DOT_STEP * n
        sheet.centre(_dot(GOLD if n < task.left else MOSS), x, middle + 24)


@cache
def marked_card(*, covered: bool) -> Sprite:
    """Return the starred card back that marks the card which a puzzle asks to uncover."""
    pen = Pen(cards.WIDTH, cards.UP_STEP + cards.RADIUS if covered else cards.HEIGHT)
    pen.box(0, 0, cards.WIDTH, cards.HEIGHT, cards.RADIUS, PAPER)
    pen.box(2, 2, cards.WIDTH - 4, cards.HEIGHT - 4, cards.RADIUS - 2, GOLD)
    y, size = (18, 30) if covered else (cards.HEIGHT / 2, 64)
    draw_sign(pen, "star", cards.WIDTH / 2, y, size, BLACK)
    return sprite(pen.image())


@cache
def _dot(colour: Colour) -> Sprite:
    pen = Pen(_DOT, _DOT)
    pen.disc(_DOT / 2, _DOT / 2, _DOT / 2, colour)
    return sprite(pen.image())
