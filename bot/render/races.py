"""The picture of a race: a lane with a progress bar for each racer. It shows no card."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.lettering import write
from bot.render.page import MARGIN, TITLE_HEIGHT, WIDTH, page
from bot.render.palette import BLACK, CYAN, DIMMED, GOLD, PAPER, RAIL, SAGE, SHADE, STONE
from bot.render.sheet import Box, Sheet

_PITCH = 122
_LANE_HEIGHT = 112
_FOOT_HEIGHT = 70
_TEXT_LEFT = 112
_NOTE_ROOM = 460


class Lane(NamedTuple):
    place: int | None
    name: str
    progress: int
    """The racer's progress towards a win, from 0 to 100."""
    note: str
    running: bool


def draw_field(title: str, lanes: Sequence[Lane], foot: str = "") -> bytes:
    """Draw the racers' lanes as a PNG. `foot` is an optional line of text below them."""
    height = len(lanes) * _PITCH
    foot_height = _FOOT_HEIGHT if foot else 0
    sheet = page(title, height + foot_height + MARGIN - (_PITCH - _LANE_HEIGHT))
    for number, lane in enumerate(lanes):
        box = Box(MARGIN, TITLE_HEIGHT + number * _PITCH, WIDTH - 2 * MARGIN, _LANE_HEIGHT)
        _lane(sheet, box, lane)
    if foot:
        y = TITLE_HEIGHT + height + 28
        write(sheet, foot, WIDTH // 2, y, 50, SAGE, "centre", room=WIDTH - 2 * MARGIN)
    return sheet.png()


def _lane(sheet: Sheet, box: Box, lane: Lane) -> None:
    won = lane.progress == 100 and lane.place is not None
    colour = GOLD if won else CYAN if lane.running else STONE
    sheet.panel(box, SHADE, 18)
    first = lane.place == 1 and lane.progress > 0
    disc = Box(box.x + 18, box.middle - 36, 72, 72)
    sheet.panel(disc, GOLD if first else RAIL, 36)
    place = str(lane.place) if lane.place and lane.progress else "–"
    write(sheet, place, disc.centre, disc.middle, 46, BLACK if first else PAPER, "centre", room=62)

    left, right, line = box.x + _TEXT_LEFT, box.right - 22, box.y + 38
    ink = GOLD if won else PAPER if lane.running else DIMMED
    used = write(sheet, lane.note, right, line, 50, ink, "right", room=_NOTE_ROOM)
    write(sheet, lane.name, left, line, 54, PAPER, room=right - left - used - 24, smallest=48)
    track = Box(left, box.y + 76, right - left, 22)
    sheet.panel(track, RAIL, 11)
    if lane.progress:
        length = max(track.height, track.width * lane.progress // 100)
        sheet.panel(track._replace(width=length), colour, 11)
