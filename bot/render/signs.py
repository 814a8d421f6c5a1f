"""The suit symbols and other small icons, as outlines in a 100 by 100 square."""

from functools import cache
from typing import Literal, TypeAlias

from PIL import Image

from bot.render.palette import Colour
from bot.render.pen import (
    Drawing,
    Ink,
    Pen,
    Point,
    coarsen,
    curve,
    mirrored,
    path,
    placed,
    polar,
    star,
)
from bot.render.sheet import Sprite, sprite
from engine.cards import Suit

Sign: TypeAlias = Suit | Literal["arrow", "home", "again", "spark", "star", "tick", "cross"]


def _circle(x: float, y: float, radius: float) -> list[Point]:
    return [polar(x, y, radius, degrees) for degrees in range(0, 360, 10)]


OUTLINES: dict[Sign, list[list[Point]]] = {
    # The lobes stand well apart, so that a club a few pixels wide is not a spade.
    Suit.CLUBS: [
        _circle(50, 22, 22),
        _circle(21, 61, 21),
        _circle(79, 61, 21),
        mirrored("M50 30 L43 38 Q47 52 34 52 L36 67 L46 62 Q45 88 31 100 L50 100"),
    ],
    Suit.DIAMONDS: [mirrored("M50 0 Q33 28 9 50 Q33 72 50 100")],
    Suit.HEARTS: [mirrored("M50 25 C43 0 2 -3 2 32 C2 58 36 74 50 99")],
    Suit.SPADES: [
        mirrored("M50 0 C38 22 6 38 6 61 C6 83 35 88 46 72 Q44 91 32 100 L50 100"),
    ],
    "arrow": [path("M0 39 L48 39 L48 12 L100 50 L48 88 L48 61 L0 61")],
    "home": [mirrored("M50 2 L0 50 L14 50 L14 96 L39 96 L39 62 L50 62")],
    "again": [
        [polar(50, 54, 44, degrees) for degrees in range(70, 361, 10)]
        + path("M50 0 L80 18 L50 38")
        + [polar(50, 54, 28, degrees) for degrees in range(360, 69, -10)]
    ],
    "spark": [star(50, 50, 50, 17, 4)],
    "star": [star(50, 54, 52, 23)],
    "tick": [path("M0 56 L16 40 L37 61 L84 10 L100 26 L37 93")],
    "cross": [
        path("M6 22 L22 6 L94 78 L78 94"),
        path("M78 6 L94 22 L22 94 L6 78"),
    ],
}


def draw_sign(pen: Drawing, which: Sign, x: float, y: float, size: float, ink: Ink) -> None:
    for outline in OUTLINES[which]:
        pen.shape(placed(outline, x, y, size), ink)


@cache
def sign_image(which: Sign, size: int, colour: Colour) -> Image.Image:
    pen = Pen(size, size)
    draw_sign(pen, which, size / 2, size / 2, size, colour)
    image = Image.new("RGBA", (size, size), colour)
    image.putalpha(coarsen(pen.image().getchannel("A")))
    return image


@cache
def sign(which: Sign, size: int, colour: Colour) -> Sprite:
    return sprite(sign_image(which, size, colour))


def draw_web(
    pen: Drawing, x: float, y: float, radii: range, spokes: int, ink: Ink, width: float
) -> None:
    angles = [360 * n / spokes for n in range(spokes)]
    for angle in angles:
        pen.line([(x, y), polar(x, y, radii[-1] + radii.step / 2, angle)], ink, width)
        for radius in radii:
            sag = polar(x, y, radius * 0.86, angle + 180 / spokes)
            ends = polar(x, y, radius, angle), polar(x, y, radius, angle + 360 / spokes)
            pen.line(curve([ends[0], sag, ends[1]], 6), ink, width)


def draw_spider(pen: Drawing, x: float, y: float, size: float, ink: Ink) -> None:
    for leg in (
        "M50 46 L32 28 L36 4",
        "M50 48 L22 38 L10 20",
        "M50 50 L20 56 L6 76",
        "M50 50 L28 70 L30 98",
    ):
        for side in (path(leg), [(100 - px, py) for px, py in path(leg)]):
            pen.line(placed(side, x, y, size), ink, size / 18)
    pen.disc(x, y - size * 0.1, size * 0.11, ink)
    pen.disc(x, y + size * 0.14, size * 0.17, ink)
