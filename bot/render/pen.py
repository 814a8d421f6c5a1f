"""Antialiased vector drawing. It is slow, so it is for artwork that is drawn once and cached."""

import math
import re
from collections.abc import Sequence
from typing import Protocol, TypeAlias

from PIL import Image, ImageDraw

from bot.render.palette import Colour

Point: TypeAlias = tuple[float, float]
Ink: TypeAlias = Colour | tuple[int, int, int, int]

CLEAR = (0, 0, 0, 0)
_CURVE_STEPS = 14
_QUARTERS = [round(level / 255 * 4) * 255 // 4 for level in range(256)]


class Drawing(Protocol):
    """The interface shared by `Pen`, which makes pixels, and `VectorPen`, which makes SVG."""

    def shape(self, points: Sequence[Point], ink: Ink, edge: Ink | None = None) -> None: ...

    def line(self, points: Sequence[Point], ink: Ink, width: float) -> None: ...

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None: ...

    def box(
        self, x: float, y: float, width: float, height: float, radius: float, ink: Ink
    ) -> None: ...


class Pen:
    """Draws antialiased shapes, by drawing `fine` times too large and shrinking the result.

    `width` and `height` are in pixels. One unit of a shape's coordinates is `zoom` pixels.
    """

    def __init__(self, width: int, height: int, zoom: float = 1, fine: int = 4) -> None:
        self._image = Image.new("RGBA", (width * fine, height * fine))
        self._draw = ImageDraw.Draw(self._image)
        self._fine = fine
        self._scale = zoom * fine

    def shape(self, points: Sequence[Point], ink: Ink, edge: Ink | None = None) -> None:
        self._draw.polygon(self._scaled(points), ink)
        if edge:
            self.line([*points, points[0]], edge, 1)

    def line(self, points: Sequence[Point], ink: Ink, width: float) -> None:
        self._draw.line(self._scaled(points), ink, round(width * self._scale))
        for x, y in points:
            self.disc(x, y, width / 2, ink)

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        self._draw.ellipse(self._bounds(x - radius, y - radius, 2 * radius, 2 * radius), ink)

    def box(self, x: float, y: float, width: float, height: float, radius: float, ink: Ink) -> None:
        bounds = self._bounds(x, y, width, height)
        self._draw.rounded_rectangle(bounds, round(radius * self._scale), ink)

    def image(self) -> Image.Image:
        return self._image.reduce(self._fine)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale - 0.5, y * self._scale - 0.5) for x, y in points]

    def _bounds(self, x: float, y: float, width: float, height: float) -> list[int]:
        left, top, right, bottom = (round(n * self._scale) for n in (x, y, x + width, y + height))
        return [left, top, max(left, right - 1), max(top, bottom - 1)]


def coarsen(coverage: Image.Image) -> Image.Image:
    """Round an alpha mask to five levels. Edges look as smooth, and compress faster."""
    return coverage.point(_QUARTERS)


def path(steps: str) -> list[Point]:
    """The points along an SVG path of absolute M, L, Q and C steps."""
    points: list[Point] = []
    for step, text in re.findall(r"([MLQC])([^MLQC]+)", steps):
        numbers = [float(number) for number in text.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += given if step in "ML" else curve([points[-1], *given])
    return points


def curve(controls: Sequence[Point], steps: int = _CURVE_STEPS) -> list[Point]:
    """The points along a Bézier curve."""
    degree = len(controls) - 1

    def at(t: float) -> Point:
        spot = sum(
            math.comb(degree, n) * t**n * (1 - t) ** (degree - n) * complex(*control)
            for n, control in enumerate(controls)
        )
        return spot.real, spot.imag

    return [at(step / steps) for step in range(steps + 1)]


def mirrored(steps: str, axis: float = 50) -> list[Point]:
    """Return a symmetrical outline: an SVG path's points, then their mirror image in x = `axis`."""
    half = path(steps)
    return half + [(2 * axis - x, y) for x, y in reversed(half)]


def placed(points: Sequence[Point], x: float, y: float, size: float) -> list[Point]:
    """Scale points from a 100 by 100 square to a square of `size`, centred on (x, y)."""
    return [(x + (px - 50) * size / 100, y + (py - 50) * size / 100) for px, py in points]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Return the point at `radius` from (x, y), at an angle measured clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def star(x: float, y: float, outer: float, inner: float, rays: int = 5) -> list[Point]:
    return [polar(x, y, inner if n % 2 else outer, n * 180 / rays) for n in range(2 * rays)]
