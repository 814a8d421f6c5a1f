"""The win screen: a fan of court cards under confetti, a headline and the game's figures."""

import random
from functools import cache

from PIL import Image

from bot.render import cards
from bot.render.layout import Layout
from bot.render.lettering import write
from bot.render.palette import CORAL, CREAM, CYAN, GOLD, PAPER, RAIL, SAGE, Colour
from bot.render.pen import Pen, polar
from bot.render.scene import Victory
from bot.render.sheet import Box, Sheet, Sprite, sprite
from bot.render.signs import Sign, sign
from engine.cards import ACE, JACK, KING, QUEEN, Card, Suit

_HEIGHT = 560
_CONFETTI = (GOLD, CORAL, CYAN, CREAM, PAPER, GOLD)
_SIGNS: tuple[Sign, ...] = (*Suit, "star", "spark")


def celebrate(sheet: Sheet, layout: Layout, victory: Victory) -> None:
    centre = layout.width // 2
    top = (layout.rail + layout.height - _HEIGHT) // 2 - 16
    plaque = Box(centre - 370, top + 270, 740, 280 if victory.figures else 150)
    _scatter(sheet, Box(0, layout.rail, layout.width, layout.height - layout.rail))
    sheet.put(fan(), centre - fan().width // 2, top)
    sheet.panel(plaque, GOLD, 28)
    sheet.panel(Box(plaque.x + 4, plaque.y + 4, plaque.width - 8, plaque.height - 8), RAIL, 24)
    write(
        sheet, victory.headline, centre, plaque.y + 74, 96, GOLD, "centre", room=plaque.width - 60
    )
    for n, (value, caption) in enumerate(victory.figures):
        room = (plaque.width - 30) // len(victory.figures)
        x = plaque.x + 15 + room * n + room // 2
        write(sheet, value, x, plaque.y + 178, 60, PAPER, "centre", room=room - 20)
        write(sheet, caption, x, plaque.y + 232, 32, SAGE, "centre", room=room - 12)


def _scatter(sheet: Sheet, area: Box) -> None:
    chance = random.Random(8)
    for left in range(area.x + 22, area.right - 62, 68):
        for top in range(area.y + 22, area.bottom - 62, 68):
            colour = chance.choice(_CONFETTI)
            if chance.random() < 0.4:
                art = sign(chance.choice(_SIGNS), chance.choice((20, 32)), colour)
            else:
                art = _streamer(chance.randrange(0, 180, 36), colour)
            sheet.centre(art, left + chance.randrange(44), top + chance.randrange(44))


@cache
def _streamer(degrees: int, colour: Colour) -> Sprite:
    pen = Pen(22, 22)
    pen.shape([polar(11, 11, 10, degrees + turn) for turn in (0, 45, 180, 225)], colour)
    return sprite(pen.image())


@cache
def fan() -> Sprite:
    ranks = (ACE, JACK, QUEEN, KING, KING, QUEEN, JACK, ACE)
    suits = (
        Suit.DIAMONDS,
        Suit.CLUBS,
        Suit.HEARTS,
        Suit.SPADES,
        Suit.HEARTS,
        Suit.SPADES,
        Suit.DIAMONDS,
        Suit.CLUBS,
    )
    image = Image.new("RGBA", (760, 350))
    for n, card in enumerate(map(Card, ranks, suits)):
        degrees = (n - 3.5) * 13.5
        face = cards.face_image(card, cards.TWO_FAMILIES[card.suit], PAPER)
        # Rotating the card at twice its final size keeps its edges smooth.
        large = face.resize((face.width * 5 // 2, face.height * 5 // 2), Image.Resampling.LANCZOS)
        turned = large.rotate(-degrees, Image.Resampling.BILINEAR, expand=True).reduce(2)
        x, y = polar(380, 520, 390, degrees)
        image.alpha_composite(turned, (int(x - turned.width / 2), int(y - turned.height / 2)))
    return sprite(image)
