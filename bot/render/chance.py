"""The pictures of Spider's review: the win chance through a game, and one mistake."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.render import marks
from bot.render.comparison import above_table, better_move, framed_panel, move_label, played_move
from bot.render.lettering import fit_row, label, measure, write
from bot.render.page import CAPTION, MARGIN, WIDTH
from bot.render.palette import CORAL, GOLD, MOSS, PAPER, RAIL, SAGE, SHADE, VIOLET, Colour
from bot.render.pen import Pen, Point
from bot.render.scene import Scene
from bot.render.sheet import Box, Sheet, sprite
from bot.render.words import share
from engine.explain.choices import ChanceReview, Choice
from engine.language import number, say, say_as, say_plural
from engine.piles import Moves
from engine.table import Table

_PLOT = Box(120, 136, WIDTH - 120 - 30, 440)
_HEIGHT = _PLOT.bottom + 132
_INSET = 12
"""The margin round the plot, in pixels, that keeps its thick lines from being clipped."""
_TICKS = 5
_PIN_WIDTH, _PIN_HEIGHT = 110, 60
_LONGEST_LIST = 5
_ROW = 68
_SWATCH, _KEY_GAP = 50, 32


class LabelledMoves(NamedTuple):
    """A list of moves under a heading. `tables[n]` is the table before `moves[n]`."""

    heading: str
    moves: Moves
    tables: Sequence[Table]


def draw_chances(review: ChanceReview, deals: Sequence[int], numbers: Sequence[int]) -> bytes:
    """Draw the graph of a game's chance of winning, as a PNG.

    `deals` holds the position after each deal, and `numbers` the move count at each position.
    """
    sheet, choices = Sheet(WIDTH, _HEIGHT, RAIL), review.choices
    first, last = choices[0].start, choices[-1].end

    def x(position: int) -> int:
        return _PLOT.x + _PLOT.width * (position - first) // max(last - first, 1)

    write(sheet, say("Chance of winning"), MARGIN + 12, 44, 44, PAPER, room=_PLOT.width)
    _grid(sheet)
    for each in choices:
        if each.foreseen:
            width = max(x(each.end) - x(each.start), 3)
            sheet.fill(Box(x(each.start), _PLOT.bottom + 4, width, 14), VIOLET)
    for position in deals:
        sheet.fill(Box(x(position) - 1, _PLOT.y - 12, 3, _PLOT.height + 12), SAGE)
    _label_deals(sheet, [x(position) for position in deals])
    for position in sorted({first + (last - first) * n // _TICKS for n in range(_TICKS + 1)}):
        text = number(numbers[position])
        middle = min(x(position), WIDTH - measure(text, CAPTION) // 2 - 6)
        write(sheet, text, middle, _PLOT.bottom + 44, CAPTION, SAGE, "centre", room=110)
    room = _PLOT.x - measure(number(numbers[first]), CAPTION) // 2 - MARGIN - 4
    # Translators: The number of the move. At most 8 letters.
    name = say_as("axis of a graph", "Move")
    write(sheet, name, MARGIN - 4, _PLOT.bottom + 44, CAPTION, SAGE, room=room)

    luck = [
        [(x(each.at + 1), _y(each.before)), (x(each.at + 1), _y(each.after))]
        for each in review.luck
    ]
    play = [[(x(at), _y(chance)) for at, chance in course(review, each)] for each in choices]
    falls = {
        numbers[each.at + 1]: [(x(each.at), _y(each.before)), (x(each.end), _y(each.after))]
        for each in review.mistakes
    }
    _stroke(sheet, [(luck, GOLD, 6), (play, PAPER, 6), (list(falls.values()), CORAL, 11)])
    _number_falls(sheet, falls)
    _key(sheet, review)
    return sheet.png()


def draw_mistake(scene: Scene, played: LabelledMoves, better: LabelledMoves) -> bytes:
    """Draw a PNG of the moves played beside the better moves, above the table they start from."""
    shown = [
        played_move(played.moves[0], played.heading),
        better_move(better.moves[0], better.heading),
    ]
    height = 76 + _ROW * min(max(len(played.moves), len(better.moves)), _LONGEST_LIST)
    sheet = above_table(scene, shown, height + 2 * MARGIN)
    pitch = (sheet.width - MARGIN) // 2
    for n, (line, each) in enumerate(zip((played, better), shown, strict=True)):
        _list(
            sheet, Box(MARGIN + n * pitch, MARGIN, pitch - MARGIN, height), scene, line, each.colour
        )
    return sheet.png()


def course(review: ChanceReview, choice: Choice) -> Iterator[tuple[int, float]]:
    """Yield a choice's points for the graph, as (position, chance).

    The points are the choice's start, the start and end of each mistake in it, and its end.
    """
    yield choice.start, choice.before
    for mistake in sorted(review.mistakes):
        if choice.start <= mistake.at < choice.end:
            yield mistake.at, mistake.before
            yield mistake.end, mistake.after
    yield choice.end, choice.after


def _number_falls(sheet: Sheet, falls: Mapping[int, Sequence[Point]]) -> None:
    """Label each mistake on the graph with its move number, placed so that no labels overlap."""
    taken: list[tuple[int, int]] = []
    for move, ((left, top), (right, bottom)) in falls.items():
        x = max(round((left + right) / 2), _PLOT.x + _PIN_WIDTH // 2 - _INSET)
        above, below = round(top) - 36, round(bottom) + 36
        places = (y for step in range(0, _PLOT.height, 8) for y in (above - step, below + step))
        free = (
            y
            for y in places
            if _PLOT.y + 24 < y < _PLOT.bottom
            and all(abs(x - x2) >= _PIN_WIDTH or abs(y - y2) >= _PIN_HEIGHT for x2, y2 in taken)
        )
        taken.append((x, next(free, (above + below) // 2)))
        marks.pin(sheet, number(move), CORAL, *taken[-1], size=40, room=_PIN_WIDTH)


def _y(chance: float) -> int:
    return round(_PLOT.bottom - chance * _PLOT.height)


def _grid(sheet: Sheet) -> None:
    sheet.fill(_PLOT, SHADE)
    for percent in range(0, 101, 25):
        y = _y(percent / 100)
        sheet.fill(Box(_PLOT.x, y - 1, _PLOT.width, 2), MOSS)
        write(
            sheet, share(percent / 100), _PLOT.x - 14, y, CAPTION, SAGE, "right", room=_PLOT.x - 20
        )


def _label_deals(sheet: Sheet, places: Sequence[int]) -> None:
    """Write "Deal" above each x in `places`, skipping a label that would overlap the last one."""
    # Translators: Where a new row was dealt. A short noun.
    name, free = label(say_as("mark on a graph", "Deal"), CAPTION, SAGE, 150), 0
    for x in places:
        left = min(max(x - name.width // 2, _PLOT.x - _INSET), WIDTH - name.width - 6)
        if left >= free:
            sheet.put(name, left, _PLOT.y - 32 - name.height // 2)
            free = left + name.width + 10


def _stroke(sheet: Sheet, strokes: Sequence[tuple[Sequence[Sequence[Point]], Colour, int]]) -> None:
    left, top = _PLOT.x - _INSET, _PLOT.y - _INSET
    pen = Pen(_PLOT.width + 2 * _INSET, _PLOT.height + 2 * _INSET, fine=2)
    for lines, colour, width in strokes:
        for points in lines:
            pen.line([(x - left, y - top) for x, y in points], colour, width)
    sheet.put(sprite(pen.image()), left, top)


def _key(sheet: Sheet, review: ChanceReview) -> None:
    # Translators: What the player's moves did to the chance. Four such share about 50 letters.
    key = {PAPER: say_as("key of a graph", "Play"), GOLD: say_as("key of a graph", "Luck")}
    if review.mistakes:
        key[CORAL] = say_as("key of a graph", "Mistake")
    if any(each.foreseen for each in review.choices):
        # Translators: Where Undo had shown the player hidden cards.
        key[VIOLET] = say_as("key of a graph", "Cards seen")
    x, y = MARGIN + 12, _HEIGHT - 36
    room = WIDTH - 2 * x - (_SWATCH + _KEY_GAP) * len(key) + _KEY_GAP
    size, widths = fit_row(list(key.values()), CAPTION, room)
    for (colour, name), width in zip(key.items(), widths, strict=True):
        sheet.panel(Box(x, y - 7, _SWATCH - 10, 14), colour, 6)
        write(sheet, name, x + _SWATCH, y, size, PAPER, room=width)
        x += _SWATCH + width + _KEY_GAP


def _list(sheet: Sheet, box: Box, scene: Scene, line: LabelledMoves, colour: Colour) -> None:
    framed_panel(sheet, box, colour)
    left, room = box.x + 20, box.width - 40
    write(sheet, line.heading, left, box.y + 38, 44, colour, room=room)
    fits = len(line.moves) if len(line.moves) <= _LONGEST_LIST else _LONGEST_LIST - 1
    for row, (move, table) in enumerate(zip(line.moves[:fits], line.tables, strict=False)):
        y = box.y + 100 + row * _ROW
        x, words = move_label(sheet, replace(scene, table=table), move, left, y)
        write(sheet, words, x, y, CAPTION, PAPER, room=box.right - x - 12)
    if rest := len(line.moves) - fits:
        more = say_plural("and {n} more move", "and {n} more moves", rest)
        write(sheet, more, left, box.y + 100 + fits * _ROW, 36, SAGE, room=room)
