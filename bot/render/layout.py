"""Where every pile and card of a table lies, in pixels."""

from typing import NamedTuple

from bot.render.cards import DOWN_STEP, FAN_STEP, HEIGHT, SMALL_HEIGHT, SMALL_WIDTH, UP_STEP, WIDTH
from bot.render.scene import Scene
from bot.render.sheet import Box
from engine.piles import STOCK, WASTE, Area, Pile, cell, column

USUAL_HEIGHT = 800
GROWTH = 136
LABEL_HEIGHT = 50
DEAL_STEP = 22
# The pixels that show of a covered card, from the most to the least that a phone can still read.
_UP_STEPS = range(UP_STEP, 33, -1)
_DOWN_STEPS = (DOWN_STEP, 11, 9, 8, 7, 7, 6, 6, 6)
_FOOT = 12


class _Spread(NamedTuple):
    """A column's cards, counted as those that show only an edge and those that must be readable."""

    tight: int
    roomy: int


class Layout(NamedTuple):
    width: int
    height: int
    rail: int
    """The height of the dark band at the top, which holds every pile but the columns."""
    places: dict[Pile, Box]
    """The box of each pile's first card, which is also where the pile is drawn when empty."""
    cards: dict[Pile, list[Box]]
    """The boxes of each pile's visible cards, in drawing order, the top card last."""

    def end(self, pile: Pile, size: int = 1) -> Box:
        """Return the box around a pile's last `size` cards, or the pile's place if it is empty."""
        boxes = self.cards[pile][-size:] or [self.places[pile]]
        first, last = boxes[0], boxes[-1]
        return Box(first.x, first.y, last.right - first.x, last.bottom - first.y)


def lay_out(scene: Scene, height: int | None = None) -> Layout:
    table, shape = scene.table, scene.shape
    gap = 6 + 4 * max(0, 10 - len(table.columns))
    lefts = [gap + 7 + slot * (WIDTH + gap) for slot in range(len(table.columns))]
    width = lefts[-1] + WIDTH + lefts[0]
    height = height or table_height(scene)
    rail = _rail(scene)

    def on_rail(slot: int, nudge: int = 0) -> Box:
        return Box(lefts[slot] + nudge, LABEL_HEIGHT, WIDTH, HEIGHT)

    # The cells are nudged left and the foundations right, so that they look like two groups.
    huddle = 6 if table.cells else 0
    places = {cell(slot): on_rail(slot, -huddle * slot) for slot in range(len(table.cells))}
    for slot in range(len(table.foundations)):
        from_right = len(table.foundations) - 1 - slot
        places[Pile(Area.FOUNDATION, slot)] = on_rail(-1 - from_right, huddle * from_right)
    cards = {pile: [box] for pile, box in places.items()}
    if shape.draw:
        places[STOCK], places[WASTE] = on_rail(0), on_rail(1, -6)
        cards[STOCK] = [places[STOCK]]
        fan = min(shape.draw, len(table.waste))
        cards[WASTE] = [on_rail(1, FAN_STEP * n - 6) for n in range(fan)]
    if shape.deal:
        last = places[STOCK] = Box(width - lefts[0] - SMALL_WIDTH, 12, SMALL_WIDTH, SMALL_HEIGHT)
        deals = reversed(range(deals_left(scene)))
        cards[STOCK] = [last._replace(x=last.x - DEAL_STEP * n) for n in deals]
    top = rail + LABEL_HEIGHT + 4
    for slot, left in enumerate(lefts):
        places[column(slot)] = Box(left, top, WIDTH, HEIGHT)
        offsets = _offsets(_spread(scene, slot), height - _FOOT - top)
        cards[column(slot)] = [Box(left, top + offset, WIDTH, HEIGHT) for offset in offsets]
    return Layout(width, height, rail, places, cards)


def table_height(scene: Scene) -> int:
    """Return the picture's height: `USUAL_HEIGHT`, plus `GROWTH` until the longest column fits."""
    piles = (_spread(scene, slot) for slot in range(len(scene.table.columns)))
    longest = max(_length(pile, _UP_STEPS[-1], _DOWN_STEPS[-1]) for pile in piles)
    lacking = _rail(scene) + LABEL_HEIGHT + 4 + longest + _FOOT - USUAL_HEIGHT
    return USUAL_HEIGHT + GROWTH * max(0, -(-lacking // GROWTH))


def deals_left(scene: Scene) -> int:
    return -(-scene.table.stock // scene.shape.deal)


def _rail(scene: Scene) -> int:
    full_size = scene.table.cells or scene.table.foundations or scene.shape.draw
    return LABEL_HEIGHT + HEIGHT + 12 if full_size else SMALL_HEIGHT + 24


def _spread(scene: Scene, slot: int) -> _Spread:
    down, up = scene.table.columns[slot]
    marked = bool(scene.task and scene.task.marked == column(slot))
    return _Spread(down - marked, len(up) + marked)


def _length(pile: _Spread, up_step: int, down_step: int) -> int:
    return pile.tight * down_step + max(0, pile.roomy - 1) * up_step + HEIGHT


def _offsets(pile: _Spread, room: int) -> list[int]:
    """Return each card's offset below its column's top, at the widest spacing that fits `room`."""
    for up_step, down_step in zip(_UP_STEPS, _DOWN_STEPS, strict=True):
        if _length(pile, up_step, down_step) <= room:
            break
    down = [n * down_step for n in range(pile.tight)]
    return down + [pile.tight * down_step + n * up_step for n in range(pile.roomy)]


def trimmed(scene: Scene) -> Layout:
    """Lay a table out without most of the empty felt below its columns."""
    layout = lay_out(scene)
    lowest = max(layout.end(pile).bottom for pile in layout.places)
    return layout if scene.victory else lay_out(scene, min(layout.height, max(lowest + 60, 500)))
