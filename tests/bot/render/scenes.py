"""Scenes to draw, and ways to look at the pictures of them."""

import io
from itertools import islice

import numpy as np
from PIL import Image

from bot.render.scene import Scene, Victory
from engine.cards import DECK, Suit
from engine.games.catalog import VARIANTS
from engine.table import Column, Table
from tests.support.pictures import play

PHONE = 340
SPIDER, KLONDIKE, FREECELL = (
    VARIANTS[key].rules().shape for key in ("spider-4", "klondike-3", "freecell")
)
EMPTY = Column(0, ())
VICTORY = Victory("You won!", (("138", "moves"), ("12:07", "time")))
WON = Scene(Table((EMPTY,) * 10, builds=(Suit.SPADES,) * 8), SPIDER, victory=VICTORY)


def game(key, moves, number=1):
    return list(islice(play(VARIANTS[key], number), moves))


def last_column(up, down=0, **fields):
    """A Spider table with cards in column 10 alone."""
    return Scene(Table((*[EMPTY] * 9, Column(down, tuple(up)))), SPIDER, **fields)


def all_face_up(shift=0):
    cards = [DECK[(n * 37 + shift) % 52] for n in range(104)]
    return Scene(Table(tuple(Column(0, tuple(cards[n::10])) for n in range(10))), SPIDER)


def opened(data):
    return Image.open(io.BytesIO(data))


def rgb(data):
    return np.asarray(opened(data).convert("RGB"))


def where(pixels, colour):
    """The rows and the columns of the pixels of one colour."""
    return np.nonzero((pixels == colour).all(axis=-1))


def on_a_grey_phone(image, box):
    """A box of a picture, in greyscale and at the scale of a phone."""
    size = round(box.width * PHONE / image.width), round(box.height * PHONE / image.width)
    part = image.crop((box.x, box.y, box.right, box.bottom)).convert("L")
    return np.asarray(part.resize(size, Image.Resampling.LANCZOS), float)
