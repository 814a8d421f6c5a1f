"""The titled sheet that the pictures of figures and badges share."""

from bot.render.lettering import write
from bot.render.palette import CORAL, GOLD, PAPER, RAIL, SAGE
from bot.render.sheet import Sheet
from bot.render.signs import sign
from engine.cards import Suit

WIDTH = 1020
MARGIN = 16
TITLE_HEIGHT = 92
CAPTION = 40
"""The size of the smallest text. A phone shows a page at three tenths of its size."""


def page(title: str, height: int) -> Sheet:
    """A sheet with `height` to draw in below its title."""
    sheet = Sheet(WIDTH, TITLE_HEIGHT + height, RAIL)
    write(sheet, title, MARGIN + 12, TITLE_HEIGHT // 2, 52, PAPER, room=WIDTH - 230)
    suits = {Suit.SPADES: PAPER, Suit.HEARTS: CORAL, Suit.CLUBS: SAGE, Suit.DIAMONDS: GOLD}
    for n, (suit, colour) in enumerate(suits.items()):
        sheet.centre(sign(suit, 32, colour), WIDTH - 160 + 40 * n, TITLE_HEIGHT // 2)
    return sheet
