"""Sprites made of palette indices, and the `Sheet` on which they are composed into a PNG."""

from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.render.palette import INDEX, OPAQUE, Colour, Pixels, mixes, nearest
from bot.render.pen import Pen
from bot.render.png import encode

Patch: TypeAlias = NDArray[Any]
"""A rectangle of pixels: uint8 palette indices if opaque, or else uint32 offsets into `mixes`."""
Stamp: TypeAlias = tuple[int, int, Patch]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        return self.y + self.height // 2

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height


class Sprite(NamedTuple):
    width: int
    height: int
    stamps: tuple[Stamp, ...]


def see_through(indices: Pixels | int, alpha: Pixels) -> Patch:
    """Make a translucent patch from palette indices and an alpha mask."""
    opacity = (alpha.astype(np.uint32) * OPAQUE + 127) // 255
    return (opacity << 8 | indices) << 8


def sprite(image: Image.Image, overhang: int = 0) -> Sprite:
    """Convert an RGBA image to a sprite, whose opaque middle rows can be copied without blending.

    The first and last `overhang` rows hold a shadow, and lie outside the sprite's own box.
    """
    rgba = np.asarray(image)
    indices, alpha = nearest(rgba[..., :3]), rgba[..., 3]
    solid = alpha.min(axis=1) == 255
    top, bottom = int(solid.argmax()), image.height - int(solid[::-1].argmax())
    if not solid[top:bottom].all():
        top = bottom = 0
    stamps = (
        (0, -overhang, see_through(indices[:top], alpha[:top])),
        (0, top - overhang, indices[top:bottom]),
        (0, bottom - overhang, see_through(indices[bottom:], alpha[bottom:])),
    )
    return Sprite(image.width, image.height - 2 * overhang, tuple(s for s in stamps if s[2].size))


class Sheet:
    """A canvas that collects patches of pixels, and paints them in order in `pixels`."""

    def __init__(self, width: int, height: int, ground: Colour) -> None:
        self.width, self.height, self.ground = width, height, ground
        self.stamps: list[Stamp] = []

    def put(self, art: Sprite, x: int, y: int) -> None:
        for dx, dy, patch in art.stamps:
            self.stamps.append((x + dx, y + dy, patch))

    def centre(self, art: Sprite, x: int, y: int) -> None:
        self.put(art, x - art.width // 2, y - art.height // 2)

    def fill(self, box: Box, colour: Colour) -> None:
        self.stamps.append((box.x, box.y, _block(box.width, box.height, colour)))

    def panel(self, box: Box, colour: Colour, radius: int = 14) -> None:
        """Draw a filled box with round corners."""
        x, y, width, height = box
        radius = min(radius, width // 2, height // 2)
        if radius:
            disc = _disc(radius, colour)
            for left in (x, box.right - 2 * radius):
                self.stamps += [(left, y, disc), (left, box.bottom - 2 * radius, disc)]
        self.fill(Box(x + radius, y, width - 2 * radius, height), colour)
        self.fill(Box(x, y + radius, width, height - 2 * radius), colour)

    def pixels(self) -> Pixels:
        canvas = np.full((self.height, self.width), INDEX[self.ground], np.uint8)
        mix = mixes().ravel()
        for x, y, patch in self.stamps:
            height, width = patch.shape
            area = canvas[y : y + height, x : x + width]
            area[...] = patch if patch.itemsize == 1 else mix.take(patch + area)
        return canvas

    def png(self) -> bytes:
        return encode(self.pixels())


@lru_cache(maxsize=1024)
def _block(width: int, height: int, colour: Colour) -> Patch:
    return np.broadcast_to(np.uint8(INDEX[colour]), (height, width))


@lru_cache(maxsize=128)
def _disc(radius: int, colour: Colour) -> Patch:
    pen = Pen(2 * radius, 2 * radius)
    pen.disc(radius, radius, radius, colour)
    return see_through(INDEX[colour], np.asarray(pen.image())[..., 3])
