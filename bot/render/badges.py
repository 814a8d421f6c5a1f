"""The picture of all badges, and the banner that announces badges just earned."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.render import medals
from bot.render.lettering import write, write_wrapped
from bot.render.page import CAPTION, MARGIN, TITLE_HEIGHT, WIDTH, page
from bot.render.palette import FELT, GOLD, PAPER, RAIL, SAGE, SHADE
from bot.render.sheet import Box, Sheet
from bot.render.signs import sign
from engine.language import say, say_plural

_ACROSS = 5
_PITCH = (WIDTH - 2 * MARGIN + 8) // _ACROSS
_TILE_HEIGHT = 296
_BANNER_HEIGHT = 240


@dataclass(frozen=True)
class BadgeTile:
    key: str
    """Which medal to draw: one of `medals.KEYS`."""
    name: str
    progress: int
    goal: int

    @property
    def earned(self) -> bool:
        return self.progress >= self.goal


def draw_badges(tiles: Sequence[BadgeTile]) -> bytes:
    earned = sum(tile.earned for tile in tiles)
    title = say("Badges · {earned} of {total}", earned=earned, total=len(tiles))
    sheet = page(title, -(-len(tiles) // _ACROSS) * (_TILE_HEIGHT + 8) + MARGIN - 8)
    for n, tile in enumerate(tiles):
        row, place = divmod(n, _ACROSS)
        top = TITLE_HEIGHT + row * (_TILE_HEIGHT + 8)
        box = Box(MARGIN + place * _PITCH, top, _PITCH - 8, _TILE_HEIGHT)
        sheet.panel(box, FELT if tile.earned else SHADE)
        _medal(sheet, tile, box.centre, box.y + 10)
        _progress(sheet, tile, Box(box.x + 12, box.bottom - 42, box.width - 24, 32))
    return sheet.png()


def draw_earned(tiles: Sequence[BadgeTile]) -> bytes:
    """Draw the PNG banner for new badges: one beside its name, or several in rows."""
    rows = [tiles[n : n + _ACROSS] for n in range(0, len(tiles), _ACROSS)]
    heading = 64 if len(tiles) > 1 else 0
    sheet = Sheet(WIDTH, heading + _BANNER_HEIGHT * max(1, len(rows)) + 8, RAIL)
    sheet.panel(Box(6, 6, WIDTH - 12, sheet.height - 12), GOLD, 22)
    sheet.panel(Box(9, 9, WIDTH - 18, sheet.height - 18), SHADE, 19)
    if len(tiles) == 1:
        sheet.centre(medals.medal(tiles[0].key, True), 220, sheet.height // 2)
        write(sheet, say("Badge earned"), 340, 76, 40, GOLD, room=560)
        write(sheet, tiles[0].name, 340, 146, 84, PAPER, room=560)
    else:
        title = say_plural("{n} badge earned", "{n} badges earned", len(tiles))
        write(sheet, title, WIDTH // 2, 42, 42, GOLD, "centre", room=WIDTH - 200)
        for down, row in enumerate(rows):
            for n, tile in enumerate(row):
                x = WIDTH // 2 + (2 * n + 1 - len(row)) * (_PITCH - 2) // 2
                _medal(sheet, tile, x, heading + down * _BANNER_HEIGHT)
    if len(tiles) < _ACROSS:
        for x, y, size in ((54, 60, 44), (90, 124, 24), (48, 180, 32)):
            for side in (x, WIDTH - x):
                sheet.centre(sign("spark", size, GOLD), side, y + heading // 2)
    return sheet.png()


def _medal(sheet: Sheet, tile: BadgeTile, centre: int, top: int) -> None:
    sheet.put(medals.medal(tile.key, tile.earned), centre - medals.WIDTH // 2, top)
    colour, y = PAPER if tile.earned else SAGE, top + medals.HEIGHT + 26
    write_wrapped(sheet, tile.name, centre, y, CAPTION, colour, "centre", room=_PITCH - 14)


def _progress(sheet: Sheet, tile: BadgeTile, box: Box) -> None:
    if tile.earned:
        sheet.centre(sign("tick", 28, GOLD), box.centre - 60, box.middle)
        # Translators: Below a badge that the player has. At most 11 letters.
        word, left = say("Earned"), box.centre - 42
        write(sheet, word, left, box.middle, CAPTION, GOLD, room=box.right - left)
        return
    figures = f"{tile.progress}/{tile.goal}"
    width = write(
        sheet, figures, box.right, box.middle, CAPTION, SAGE, "right", room=box.width - 22
    )
    track = Box(box.x, box.middle - 7, box.width - width - 8, 14)
    sheet.panel(track, RAIL)
    if tile.progress:
        sheet.panel(track._replace(width=max(14, track.width * tile.progress // tile.goal)), GOLD)
