"""The background and title bar shared by the pictures of stats, badges, honours and races."""

from bot.render.lettering import write
from bot.render.palette import CORAL, GOLD, PAPER, RAIL, SAGE
from bot.render.sheet import Sheet
from bot.render.signs import sign
from engine.cards import Suit

WIDTH = 1020
MARGIN = 16
TITLE_HEIGHT = 92
CAPTION = 40
"""The font size of captions. A phone shows these pictures at about a quarter of their size."""


def page(title: str, height: int) -> Sheet:
    """Return a new sheet with a title bar, and `height` pixels to draw in below it."""
    sheet = Sheet(WIDTH, TITLE_HEIGHT + height, RAIL)
    write(sheet, title, MARGIN + 12, TITLE_HEIGHT // 2, 52, PAPER, room=WIDTH - 230)
    suits = {Suit.SPADES: PAPER, Suit.HEARTS: CORAL, Suit.CLUBS: SAGE, Suit.DIAMONDS: GOLD}
    for n, (suit, colour) in enumerate(suits.items()):
        sheet.centre(sign(suit, 32, colour), WIDTH - 160 + 40 * n, TITLE_HEIGHT // 2)
    return sheet
