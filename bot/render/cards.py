"""The sprites of cards: faces, backs and the empty places where they go."""

from functools import cache

from PIL import Image

from bot.render import courts
from bot.render.lettering import inscribe, measure
from bot.render.palette import (
    BLACK,
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    MOSS,
    NAVY,
    ORANGE,
    PAPER,
    PINE,
    RED,
    SCARLET,
    SHADE,
    STONE,
    Colour,
)
from bot.render.pen import CLEAR, Pen, polar
from bot.render.sheet import Sprite, sprite
from bot.render.signs import draw_spider, draw_web, sign_image
from engine.cards import ACE, JACK, Card, Suit, rank_name

WIDTH, HEIGHT, RADIUS = 94, 130, 8
SMALL_WIDTH, SMALL_HEIGHT = 48, 64
# The most pixels that show of a covered card: face up, face down, and in the waste's fan.
UP_STEP, DOWN_STEP, FAN_STEP = 42, 13, 56
_SHADOW = 3

# Two sets of ink colours, indexed by suit. In both, the red suits are far lighter than the black
# ones, so they can be told apart without colour.
FOUR_COLOURS = (GREEN, ORANGE, RED, BLACK)
TWO_FAMILIES = (PINE, SCARLET, RED, BLACK)


@cache
def face(card: Card, ink: Colour, paper: Colour) -> Sprite:
    return sprite(face_image(card, ink, paper), _SHADOW)


@cache
def covered_face(card: Card, ink: Colour, paper: Colour) -> Sprite:
    return _top(face(card, ink, paper), UP_STEP)


@cache
def covered_back() -> Sprite:
    return _top(back(), DOWN_STEP)


def face_image(card: Card, ink: Colour, paper: Colour) -> Image.Image:
    image = _blank(WIDTH, HEIGHT, paper).copy()
    rank = rank_name(card.rank)
    inscribe(image, rank, 7 + measure(rank, 39) / 2, _SHADOW + 19, 39, ink)
    _print(image, sign_image(card.suit, 29, ink), 72, 19)
    if card.rank >= JACK:
        _print(image, courts.portrait(card, ink), WIDTH // 2, 87)
    elif card.rank == ACE:
        _print(image, _wreath(), WIDTH // 2, 84)
        _print(image, sign_image(card.suit, 42, ink), WIDTH // 2, 84)
    else:
        _print(image, sign_image(card.suit, 58, ink), WIDTH // 2, 84)
    return image


@cache
def fanned_face(card: Card, ink: Colour, paper: Colour) -> Sprite:
    """Return a card's face with its rank and suit on the left, to show in the waste's fan."""
    image = _blank(WIDTH, HEIGHT, paper).copy()
    inscribe(image, rank_name(card.rank), 17, _SHADOW + 19, 29 if card.rank == 10 else 34, ink)
    _print(image, sign_image(card.suit, 22, ink), 43, 19)
    _print(image, sign_image(card.suit, 38, ink), FAN_STEP // 2, 84)
    return sprite(image, _SHADOW)


@cache
def small_king(suit: Suit, ink: Colour) -> Sprite:
    image = _blank(SMALL_WIDTH, SMALL_HEIGHT, PAPER).copy()
    inscribe(image, "K", SMALL_WIDTH / 2, _SHADOW + 15, 26, ink)
    _print(image, sign_image(suit, 30, ink), SMALL_WIDTH // 2, 44)
    return sprite(image, _SHADOW)


@cache
def back(width: int = WIDTH, height: int = HEIGHT) -> Sprite:
    pen = Pen(width - 12, height - 28, fine=3)
    x, y = width / 2 - 6, height / 2 - 14
    if width == WIDTH:
        draw_web(pen, x, y, range(24, 64, 12), 10, BLUE, 1.2)
        pen.disc(x, y, 23, NAVY)
    draw_spider(pen, x, y, min(42, width - 18), GOLD)
    image = _blank(width, height, NAVY, BLUE).copy()
    _print(image, pen.image(), width // 2, height // 2)
    return sprite(image, _SHADOW)


@cache
def place(width: int = WIDTH, height: int = HEIGHT) -> Sprite:
    """Return the outline that marks an empty pile."""
    pen = Pen(width, height)
    pen.box(0, 0, width, height, RADIUS, MOSS)
    pen.box(2, 2, width - 4, height - 4, RADIUS - 2, SHADE)
    return sprite(pen.image())


def _top(card: Sprite, step: int) -> Sprite:
    """Crop a card's sprite to the strip that shows when the next card lies `step` pixels lower."""
    corners, (x, y, body), _ = card.stamps
    return card._replace(stamps=(corners, (x, y, body[: step + RADIUS - y])))


@cache
def _blank(width: int, height: int, paper: Colour, rim: Colour | None = None) -> Image.Image:
    pen = Pen(width, height + 2 * _SHADOW)
    pen.box(0, 1, width, height + 2 * _SHADOW - 1, RADIUS + 2, (*BLACK, 40))
    pen.box(0, _SHADOW, width, height + 2, RADIUS, (*BLACK, 90))
    pen.box(0, _SHADOW, width, height, RADIUS, STONE)
    pen.box(1, _SHADOW + 1, width - 2, height - 2, RADIUS - 1, paper)
    if rim:
        pen.box(0, _SHADOW, width, height, RADIUS, PAPER)
        pen.box(2, _SHADOW + 2, width - 4, height - 4, RADIUS - 2, rim)
        pen.box(4, _SHADOW + 4, width - 8, height - 8, RADIUS - 4, paper)
    return pen.image()


@cache
def _wreath() -> Image.Image:
    pen = Pen(80, 80)
    pen.disc(40, 40, 33, BRASS)
    pen.disc(40, 40, 31.5, CLEAR)
    for degrees in range(0, 360, 15):
        pen.disc(*polar(40, 40, 37, degrees), 1.2 if degrees % 45 else 2.2, BRASS)
    return pen.image()


def _print(image: Image.Image, art: Image.Image, x: int, y: int) -> None:
    image.alpha_composite(art, (x - art.width // 2, _SHADOW + y - art.height // 2))
