"""The cards of Klondike's stock that a player has seen, and how many draws away each is."""

from typing import NamedTuple

from engine.cards import ACE, BLACK, KING, RED, Card, Suit
from engine.games.one_deck import is_safe
from engine.piles import DRAW, HOME, WASTE, Move, Moves, Pile, column
from engine.table import Table


class StockCard(NamedTuple):
    card: Card
    draws: int
    """How many draws bring the card to the top of the waste. Turning the waste over counts as one.
    """
    targets: tuple[Pile, ...]
    """The piles that the card can be played to, best first."""


def stock_cards(table: Table, draw: int) -> list[StockCard]:
    """Return each card that the player has seen and can draw to, the nearest first.

    The card that is on top of the waste now is left out.
    """
    if not (table.waste or table.seen_stock):
        return []
    seen, places = table.waste + table.seen_stock, _places(table)
    return [
        StockCard(seen[top - 1], draws, places.get(seen[top - 1], ()))
        for top, draws in tops(len(table.waste), len(table.waste) + table.stock, draw).items()
        if draws and top <= len(seen)
    ]


def drawn_to(draws: int, target: Pile | None = None) -> Moves:
    """Return `draws` draws, followed by a move from the waste to `target` if one is given."""
    return (DRAW,) * draws + ((Move(WASTE, target),) if target else ())


def tops(waste: int, total: int, draw: int) -> dict[int, int]:
    """Map each size that the waste can reach by drawing alone to the fewest draws that reach it.

    `waste` is its size now, `total` counts stock and waste together, and `draw` is the cards in a
    draw.
    """
    sizes = [*range(waste, total, draw), total, *range(0, total, draw)]
    fewest: dict[int, int] = {}
    for draws, size in enumerate(sizes):
        if size:
            fewest.setdefault(size, draws)
    return fewest


def _places(table: Table) -> dict[Card, tuple[Pile, ...]]:
    """Map each card that could be played on this table to the piles that take it, best first."""
    places: dict[Card, tuple[Pile, ...]] = {}
    for slot, (_, up) in enumerate(table.columns):
        if up and up[-1].rank > ACE:
            for suit in BLACK if up[-1].suit in RED else RED:
                card = Card(up[-1].rank - 1, suit)
                places[card] = (*places.get(card, ()), column(slot))
    empty = tuple(map(column, table.empty_columns()[:1]))
    for suit, rank in zip(Suit, table.foundations, strict=True):
        places[Card(KING, suit)] = empty
        card = Card(rank + 1, suit)
        others = places.get(card, ())
        home_first = is_safe(table, card) or card.rank == KING
        places[card] = (HOME, *others) if home_first else (*others, HOME)
    return places
