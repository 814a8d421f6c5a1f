"""The pictures of Spider's review: the win chance through a game, and one mistake."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.render import marks
from bot.render.comparison import Shown, above_table, framed_panel, move_label
from bot.render.lettering import measure, write
from bot.render.page import CAPTION, MARGIN, WIDTH
from bot.render.palette import CORAL, CYAN, GOLD, MOSS, PAPER, RAIL, SAGE, SHADE, VIOLET, Colour
from bot.render.pen import Pen, Point
from bot.render.scene import Scene
from bot.render.sheet import Box, Sheet, sprite
from bot.render.words import count
from engine.explain.choices import ChanceReview, Choice
from engine.piles import Moves
from engine.table import Table

_PLOT = Box(120, 136, WIDTH - 120 - 30, 440)
_HEIGHT = _PLOT.bottom + 132
_INSET = 12
"""Room round the plot for the thickness of its lines."""
_TICKS = 5
_PIN_WIDTH, _PIN_HEIGHT = 110, 60
_LONGEST_LIST = 5
_ROW = 68


class Line(NamedTuple):
    """Moves, and the tables that they are made on."""

    heading: str
    moves: Moves
    tables: Sequence[Table]


def draw_chances(review: ChanceReview, deals: Sequence[int], numbers: Sequence[int]) -> bytes:
    """`deals` are the positions that a deal led to, and `numbers` each position's move count."""
    sheet, choices = Sheet(WIDTH, _HEIGHT, RAIL), review.choices
    first, last = choices[0].start, choices[-1].end

    def x(position: int) -> int:
        return _PLOT.x + _PLOT.width * (position - first) // max(last - first, 1)

    write(sheet, "Chance of winning", MARGIN + 12, 44, 44, PAPER)
    _grid(sheet)
    for each in choices:
        if each.foreseen:
            width = max(x(each.end) - x(each.start), 3)
            sheet.fill(Box(x(each.start), _PLOT.bottom + 4, width, 14), VIOLET)
    for position in deals:
        sheet.fill(Box(x(position) - 1, _PLOT.y - 12, 3, _PLOT.height + 12), SAGE)
    _label_deals(sheet, [x(position) for position in deals])
    for position in sorted({first + (last - first) * n // _TICKS for n in range(_TICKS + 1)}):
        text = f"{numbers[position]:,}"
        middle = min(x(position), WIDTH - measure(text, CAPTION) // 2 - 6)
        write(sheet, text, middle, _PLOT.bottom + 44, CAPTION, SAGE, "centre")
    write(sheet, "Move", MARGIN - 4, _PLOT.bottom + 44, CAPTION, SAGE)

    luck = [
        [(x(each.at + 1), _y(each.before)), (x(each.at + 1), _y(each.after))]
        for each in review.luck
    ]
    play = [[(x(at), _y(chance)) for at, chance in _course(review, each)] for each in choices]
    falls = {
        numbers[each.at + 1]: [(x(each.at), _y(each.before)), (x(each.at + 1), _y(each.after))]
        for each in review.mistakes
    }
    _stroke(sheet, [(luck, GOLD, 6), (play, PAPER, 6), (list(falls.values()), CORAL, 11)])
    _number_falls(sheet, falls)
    key = {"Play": PAPER, "Luck": GOLD}
    key |= {"Mistake": CORAL} if review.mistakes else {}
    key |= {"Cards seen": VIOLET} if any(each.foreseen for each in choices) else {}
    _key(sheet, key)
    return sheet.png()


def draw_mistake(scene: Scene, played: Line, better: Line) -> bytes:
    """The two lines side by side, above the table that both start from."""
    shown = [
        Shown(played.moves[0], "Played", played.heading, CORAL),
        Shown(better.moves[0], "Better", better.heading, CYAN),
    ]
    height = 76 + _ROW * min(max(len(played.moves), len(better.moves)), _LONGEST_LIST)
    sheet = above_table(scene, shown, height + 2 * MARGIN)
    pitch = (sheet.width - MARGIN) // 2
    for n, (line, each) in enumerate(zip((played, better), shown, strict=True)):
        _list(
            sheet, Box(MARGIN + n * pitch, MARGIN, pitch - MARGIN, height), scene, line, each.colour
        )
    return sheet.png()


def _course(review: ChanceReview, choice: Choice) -> Iterator[tuple[int, float]]:
    """The positions of a choice whose chance is known: its two ends, and those of its mistakes."""
    yield choice.start, choice.before
    for mistake in sorted(review.mistakes):
        if choice.start <= mistake.at < choice.end:
            yield mistake.at, mistake.before
            yield mistake.at + 1, mistake.after
    yield choice.end, choice.after


def _number_falls(sheet: Sheet, falls: Mapping[int, Sequence[Point]]) -> None:
    """Each move's number goes above its fall, or as near as leaves the others in sight."""
    taken: list[tuple[int, int]] = []
    for number, ((left, top), (right, bottom)) in falls.items():
        x, above, below = round((left + right) / 2), round(top) - 36, round(bottom) + 36
        places = (y for step in range(0, _PLOT.height, 8) for y in (above - step, below + step))
        free = (
            y
            for y in places
            if _PLOT.y + 24 < y < _PLOT.bottom
            and all(abs(x - x2) >= _PIN_WIDTH or abs(y - y2) >= _PIN_HEIGHT for x2, y2 in taken)
        )
        taken.append((x, next(free, (above + below) // 2)))
        marks.pin(sheet, f"{number:,}", CORAL, *taken[-1], size=40)


def _y(chance: float) -> int:
    return round(_PLOT.bottom - chance * _PLOT.height)


def _grid(sheet: Sheet) -> None:
    sheet.fill(_PLOT, SHADE)
    for percent in range(0, 101, 25):
        y = _y(percent / 100)
        sheet.fill(Box(_PLOT.x, y - 1, _PLOT.width, 2), MOSS)
        write(sheet, f"{percent}%", _PLOT.x - 14, y, CAPTION, SAGE, "right")


def _label_deals(sheet: Sheet, places: Sequence[int]) -> None:
    """Deals in quick succession share one label."""
    width, free = measure("Deal", CAPTION), 0
    for x in places:
        left = min(x - width // 2, WIDTH - width - 6)
        if left >= free:
            free = left + write(sheet, "Deal", left, _PLOT.y - 32, CAPTION, SAGE) + 10


def _stroke(sheet: Sheet, strokes: Sequence[tuple[Sequence[Sequence[Point]], Colour, int]]) -> None:
    left, top = _PLOT.x - _INSET, _PLOT.y - _INSET
    pen = Pen(_PLOT.width + 2 * _INSET, _PLOT.height + 2 * _INSET, fine=2)
    for lines, colour, width in strokes:
        for points in lines:
            pen.line([(x - left, y - top) for x, y in points], colour, width)
    sheet.put(sprite(pen.image()), left, top)


def _key(sheet: Sheet, key: dict[str, Colour]) -> None:
    x, y = MARGIN + 12, _HEIGHT - 36
    for name, colour in key.items():
        sheet.panel(Box(x, y - 7, 40, 14), colour, 6)
        x += 50 + write(sheet, name, x + 50, y, CAPTION, PAPER) + 32


def _list(sheet: Sheet, box: Box, scene: Scene, line: Line, colour: Colour) -> None:
    framed_panel(sheet, box, colour)
    left, room = box.x + 20, box.width - 40
    write(sheet, line.heading, left, box.y + 38, 44, colour, room=room)
    fits = len(line.moves) if len(line.moves) <= _LONGEST_LIST else _LONGEST_LIST - 1
    for row, (move, table) in enumerate(zip(line.moves[:fits], line.tables, strict=False)):
        y = box.y + 100 + row * _ROW
        x, words = move_label(sheet, replace(scene, table=table), move, left, y)
        write(sheet, words, x, y, CAPTION, PAPER, room=box.right - x - 12)
    if rest := len(line.moves) - fits:
        write(sheet, f"and {count(rest, 'more move')}", left, box.y + 100 + fits * _ROW, 36, SAGE)
