"""The artwork of the badges' medals. Each emblem is drawn in a 100 by 100 square."""

from collections.abc import Callable
from functools import cache

from PIL import Image, ImageOps

from bot.render.lettering import inscribe
from bot.render.palette import (
    BLACK,
    BLUE,
    BRASS,
    BROWN,
    CORAL,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    NAVY,
    ORANGE,
    PAPER,
    RAIL,
    RED,
    SLATE,
    STONE,
    VIOLET,
    WINE,
    Colour,
)
from bot.render.pen import Pen, mirrored, path, polar, star
from bot.render.sheet import Sprite, sprite
from bot.render.signs import draw_sign
from engine.cards import Suit

WIDTH, HEIGHT = 160, 180
_ZOOM = WIDTH / 100


@cache
def medal(key: str, earned: bool) -> Sprite:
    field, ribbon, emblem = _MEDALS[key]
    pen = Pen(WIDTH, HEIGHT, _ZOOM, fine=3)
    tail = path("M26 72 L12 104 L26 102 L33 112 L48 80")
    for side in (tail, [(100 - x, y) for x, y in tail]):
        pen.shape(side, ribbon)
    for degrees in range(0, 360, 18):
        pen.disc(*polar(50, 50, 42, degrees), 7, BRASS)
    pen.disc(50, 50, 44.5, GOLD)
    pen.line([polar(50, 50, 42, degrees) for degrees in range(290, 350, 6)], CREAM, 2)
    pen.disc(50, 50, 39.5, BROWN)
    pen.disc(50, 50, 38, field)
    emblem(pen)
    image = pen.image()
    if key in _NUMERALS:
        text, x, y, size, colour = _NUMERALS[key]
        inscribe(image, text, x * _ZOOM, y * _ZOOM, size, colour)
    return sprite(image if earned else _greyed(image))


def _greyed(image: Image.Image) -> Image.Image:
    grey = ImageOps.colorize(image.convert("L"), RAIL, STONE, mid=SLATE, midpoint=110)
    grey.putalpha(image.getchannel("A"))
    return grey


def _card(pen: Pen, x: float, y: float, suit: Suit, edge: Colour) -> None:
    pen.box(x - 14.5, y - 19.5, 29, 39, 5, edge)
    pen.box(x - 13, y - 18, 26, 36, 4, PAPER)
    draw_sign(pen, suit, x, y, 17, RED if suit.is_red else BLACK)


def _trophy(pen: Pen) -> None:
    for handle in ("M36 33 C20 30 24 50 40 52", "M64 33 C80 30 76 50 60 52"):
        pen.line(path(handle), BRASS, 3.5)
    pen.shape(mirrored("M50 26 L34 26 C33 46 38 55 46 58 L46 67 L38 70 L38 76 L50 76"), GOLD)
    draw_sign(pen, "star", 50, 40, 17, PAPER)


def _two_suits(pen: Pen) -> None:
    draw_sign(pen, Suit.SPADES, 36, 44, 34, BLACK)
    draw_sign(pen, Suit.HEARTS, 64, 58, 32, RED)


def _four_suits(pen: Pen) -> None:
    inks = {Suit.SPADES: PAPER, Suit.HEARTS: CORAL, Suit.CLUBS: CYAN, Suit.DIAMONDS: GOLD}
    for n, (suit, ink) in enumerate(inks.items()):
        draw_sign(pen, suit, *polar(50, 50, 20, 90 * n), 25, ink)


def _draw_three(pen: Pen) -> None:
    for n, suit in enumerate((Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS)):
        _card(pen, 35 + 15 * n, 43 + 7 * n, suit, GREEN)


def _cells(pen: Pen) -> None:
    for x, y in ((27, 27), (52, 27), (27, 52), (52, 52)):
        pen.box(x, y, 21, 21, 4, PAPER)
        if x == y:
            draw_sign(pen, Suit.SPADES if x < 50 else Suit.HEARTS, x + 10.5, y + 10.5, 15, NAVY)
        else:
            pen.box(x + 2.5, y + 2.5, 16, 16, 2, NAVY)


def _rings(pen: Pen) -> None:
    for n, ink in enumerate((GOLD, CYAN, PAPER)):
        x, y = polar(50, 50, 13, 120 * n)
        pen.line([polar(x, y, 16, degrees) for degrees in range(0, 361, 10)], ink, 4.5)


def _no_undo(pen: Pen) -> None:
    pen.line(path("M42 42 L56 42 C72 42 72 64 56 64 L42 64"), NAVY, 6.5)
    pen.shape(path("M27 42 L44 29 L44 55"), NAVY)
    pen.line([polar(50, 50, 32, degrees) for degrees in range(0, 361, 8)], RED, 5)
    pen.line([polar(50, 50, 32, 45), polar(50, 50, 32, 225)], RED, 5)


def _bolt(pen: Pen) -> None:
    pen.shape(path("M58 18 L31 55 L47 55 L41 83 L70 43 L53 43"), GOLD)
    for streak in ("M22 42 L32 42", "M26 33 L39 33", "M67 60 L78 60", "M61 68 L73 68"):
        pen.line(path(streak), PAPER, 2.5)


def _flag(pen: Pen) -> None:
    pen.shape(path("M17 68 Q50 54 83 68 C68 95 32 95 17 68"), GREEN)
    pen.box(37, 68, 18, 6, 3, BLACK)
    pen.shape(path("M46 21 L73 32 L46 44"), RED)
    pen.line(path("M46 21 L46 70"), PAPER, 3)
    pen.disc(63, 73, 4.2, PAPER)


def _flame(pen: Pen) -> None:
    outer = "M50 17 C52 32 72 40 72 59 C72 88 28 88 28 59 Q28 47 37 38 Q38 46 42 47 Q41 29 50 17"
    pen.shape(path(outer), ORANGE)
    pen.shape(path("M52 38 C54 48 65 53 65 64 C65 85 35 85 35 64 C35 54 48 52 52 38"), GOLD)


def _laurel(pen: Pen) -> None:
    for side in (1, -1):
        for degrees in range(40, 180, 19):
            turns = ((29, 8), (34, -3), (30, -12), (26, -3))
            pen.shape([polar(50, 50, r + 1, side * (degrees + turn)) for r, turn in turns], GOLD)


def _sun(pen: Pen) -> None:
    pen.shape(star(50, 50, 33, 19, 12), CREAM)
    pen.disc(50, 50, 20, BLUE)
    pen.disc(50, 50, 17.5, GOLD)


def _calendar(pen: Pen) -> None:
    pen.box(28, 28, 44, 47, 5, PAPER)
    pen.box(28, 27, 44, 13, 4, RED)
    for x in (39, 61):
        pen.line([(x, 23), (x, 31)], GOLD, 4)


def _moon(pen: Pen) -> None:
    pen.disc(48, 51, 29, CREAM)
    pen.disc(59, 45, 25, NAVY)
    for x, y, size in ((62, 24, 11), (78, 61, 9)):
        draw_sign(pen, "spark", x, y, size, GOLD)


def _three_stars(pen: Pen) -> None:
    for n in range(3):
        draw_sign(pen, "star", *polar(50, 49, 18, 120 * n), 30, GOLD if n else PAPER)


# The colour of the field, the colour of the ribbon, and the emblem.
_MEDALS: dict[str, tuple[Colour, Colour, Callable[[Pen], None]]] = {
    "first-win": (WINE, RED, _trophy),
    "two-suits": (PAPER, BLUE, _two_suits),
    "four-suits": (BLACK, VIOLET, _four_suits),
    "draw-three": (GREEN, RED, _draw_three),
    "freecell": (BLUE, CYAN, _cells),
    "all-rounder": (VIOLET, CORAL, _rings),
    "no-undo": (CREAM, BLUE, _no_undo),
    "swift": (NAVY, CYAN, _bolt),
    "under-par": (BLUE, RED, _flag),
    "hot-hand": (BLACK, ORANGE, _flame),
    "centurion": (WINE, VIOLET, _laurel),
    "daily": (BLUE, ORANGE, _sun),
    "week-streak": (GREEN, CORAL, _calendar),
    "month-streak": (NAVY, BLUE, _moon),
    "triple": (VIOLET, RED, _three_stars),
}
# The text, its centre, its size and its colour.
_NUMERALS = {
    "hot-hand": ("5", 50, 65, 40, BLACK),
    "centurion": ("100", 50, 49, 46, PAPER),
    "week-streak": ("7", 50, 57, 54, BLACK),
    "month-streak": ("30", 61, 45, 40, PAPER),
}
KEYS = tuple(_MEDALS)
