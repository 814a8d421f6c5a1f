"""Draws a table with arrows for the move that was played and for a better one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.render import marks
from bot.render.layout import Layout, trimmed
from bot.render.lettering import write
from bot.render.palette import CORAL, CYAN, FELT, MOSS, PAPER, RAIL, SHADE, Colour
from bot.render.pen import Pen, Point, curve
from bot.render.picture import compose, ink
from bot.render.scene import Scene
from bot.render.sheet import Box, Sheet, sprite
from bot.render.signs import sign
from bot.render.words import route
from engine.cards import rank_name
from engine.language import say, say_as
from engine.piles import DEAL, STOCK, Move


class MarkedMove(NamedTuple):
    move: Move
    tag: str
    caption: str
    colour: Colour


def played_move(move: Move, caption: str) -> MarkedMove:
    # Translators: On the move that was made in the game. At most 8 letters.
    return MarkedMove(move, say_as("tag on a card", "Played"), caption, CORAL)


def better_move(move: Move, caption: str) -> MarkedMove:
    # Translators: On the move that would have been better. At most 8 letters.
    return MarkedMove(move, say_as("tag on a card", "Better"), caption, CYAN)


def above_table(scene: Scene, shown: Sequence[MarkedMove], top: int) -> Sheet:
    """Draw the table with the `shown` moves marked, below a blank strip `top` pixels high."""
    scene = replace(scene, taps={}, hint=None)
    if shown:
        scene = replace(scene, moved={}, turned=frozenset())
    layout = trimmed(scene)
    table = compose(scene, layout)
    _mark_moves(table, scene, layout, shown)
    sheet = Sheet(layout.width, top + layout.height, FELT)
    sheet.fill(Box(0, 0, sheet.width, top), RAIL)
    sheet.stamps += [(x, top + y, patch) for x, y, patch in table.stamps]
    sheet.fill(Box(0, top - 2, sheet.width, 2), MOSS)
    return sheet


def move_label(sheet: Sheet, scene: Scene, move: Move, left: int, middle: int) -> tuple[int, str]:
    """Draw a small label of the first card that a move lifts. A deal or a draw gets none.

    Returns the x at which the caller should write the move's description, and that description.
    """
    if move.source == STOCK:
        return left, say("Deal a new row") if move == DEAL else say("Draw from the stock")
    head, chip = scene.table.lifted(move)[0], Box(left - 4, middle - 30, 88, 60)
    colour = ink(scene, head.suit)
    sheet.panel(chip, PAPER, 8)
    write(sheet, rank_name(head.rank), chip.x + 26, chip.middle, 40, colour, "centre", room=48)
    sheet.centre(sign(head.suit, 32, colour), chip.right - 22, chip.middle)
    return chip.right + 14, route(move)


def framed_panel(sheet: Sheet, box: Box, colour: Colour) -> None:
    sheet.panel(box, colour)
    sheet.panel(Box(box.x + 3, box.y + 3, box.width - 6, box.height - 6), SHADE, 11)


def _mark_moves(sheet: Sheet, scene: Scene, layout: Layout, shown: Sequence[MarkedMove]) -> None:
    ends = [marks.ends(scene.table, layout, each.move) for each in shown]
    tags = []
    for n, (each, (source, target)) in enumerate(zip(shown, ends, strict=True)):
        # Where both moves touch one pile, the second is drawn outside and above the first.
        taken = [(box.right, box.bottom) for pair in ends[:n] for box in pair if box]
        shared = any(box and (box.right, box.bottom) in taken for box in (source, target))
        marks.frame(sheet, source, target, each.colour, 9 if shared else 5)
        start = source.centre, source.bottom - 10 - 38 * shared
        tags.append((each.tag, each.colour, *start))
    for (_, colour, x, y), (_, target) in zip(tags, ends, strict=True):
        if target:
            _arrow(sheet, (x, y), (target.centre, target.bottom - 26), colour)
    for tag in tags:
        marks.pin(sheet, *tag)


def _arrow(sheet: Sheet, start: Point, end: Point, colour: Colour) -> None:
    """Draw an arrow that curves downwards, so that it does not hide the cards' ranks."""
    sag = min(max(start[1], end[1]) + 50 + abs(end[0] - start[0]) / 6, sheet.height - 8)
    points = [complex(*p) for p in curve([start, ((start[0] + end[0]) / 2, sag), end], 48)]
    tip = points[-1]
    shaft = [point for point in points if abs(point - tip) > 24]
    back = (shaft[-1] - tip) / abs(shaft[-1] - tip)
    head = [tip, tip + back * (32 + 16j), tip + back * (32 - 16j), tip]
    xs, ys = [p.real for p in shaft + head], [p.imag for p in shaft + head]
    left, top = int(min(xs)) - 8, int(min(ys)) - 8
    pen = Pen(int(max(xs)) + 8 - left, min(int(max(ys)) + 8, sheet.height) - top, fine=2)
    line, point = ([(p.real - left, p.imag - top) for p in part] for part in (shaft, head))
    for paint, grown in ((RAIL, 5), (colour, 0)):
        pen.line(line, paint, 8 + grown)
        pen.line(point, paint, 2 + grown)
        pen.shape(point, paint)
    sheet.put(sprite(pen.image()), left, top)
