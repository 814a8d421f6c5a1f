"""A game's review: whether it could be won, move by move, above the table at the turning point."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from bot.render import marks
from bot.render.layout import Layout, lay_out
from bot.render.lettering import measure, write
from bot.render.palette import (
    CORAL,
    CYAN,
    DIMMED,
    FELT,
    GOLD,
    MOSS,
    PAPER,
    RAIL,
    SAGE,
    SHADE,
    Colour,
)
from bot.render.pen import Pen, Point, curve
from bot.render.picture import compose, ink
from bot.render.scene import Scene
from bot.render.sheet import Box, Sheet, sprite
from bot.render.signs import Sign, sign
from bot.render.words import route
from engine.cards import rank_name
from engine.piles import DEAL, STOCK, Move

Outlook: TypeAlias = Literal["won", "lost", "unknown"]

_LANES: dict[Outlook, tuple[str, Sign | None, Colour]] = {
    "won": ("Winnable", "tick", CYAN),
    "unknown": ("Unknown", None, DIMMED),
    "lost": ("Lost", "cross", CORAL),
}
_LANE = 46
_PLOT_HEIGHT = 246
_CAPTION_HEIGHT = 108
_MARGIN = 16
_TICK_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


class _Shown(NamedTuple):
    move: Move
    tag: str
    caption: str
    colour: Colour


def draw_review(
    scene: Scene,
    results: Sequence[Outlook],
    cursor: int | None,
    played: Move | None,
    better: Move | None,
    numbers: Sequence[int] = (),
) -> bytes:
    """`scene` is the position `results[cursor]`, from which both moves start.

    `played` is given only if it was proved to lose. `numbers` are the positions' move counts, where
    those are not simply 0, 1, 2 and so on.
    """
    shown = []
    if played:
        shown.append(_Shown(played, "Played", "This loses", CORAL))
    if better and played:
        shown.append(_Shown(better, "Better", "This keeps the win", CYAN))
    elif better:
        shown.append(_Shown(better, "Next", "A win begins with this", CYAN))
    scene = replace(scene, taps={}, hint=None)
    if shown:
        scene = replace(scene, moved={}, turned=frozenset())
    layout = _trimmed(scene)
    table = compose(scene, layout)
    _mark_moves(table, scene, layout, shown)

    top = _PLOT_HEIGHT + _CAPTION_HEIGHT * bool(shown)
    sheet = Sheet(layout.width, top + layout.height, FELT)
    sheet.fill(Box(0, 0, sheet.width, top), RAIL)
    sheet.stamps += [(x, top + y, patch) for x, y, patch in table.stamps]
    sheet.fill(Box(0, top - 2, sheet.width, 2), MOSS)
    area = Box(190, 56, sheet.width - 190 - _MARGIN, 3 * _LANE)
    edges = np.linspace(0, area.width, len(results) + 1).astype(int).tolist()
    _lanes(sheet, area, edges, results)
    _axis(sheet, area, edges, numbers or range(len(results)))
    if cursor is None or cursor == len(results) - 1:
        write(sheet, "Could the game be won?", area.x, area.y - 24, 32, PAPER)
    else:
        x = area.x + edges[cursor + 1] + 2
        sheet.fill(Box(x - 2, area.y - 14, 4, area.height + 14), GOLD)
        marks.pin(sheet, "Turning point" if played else "Last known win", GOLD, x, area.y - 26)
    for n, each in enumerate(shown):
        pitch = (sheet.width - _MARGIN) // len(shown)
        box = Box(_MARGIN + n * pitch, _PLOT_HEIGHT, pitch - _MARGIN, _CAPTION_HEIGHT - _MARGIN)
        _caption(sheet, box, scene, each)
    return sheet.png()


def _trimmed(scene: Scene) -> Layout:
    """The table without the bare felt below its columns."""
    layout = lay_out(scene)
    lowest = max(layout.end(pile).bottom for pile in layout.places)
    return layout if scene.victory else lay_out(scene, min(layout.height, max(lowest + 60, 500)))


def _lanes(sheet: Sheet, area: Box, edges: list[int], results: Sequence[Outlook]) -> None:
    for lane, (kind, (name, symbol, colour)) in enumerate(_LANES.items()):
        track = Box(area.x, area.y + lane * _LANE + 5, area.width, _LANE - 10)
        write(sheet, name, _MARGIN + 36, track.middle, 32, colour)
        if symbol:
            sheet.centre(sign(symbol, 24, colour), _MARGIN + 13, track.middle)
        else:
            write(sheet, "?", _MARGIN + 13, track.middle, 34, colour, "centre")
        sheet.panel(track, SHADE, 8)
        # However long the game, a single position still lights a few pixels.
        lit = np.zeros(area.width, bool)
        for n in np.flatnonzero([each == kind for each in results]):
            lit[min(edges[n], area.width - 3) : max(edges[n + 1], edges[n] + 3)] = True
        changes = np.flatnonzero(np.diff(lit, prepend=False, append=False))
        for start, stop in changes.reshape(-1, 2).tolist():
            sheet.panel(track._replace(x=area.x + start, width=stop - start), colour, 8)


def _axis(sheet: Sheet, area: Box, edges: list[int], numbers: Sequence[int]) -> None:
    step = next((step for step in _TICK_STEPS if len(numbers) <= 6 * step), _TICK_STEPS[-1])
    write(sheet, "Move", _MARGIN + 36, area.bottom + 26, 28, SAGE)
    # Moves that were played on from all count as 0, so the scale begins after the last of them.
    for position in range(numbers.count(0) - 1, len(numbers), step):
        text = f"{numbers[position]:,}"
        middle = area.x + (edges[position] + edges[position + 1]) // 2
        sheet.fill(Box(middle - 1, area.bottom - 2, 2, 10), SAGE)
        x = min(middle, sheet.width - measure(text, 28) // 2 - 6)
        write(sheet, text, x, area.bottom + 26, 28, SAGE, "centre")


def _caption(sheet: Sheet, box: Box, scene: Scene, shown: _Shown) -> None:
    sheet.panel(box, shown.colour)
    sheet.panel(Box(box.x + 3, box.y + 3, box.width - 6, box.height - 6), SHADE, 11)
    left, move = box.x + 18, shown.move
    if move.source == STOCK:
        words = "Deal a new row" if move == DEAL else "Draw from the stock"
    else:
        head, chip = scene.table.lifted(move)[0], Box(left - 4, box.middle - 30, 88, 60)
        colour = ink(scene, head.suit)
        sheet.panel(chip, PAPER, 8)
        write(sheet, rank_name(head.rank), chip.x + 26, chip.middle, 40, colour, "centre")
        sheet.centre(sign(head.suit, 32, colour), chip.right - 22, chip.middle)
        left, words = chip.right + 14, route(move)
        words = words[0].upper() + words[1:]
    room = box.right - left - 12
    write(sheet, shown.caption, left, box.y + 27, 30, shown.colour, room=room)
    write(sheet, words, left, box.y + 63, 34, PAPER, room=room)


def _mark_moves(sheet: Sheet, scene: Scene, layout: Layout, shown: list[_Shown]) -> None:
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
    """A line that sags, so as to pass below the ranks at both its ends."""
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
