"""A histogram of how long everyone took over a deal."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bot.model.boards import RankKey
from bot.render import marks
from bot.render.lettering import fit_row, write
from bot.render.page import CAPTION, MARGIN, TITLE_HEIGHT, WIDTH, page
from bot.render.palette import GOLD, MOSS, PAPER, SAGE, SHADE
from bot.render.sheet import Box, Sheet
from bot.render.words import duration
from engine.language import say, say_plural

_BINS = 20
_BINS_A_TICK = 4
_BIN_SECONDS = (5, 15, 30, 45, 60, 90, 150, 225, 300, 450, 900, 1800, 3600, 5400)
_PANEL = Box(MARGIN, TITLE_HEIGHT, WIDTH - 2 * MARGIN, 460)
_PITCH = 42
_PLOT = Box(_PANEL.x + 48, _PANEL.y + 130, _BINS * _PITCH, 272)


def draw_times(
    title: str, seconds: Sequence[float], own: RankKey | None, summary: str = ""
) -> bytes:
    """Draw the histogram. `seconds` holds every winner's time, and `own` is highlighted."""
    sheet = page(title, _PANEL.height + MARGIN)
    sheet.panel(_PANEL, SHADE, 18)
    times = np.asarray(seconds, float)
    span = _bin_seconds(times, own.seconds if own else None)
    left, right, y = _PANEL.x + 22, _PANEL.right - 22, _PANEL.y + 38
    if times.size:
        finishers = say_plural("{n} finisher", "{n} finishers", times.size)
        size, (first, second) = fit_row([finishers, summary], CAPTION, right - left - 24)
        write(sheet, finishers, left, y, size, PAPER, room=first)
        write(sheet, summary, right, y, size, SAGE, "right", room=second)
    elif own is None:
        words, y = say("No one has finished yet"), _PANEL.middle - 20
        write(sheet, words, _PANEL.centre, y, 44, SAGE, "centre", room=right - left)

    counts = np.bincount(np.minimum(times // span, _BINS).astype(int), minlength=_BINS + 1).tolist()
    own_bin = None if own is None else min(own.seconds // span, _BINS)
    for n, players in enumerate(counts):
        height = max(6, _PLOT.height * players // max(counts)) if players else 0
        # The last bar is set apart, because it counts every time beyond the axis.
        left = _PLOT.x + n * _PITCH + (30 if n == _BINS else 0)
        bar = Box(left + 2, _PLOT.bottom - height, _PITCH - 4, height)
        sheet.panel(bar, GOLD if n == own_bin else MOSS, 3)
        if own is not None and n == own_bin:
            sheet.fill(Box(bar.centre - 2, _PLOT.y - 20, 4, _PLOT.height + 20), GOLD)
            # Translators: Marks the reader's own time on a graph.
            tag = say("You {time}", time=duration(own.seconds))
            marks.pin(sheet, tag, GOLD, bar.centre, _PLOT.y - 34, CAPTION, room=400)
    _axis(sheet, span)
    return sheet.png()


def _bin_seconds(times: NDArray[np.float64], own: float | None) -> int:
    """Return the width of a bin in seconds: the narrowest at which all but the outliers fit."""
    if times.size:
        low, high = np.percentile(times, (25, 75), method="lower")
        reach = min(times.max(), max(high + 3 * (high - low), 2 * high))
    else:
        reach = own or 540
    return next((span for span in _BIN_SECONDS if reach < span * _BINS), _BIN_SECONDS[-1])


def _axis(sheet: Sheet, span: int) -> None:
    sheet.fill(Box(_PLOT.x, _PLOT.bottom, _PANEL.right - 24 - _PLOT.x, 2), SAGE)
    for n in range(0, _BINS + 1, _BINS_A_TICK):
        x = _PLOT.x + n * _PITCH
        sheet.fill(Box(x - 1, _PLOT.bottom, 2, 12), SAGE)
        label = f"{duration(n * span)}+" if n == _BINS else duration(n * span)
        write(sheet, label, x, _PLOT.bottom + 34, CAPTION, SAGE, "centre", room=144)
