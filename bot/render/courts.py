"""The portraits of the jack, the queen and the king."""

from functools import cache

from PIL import Image

from bot.render.palette import (
    BLACK,
    BLUE,
    BLUSH,
    BRASS,
    BROWN,
    CORAL,
    DIMMED,
    GOLD,
    PAPER,
    RED,
    SKIN,
    WINE,
    Colour,
)
from bot.render.pen import Drawing, Pen, mirrored, path
from bot.render.signs import draw_sign
from engine.cards import JACK, KING, QUEEN, Card, Suit

SIZE = 84


@cache
def portrait(card: Card, ink: Colour) -> Image.Image:
    pen = Pen(SIZE, SIZE, zoom=SIZE / 100, fine=3)
    draw_portrait(pen, card, ink)
    return pen.image()


def draw_portrait(pen: Drawing, card: Card, ink: Colour) -> None:
    """Draw a court card's head and shoulders, in a robe of colour `ink`, in a 100 by 100 square."""
    pen.shape(mirrored("M50 66 C30 68 6 76 3 100 L50 100"), ink)
    {JACK: _jack, QUEEN: _queen, KING: _king}[card.rank](pen, card.suit, ink)


def _king(pen: Drawing, suit: Suit, ink: Colour) -> None:
    pen.shape(mirrored("M50 28 L30 28 C22 40 27 50 21 60 Q22 72 50 70"), DIMMED, BLACK)
    pen.shape(mirrored("M50 66 L27 67 Q15 71 14 80 Q30 86 38 100 L50 100"), GOLD)
    pen.shape(mirrored("M50 66 L31 70 Q40 84 45 100 L50 100"), ink)
    _face(pen, DIMMED)
    pen.shape(mirrored("M50 58 Q38 58 33 48 C28 68 38 82 50 92"), PAPER, BLACK)
    pen.shape(mirrored("M50 55 Q42 52 35 63 Q45 65 50 59"), DIMMED, BLACK)
    pen.line(path("M47 66 Q50 68 53 66"), WINE, 1.8)
    pen.shape(mirrored("M50 6 Q30 6 30 28 L50 28"), ink)
    pen.shape(mirrored("M50 4 L42 20 L35 9 L32 21 L22 10 L29 33 L50 33"), GOLD, BROWN)
    pen.box(28, 27, 44, 7, 2, BRASS)
    for x, y in ((22, 9), (35, 8), (50, 4), (65, 8), (78, 9)):
        pen.disc(x, y, 3.2, BRASS)
    for x in (36, 50, 64):
        pen.disc(x, 30.5, 2.2, PAPER)
    for x in (17, 83):
        draw_sign(pen, suit, x, 92, 11, PAPER)


def _queen(pen: Drawing, suit: Suit, ink: Colour) -> None:
    hair = BRASS if suit.is_red else BROWN
    pen.shape(mirrored("M50 19 C24 19 26 44 22 56 C14 70 20 84 36 82 L50 80"), hair, BROWN)
    pen.shape(mirrored("M50 60 L44 60 Q45 73 31 76 Q36 90 50 92"), SKIN)
    pen.line(path("M30 76 Q36 91 50 92 Q64 91 70 76"), GOLD, 3.5)
    _face(pen, hair)
    pen.shape(mirrored("M50 22 Q28 22 31 50 Q36 36 50 29"), hair)
    pen.shape(mirrored("M50 59 Q47 57 44 60 Q47 64 50 63.5"), RED)
    for x, y in ((42, 74), (45.5, 77), (54.5, 77), (58, 74)):
        pen.disc(x, y, 1.9, PAPER)
    draw_sign(pen, suit, 50, 82, 10, ink)
    pen.shape(mirrored("M50 5 Q47 15 42 17 L37 11 Q36 18 28 15 L34 28 Q42 24 50 24"), GOLD, BROWN)
    for x, y in ((28, 14), (37, 10), (50, 4), (63, 10), (72, 14)):
        pen.disc(x, y, 2.9, ink)
    pen.disc(50, 18.5, 2.6, ink)
    for x in (32, 68):
        pen.disc(x, 58, 2.6, GOLD)


def _jack(pen: Drawing, suit: Suit, ink: Colour) -> None:
    hair = BROWN if suit.is_red else BRASS
    pen.shape(mirrored("M50 26 L31 28 Q26 44 25 56 Q28 64 50 62"), hair, BROWN)
    pen.box(43, 60, 14, 16, 0, SKIN)
    for stripe in ("M24 76 L19 100", "M76 76 L81 100"):
        pen.line(path(stripe), GOLD, 4)
    pen.shape(mirrored("M50 76 L41 67 L29 72 L39 85"), PAPER, BLACK)
    draw_sign(pen, suit, 50, 90, 14, GOLD)
    _face(pen, hair)
    pen.line(path("M45 59.5 Q50 63.5 56 58.5"), WINE, 1.8)
    pen.shape(path("M32 42 L31 28 L69 26 L68 42 Q63 38 61 33 Q46 39 36 36"), hair)
    pen.shape(path("M60 22 C60 4 82 0 96 5 C88 9 88 24 62 27"), GOLD if suit.is_red else BLUE)
    pen.shape(path("M29 33 C8 28 24 9 48 10 C66 10 78 18 70 28"), ink)
    pen.line(path("M30 33 Q50 31 69 26"), GOLD, 4.5)
    pen.line(path("M65 25 Q73 10 90 6"), BRASS if suit.is_red else PAPER, 1.4)
    pen.disc(65, 26, 4.2, BRASS)
    pen.disc(65, 26, 2.2, PAPER)


def _face(pen: Drawing, brows: Colour) -> None:
    pen.shape(mirrored("M50 26 L33 28 C31 52 37 67 50 69"), SKIN)
    for x in (42, 58):
        pen.disc(x + (x - 50) * 0.3, 54, 3.4, BLUSH)
        pen.disc(x, 46, 2.3, BLACK)
        pen.line(path(f"M{x - 4} 41.5 Q{x} 39 {x + 4} 41.5"), brows, 1.8)
    pen.line(path("M50 48 L48 54 L51 54.5"), CORAL, 1.3)
