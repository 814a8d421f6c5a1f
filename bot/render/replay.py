"""A game as a looping GIF."""

import io
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import GifImagePlugin, Image

from bot.render.layout import lay_out, table_height
from bot.render.palette import COLOURS, GOLD, MOSS, Pixels
from bot.render.picture import compose
from bot.render.scene import Scene
from bot.render.sheet import Box

MOST_FRAMES = 300
MOST_BYTES = 7 * 2**20
"""The byte budget for the frames between the first and the last. The file stays under 8 MiB."""
_FIRST_MS, _LAST_MS = 1200, 4000
_QUICKEST_MS, _SLOWEST_MS, _WHOLE_MS = 160, 600, 40_000
_BAR_HEIGHT = 8
_UNCHANGED = 255
_KEEP_FRAME = 1


def draw_replay(scenes: Sequence[Scene]) -> bytes:
    """Draw a game's scenes as a looping GIF.

    A long game is sampled evenly, and always keeps its first and last scenes.
    """
    picks = np.linspace(0, len(scenes) - 1, min(len(scenes), MOST_FRAMES)).round().astype(int)
    # The arrows of taps and hints would only flicker, so they are left out.
    drawn = [replace(scenes[n], taps={}, hint=None) for n in picks.tolist()]
    height = max(map(table_height, drawn))
    pace = min(max(_WHOLE_MS // len(drawn), _QUICKEST_MS), _SLOWEST_MS)
    last = len(drawn) - 1

    # Pillow's own writer holds every frame in memory, so they are written one at a time.
    file = io.BytesIO()
    showing = _frame(drawn[0], height, 0 if last else 1)
    screen = Image.fromarray(showing)
    screen.putpalette(COLOURS.tobytes().ljust(3 * 256, b"\0"))
    file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0])
    _write(file, showing, 0, 0, _FIRST_MS if last else _LAST_MS)
    opening = file.tell()
    for n in range(1, last + 1):
        if n < last and file.tell() - opening > MOST_BYTES * n / last:
            continue
        frame = _frame(drawn[n], height, n / last)
        _write_change(file, showing, frame, _LAST_MS if n == last else pace)
        showing = frame
    file.write(b";")
    return file.getvalue()


def _frame(scene: Scene, height: int, progress: float) -> Pixels:
    layout = lay_out(scene, height)
    sheet = compose(scene, layout)
    bar = Box(0, layout.rail - _BAR_HEIGHT // 2, layout.width, _BAR_HEIGHT)
    sheet.fill(bar, MOSS)
    sheet.fill(bar._replace(width=round(bar.width * progress)), GOLD)
    return sheet.pixels()


def _write_change(file: io.BytesIO, before: Pixels, after: Pixels, milliseconds: int) -> None:
    """Write a GIF frame cropped to the area that changed, with unchanged pixels transparent."""
    changed = before != after
    rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
    box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    patch = np.where(changed[box], after[box], np.uint8(_UNCHANGED))
    _write(file, patch, int(columns[0]), int(rows[0]), milliseconds)


def _write(file: io.BytesIO, pixels: Pixels, x: int, y: int, milliseconds: int) -> None:
    parts = GifImagePlugin.getdata(
        Image.fromarray(pixels),
        (x, y),
        duration=milliseconds,
        transparency=_UNCHANGED,
        disposal=_KEEP_FRAME,
    )
    file.writelines(parts)
    # Pillow keeps this list on a temporary class, which only a full garbage collection frees.
    parts.clear()
