"""The indexed palette that every picture uses, and lookup tables for blending its colours."""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Colour: TypeAlias = tuple[int, int, int]
Pixels: TypeAlias = NDArray[np.uint8]

FELT = (17, 98, 72)
WEAVE = (30, 112, 85)
SHADE = (11, 74, 56)
RAIL = (8, 48, 39)
SAGE = (140, 190, 168)
MOSS = (66, 136, 110)
PAPER = (255, 253, 247)
DIMMED = (204, 212, 212)
CREAM = (255, 238, 178)
ICE = (198, 242, 255)
BLUSH = (255, 214, 204)
STONE = (122, 134, 138)
SLATE = (62, 82, 84)
BLACK = (18, 20, 28)
PINE = (10, 58, 48)
GREEN = (0, 98, 50)
RED = (226, 32, 56)
SCARLET = (230, 66, 24)
ORANGE = (204, 84, 0)
WINE = (140, 24, 52)
GOLD = (255, 198, 56)
BRASS = (196, 134, 30)
SKIN = (250, 208, 168)
BROWN = (112, 62, 36)
NAVY = (30, 50, 116)
BLUE = (74, 116, 204)
CYAN = (44, 212, 255)
VIOLET = (116, 70, 186)
CORAL = (255, 116, 98)
LILAC = (214, 140, 255)

_INKS = (BLACK, PINE, GREEN, RED, SCARLET, ORANGE)
# The shades between two colours that meet at an antialiased edge: (one, other, how many).
_RAMPS = (
    *((PAPER, ink, 4) for ink in _INKS),
    *((DIMMED, ink, 3) for ink in _INKS),
    *((paper, ink, 3) for paper in (CREAM, ICE) for ink in (BLACK, RED, ORANGE)),
    *((FELT, colour, 5) for colour in (PAPER, GOLD, CYAN, CORAL)),
    *((RAIL, colour, 5) for colour in (PAPER, GOLD, CYAN, CORAL, SAGE)),
    *((GOLD, colour, 3) for colour in (PAPER, BLACK, RED, NAVY, WINE, VIOLET)),
    *((PAPER, colour, 3) for colour in (NAVY, BLUE, CYAN, CORAL, VIOLET, WINE)),
    *((SKIN, colour, 2) for colour in (BROWN, BLACK)),
    *((LILAC, colour, 2) for colour in (BLACK, FELT)),
    (FELT, RAIL, 4),
    (FELT, WEAVE, 1),
    (FELT, SAGE, 4),
    (NAVY, BLUE, 3),
    (SLATE, STONE, 2),
    (SLATE, RAIL, 2),
)
_NAMED = (
    *(FELT, WEAVE, SHADE, RAIL, SAGE, MOSS, PAPER, DIMMED, CREAM, ICE, BLUSH, STONE, SLATE),
    *(*_INKS, WINE, GOLD, BRASS, SKIN, BROWN, NAVY, BLUE, CYAN, VIOLET, CORAL, LILAC),
)

INDEX: dict[Colour, int] = {colour: index for index, colour in enumerate(_NAMED)}
COLOURS: Pixels = np.vstack(
    [_NAMED, *(np.linspace(one, other, steps + 2)[1:-1].round() for one, other, steps in _RAMPS)]
).astype(np.uint8)
OPAQUE = 8
"""Full opacity. Opacity is a whole number from 0 to this."""


def nearest(rgb: Pixels) -> Pixels:
    """The palette index of each pixel of an RGB array."""
    coarse = rgb >> 2
    found: Pixels = _colour_cube()[coarse[..., 0], coarse[..., 1], coarse[..., 2]]
    return found


def to_image(pixels: Pixels) -> Image.Image:
    image = Image.fromarray(pixels)
    image.putpalette(COLOURS.tobytes())
    return image


@cache
def mixes() -> Pixels:
    """Return the lookup table for alpha blending: `[opacity, top index, bottom index]` → index."""
    size = len(COLOURS)
    table = np.zeros((OPAQUE + 1, 256, 256), np.uint8)
    over, under = COLOURS[:, None].astype(np.uint16), COLOURS[None].astype(np.uint16)
    for opacity in range(1, OPAQUE):
        mixed = (over * opacity + under * (OPAQUE - opacity)) // OPAQUE
        table[opacity, :size, :size] = nearest(mixed.astype(np.uint8))
    table[0] = np.arange(256)
    table[OPAQUE] = np.arange(256)[:, None]
    return table


@cache
def _colour_cube() -> Pixels:
    """Return a lookup table from an RGB colour, at six bits a channel, to its palette index."""
    grid = np.moveaxis(np.indices((64, 64, 64), np.uint8) << 2, 0, -1).reshape(512, 512, 3)
    palette = to_image(np.zeros((1, 1), np.uint8))
    matched = Image.fromarray(grid).quantize(palette=palette, dither=Image.Dither.NONE)
    cube = np.array(matched).reshape(64, 64, 64)
    # A flat area must keep its own colour, even where a ramp passes close by.
    for (red, green, blue), index in INDEX.items():
        cube[red >> 2, green >> 2, blue >> 2] = index
    return cube
