"""Draws text in the bundled font, from cached bitmaps of its letters.

A text's length depends on the language, so each is given a `room`, its greatest width in pixels,
and `fit` shrinks it. The caches are keyed by the translated text, so they are safe for every
language.
"""

import io
import re
import threading
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from typing import Literal

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.render.palette import INDEX, Colour, Pixels
from bot.render.pen import coarsen
from bot.render.sheet import Sheet, Sprite, see_through

_CAP_HEIGHT = 0.711
_SMALLEST = 16
_WRAPPED_SIZE, _WRAPPED_PITCH = 30, 34
_NO_LETTER = "\uffff"
_FONT_FILE = files("assets").joinpath("RobotoCondensed-Bold.ttf").read_bytes()
# A FreeType face may be used by one thread at a time.
_freetype = threading.Lock()


def write(
    sheet: Sheet,
    text: str,
    x: int,
    y: int,
    size: int,
    colour: Colour,
    align: Literal["left", "centre", "right"] = "left",
    *,
    room: int,
    smallest: int = _SMALLEST,
) -> int:
    """Draw a line of text, shrunk to fit `room` pixels, and return its width.

    Its capital letters are centred vertically on `y`.
    """
    art = label(text, size, colour, room, smallest)
    left = x - {"left": 0, "centre": art.width // 2, "right": art.width}[align]
    sheet.put(art, left, y - art.height // 2)
    return art.width


def write_wrapped(
    sheet: Sheet,
    text: str,
    x: int,
    y: int,
    size: int,
    colour: Colour,
    align: Literal["left", "centre", "right"] = "left",
    *,
    room: int,
) -> None:
    """Draw text as `write` does, but on two lines if one line would be too small to read.

    The two lines are centred on `y`, and need about 66 pixels of height.
    """
    breaks = [match.end() for match in re.finditer("[ -]", text)]
    if not breaks or measure(text, _WRAPPED_SIZE) <= room:
        write(sheet, text, x, y, size, colour, align, room=room)
        return
    splits = [(text[:at].rstrip(), text[at:]) for at in breaks]
    lines = min(splits, key=lambda pair: max(measure(line, _WRAPPED_SIZE) for line in pair))
    size = min(fit(line, _WRAPPED_SIZE, room)[1] for line in lines)
    for line, offset in zip(lines, (-_WRAPPED_PITCH // 2, _WRAPPED_PITCH // 2), strict=True):
        write(sheet, line, x, y + offset, size, colour, align, room=room)


def label(text: str, size: int, colour: Colour, room: int, smallest: int = _SMALLEST) -> Sprite:
    """Return a sprite of the text, shrunk to fit `room` pixels.

    The sprite's box is as tall as a capital letter. Accents and descenders overhang it.
    """
    text, size = fit(text, size, room, smallest)
    return _label(text, size, colour)


@lru_cache(maxsize=1024)
def fit(text: str, size: int, room: int, smallest: int = _SMALLEST) -> tuple[str, int]:
    """Return the text and the largest font size, up to `size`, at which it fits `room` pixels.

    If it is too wide even at size `smallest`, the text is truncated with an ellipsis.
    """
    while size > smallest and measure(text, size) > room:
        size -= 2
    while len(text) > 1 and measure(text, size) > room:
        text = text[:-2] + "…"
    return text, size


def fit_row(texts: Sequence[str], size: int, room: int) -> tuple[int, list[int]]:
    """Return one font size at which all the texts fit `room` side by side, and each one's width."""
    _, size = fit("".join(texts), size, room)
    widths = [measure(text, size) for text in texts]
    needed = max(sum(widths), room)
    return size, [width * room // needed for width in widths]


def has_letter(letter: str) -> bool:
    """Whether the font has a glyph for this character. A missing one would be drawn as a box."""
    return not np.array_equal(_letter(letter, _SMALLEST)[0], _letter(_NO_LETTER, _SMALLEST)[0])


def measure(text: str, size: int) -> int:
    """Return the width of a text in pixels."""
    return round(sum(_advance(letter, size) for letter in text))


@lru_cache(maxsize=512)
def _label(text: str, size: int, colour: Colour) -> Sprite:
    coverage, left, top = _rasterise(text, size)
    caps = round(size * _CAP_HEIGHT)
    patch = see_through(INDEX[colour], coverage)
    return Sprite(measure(text, size), caps, ((left, caps + top, patch),))


def inscribe(image: Image.Image, text: str, x: float, y: float, size: int, colour: Colour) -> None:
    """Draw text on a Pillow image, centred on (x, y)."""
    coverage, left, top = _rasterise(text, size)
    corner = round(x - measure(text, size) / 2 + left), round(y + size * _CAP_HEIGHT / 2 + top)
    image.paste(colour, corner, Image.fromarray(coverage))


def _rasterise(text: str, size: int) -> tuple[Pixels, int, int]:
    """Rasterise a line of text.

    Returns its alpha mask, and the offset of the mask's top left corner from the baseline's start.
    """
    letters, pen = [], 0.0
    for letter in text or " ":
        coverage, x, y = _letter(letter, size)
        letters.append((coverage, round(pen) + x, y))
        pen += _advance(letter, size)
    left, top = min(x for _, x, _ in letters), min(y for _, _, y in letters)
    right = max(x + coverage.shape[1] for coverage, x, _ in letters)
    bottom = max(y + coverage.shape[0] for coverage, _, y in letters)
    line = np.zeros((bottom - top, right - left), np.uint8)
    for coverage, x, y in letters:
        area = line[y - top :, x - left :][: coverage.shape[0], : coverage.shape[1]]
        np.maximum(area, coverage, out=area)
    return line, left, top


@lru_cache(maxsize=2048)
def _letter(letter: str, size: int) -> tuple[Pixels, int, int]:
    with _freetype:
        font = _font(size)
        left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls"))
        image = Image.new("L", (max(1, right - left), max(1, bottom - top)))
        ImageDraw.Draw(image).text((-left, -top), letter, 255, font, anchor="ls")
        return np.asarray(coarsen(image)), left, top


@lru_cache(maxsize=8192)
def _advance(letter: str, size: int) -> float:
    """Return a letter's advance width in pixels.

    It is cached apart from the letter's bitmap, because `fit` tries sizes that are never drawn.
    """
    with _freetype:
        return _font(size).getlength(letter)


@lru_cache(maxsize=4)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(_FONT_FILE), size, layout_engine=ImageFont.Layout.BASIC)
