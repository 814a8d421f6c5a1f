"""The cards' artwork as SVG, for the browser. The page's CSS colours the paper and the suits."""

from collections.abc import Sequence

from bot.render import courts
from bot.render.cards import HEIGHT, RADIUS, WIDTH
from bot.render.palette import BLACK, BLUE, BRASS, GOLD, NAVY, PAPER
from bot.render.pen import Ink, Point, polar
from bot.render.signs import Sign, draw_sign, draw_spider, draw_web
from engine.cards import ACE, DECK, JACK, Card, Suit, rank_name

_SUITS_INK = (0, 0, 0)
"""A placeholder colour, written as `currentColor` so that the page's CSS can set it."""
_MIDDLE = WIDTH / 2


class VectorPen:
    def __init__(self) -> None:
        self._elements: list[str] = []

    def shape(self, points: Sequence[Point], ink: Ink, edge: Ink | None = None) -> None:
        stroke = f' stroke="{_colour(edge)}"' if edge else ""
        self._elements.append(f'<path d="{_path(points)}Z" fill="{_colour(ink)}"{stroke}/>')

    def line(self, points: Sequence[Point], ink: Ink, width: float) -> None:
        self._elements.append(
            f'<path d="{_path(points)}" fill="none" stroke="{_colour(ink)}" '
            f'stroke-width="{width:.3g}"/>'
        )

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        self._elements.append(
            f'<circle cx="{x:.4g}" cy="{y:.4g}" r="{radius:.3g}" fill="{_colour(ink)}"/>'
        )

    def box(self, x: float, y: float, width: float, height: float, radius: float, ink: Ink) -> None:
        self._elements.append(
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" '
            f'fill="{_colour(ink)}"/>'
        )

    def __str__(self) -> str:
        return "".join(self._elements)


def deck_as_svg() -> str:
    """Return an SVG with a `<symbol>` for each card, such as `card-TS`, and for backs and icons."""
    signs: dict[str, Sign] = {f"suit-{suit.letter}": suit for suit in Suit} | {"again": "again"}
    symbols = [
        *(_symbol(name, _sign(sign), 100, 100) for name, sign in signs.items()),
        *(_symbol(f"card-{card.code}", _face(card)) for card in DECK),
        *(_symbol(f"fanned-{card.code}", _fanned_face(card)) for card in DECK),
        _symbol("back", _back()),
        _symbol("marked-back", _marked_back()),
    ]
    return f'<svg id="deck" aria-hidden="true">{"".join(symbols)}</svg>'


def _symbol(name: str, art: str, width: int = WIDTH, height: int = HEIGHT) -> str:
    return f'<symbol id="{name}" viewBox="0 0 {width} {height}">{art}</symbol>'


def _sign(sign: Sign) -> str:
    pen = VectorPen()
    draw_sign(pen, sign, 50, 50, 100, _SUITS_INK)
    return str(pen)


def _corner(card: Card) -> str:
    rank = f'<text x="6" y="32" font-size="41" fill="currentColor">{rank_name(card.rank)}</text>'
    return rank + _suit(card.suit, 73, 18, 30)


def _fanned_face(card: Card) -> str:
    """Draw a card of the waste's fan, whose suit shows if it is covered from the right or below."""
    return _corner(card) + _suit(card.suit, 24, 68, 36)


def _face(card: Card) -> str:
    corner, pen = _corner(card), VectorPen()
    if card.rank >= JACK:
        courts.draw_portrait(pen, card, _SUITS_INK)
        return f'{corner}<g transform="translate(5 45) scale({courts.SIZE / 100})">{pen}</g>'
    if card.rank != ACE:
        return corner + _suit(card.suit, _MIDDLE, 84, 58)
    pen.line([polar(_MIDDLE, 84, 32, degrees) for degrees in range(0, 361, 6)], BRASS, 1.5)
    for degrees in range(0, 360, 15):
        pen.disc(*polar(_MIDDLE, 84, 37, degrees), 1.2 if degrees % 45 else 2.2, BRASS)
    return f"{corner}{pen}{_suit(card.suit, _MIDDLE, 84, 42)}"


def _suit(suit: Suit, x: float, y: float, size: int) -> str:
    left, top = x - size / 2, y - size / 2
    return f'<use href="#suit-{suit.letter}" x="{left}" y="{top}" width="{size}" height="{size}"/>'


def _back() -> str:
    pen = VectorPen()
    for inset, ink in ((0, PAPER), (2, BLUE), (4, NAVY)):
        pen.box(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, RADIUS - inset, ink)
    draw_web(pen, _MIDDLE, HEIGHT / 2, range(26, 42, 6), 10, BLUE, 1.2)
    pen.disc(_MIDDLE, HEIGHT / 2, 23, NAVY)
    draw_spider(pen, _MIDDLE, HEIGHT / 2, 42, GOLD)
    return str(pen)


def _marked_back() -> str:
    """Draw the back of a puzzle's starred card. Its upper star shows even if it is covered."""
    pen = VectorPen()
    pen.box(0, 0, WIDTH, HEIGHT, RADIUS, PAPER)
    pen.box(2, 2, WIDTH - 4, HEIGHT - 4, RADIUS - 2, GOLD)
    for y, size in ((20, 30), (84, 60)):
        draw_sign(pen, "star", _MIDDLE, y, size, BLACK)
    return str(pen)


def _path(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)


def _colour(ink: Ink) -> str:
    return "currentColor" if ink == _SUITS_INK else f"#{bytes(ink).hex()}"
