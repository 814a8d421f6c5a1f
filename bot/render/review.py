"""Draws the picture of the review with every card known."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import numpy as np

from bot.render import marks
from bot.render.comparison import (
    MarkedMove,
    above_table,
    better_move,
    framed_panel,
    move_label,
    played_move,
)
from bot.render.lettering import measure, write
from bot.render.palette import (
    CORAL,
    CYAN,
    DIMMED,
    GOLD,
    PAPER,
    SAGE,
    SHADE,
    Colour,
)
from bot.render.scene import Scene
from bot.render.sheet import Box, Sheet
from bot.render.signs import Sign, sign
from engine.language import Phrase, number, say, say_as
from engine.piles import Move

Outlook: TypeAlias = Literal["won", "lost", "unknown"]

_LANES: dict[Outlook, tuple[Phrase, Sign | None, Colour]] = {
    # Translators: The game could still be won. On a graph: at most 12 letters.
    "won": (Phrase("Winnable"), "tick", CYAN),
    # Translators: Whether the game could be won. On a graph: at most 12 letters.
    "unknown": (Phrase("Unknown"), None, DIMMED),
    # Translators: The game could no longer be won. On a graph: at most 12 letters.
    "lost": (Phrase("Lost"), "cross", CORAL),
}
_NAMES_LEFT, _PLOT_LEFT = 52, 190
_LANE = 46
_PLOT_HEIGHT = 246
_CAPTION_HEIGHT = 108
_MARGIN = 16
_TICK_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


def draw_review(
    scene: Scene,
    results: Sequence[Outlook],
    cursor: int | None,
    played: Move | None,
    better: Move | None,
    numbers: Sequence[int] = (),
) -> bytes:
    """Draw a PNG of whether each position could be won, above the table of `scene`.

    `cursor` is the index in `results` of the last winnable position, if one is to be marked.
    `played` and `better` are moves to mark on the table, and `played` is given only if it was
    proved to lose. `numbers` holds the positions' move counts, if they are not 0, 1, 2 and so on.
    """
    shown = []
    if played:
        shown.append(played_move(played, say("This loses")))
    if better and played:
        shown.append(better_move(better, say("This keeps the win")))
    elif better:
        # Translators: On the move to make next. At most 8 letters.
        tag = say_as("tag on a card", "Next")
        shown.append(MarkedMove(better, tag, say("A win begins with this"), CYAN))
    sheet = above_table(scene, shown, _PLOT_HEIGHT + _CAPTION_HEIGHT * bool(shown))
    area = Box(_PLOT_LEFT, 56, sheet.width - _PLOT_LEFT - _MARGIN, 3 * _LANE)
    edges = np.linspace(0, area.width, len(results) + 1).astype(int).tolist()
    _lanes(sheet, area, edges, results)
    _axis(sheet, area, edges, numbers or range(len(results)))
    if cursor is None or cursor == len(results) - 1:
        write(sheet, say("Could the game be won?"), area.x, area.y - 24, 32, PAPER, room=area.width)
    else:
        x = area.x + edges[cursor + 1] + 2
        sheet.fill(Box(x - 2, area.y - 14, 4, area.height + 14), GOLD)
        tag = say("Turning point") if played else say("Last known win")
        marks.pin(sheet, tag, GOLD, x, area.y - 26, room=area.width)
    for n, each in enumerate(shown):
        pitch = (sheet.width - _MARGIN) // len(shown)
        box = Box(_MARGIN + n * pitch, _PLOT_HEIGHT, pitch - _MARGIN, _CAPTION_HEIGHT - _MARGIN)
        _caption(sheet, box, scene, each)
    return sheet.png()


def _lanes(sheet: Sheet, area: Box, edges: list[int], results: Sequence[Outlook]) -> None:
    for lane, (kind, (name, symbol, colour)) in enumerate(_LANES.items()):
        track = Box(area.x, area.y + lane * _LANE + 5, area.width, _LANE - 10)
        write(
            sheet, str(name), _NAMES_LEFT, track.middle, 32, colour, room=area.x - _NAMES_LEFT - 6
        )
        if symbol:
            sheet.centre(sign(symbol, 24, colour), _MARGIN + 13, track.middle)
        else:
            write(sheet, "?", _MARGIN + 13, track.middle, 34, colour, "centre", room=24)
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
    name = say_as("axis of a graph", "Move")
    write(sheet, name, _NAMES_LEFT, area.bottom + 26, 28, SAGE, room=area.x - _NAMES_LEFT - 24)
    # Moves copied from an earlier game all have the number 0, so the scale begins at the last one.
    for position in range(numbers.count(0) - 1, len(numbers), step):
        text = number(numbers[position])
        middle = area.x + (edges[position] + edges[position + 1]) // 2
        sheet.fill(Box(middle - 1, area.bottom - 2, 2, 10), SAGE)
        x = min(middle, sheet.width - measure(text, 28) // 2 - 6)
        write(sheet, text, x, area.bottom + 26, 28, SAGE, "centre", room=96)


def _caption(sheet: Sheet, box: Box, scene: Scene, shown: MarkedMove) -> None:
    framed_panel(sheet, box, shown.colour)
    left, words = move_label(sheet, scene, shown.move, box.x + 18, box.middle)
    room = box.right - left - 12
    write(sheet, shown.caption, left, box.y + 27, 30, shown.colour, room=room)
    write(sheet, words, left, box.y + 63, 34, PAPER, room=room)
