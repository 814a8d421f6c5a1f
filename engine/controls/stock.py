"""The cards of Klondike's stock that a player has seen, and how many draws away each is."""

from typing import NamedTuple

from engine.cards import ACE, BLACK, KING, RED, Card, Suit
from engine.games.one_deck import is_safe
from engine.piles import DRAW, HOME, WASTE, Move, Moves, Pile, column
from engine.table import Table


class StockCard(NamedTuple):
    card: Card
    draws: int
    """How many draws bring it to the top of the waste. Turning the waste over is one."""
    targets: tuple[Pile, ...]
    """Where it can go, in the order that a tap prefers."""


def stock_cards(table: Table, draw: int) -> list[StockCard]:
    """Every seen card that draws can reach, the nearest first, but for the waste's top card."""
    if not (table.waste or table.seen_stock):
        return []
    seen, places = table.waste + table.seen_stock, _places(table)
    return [
        StockCard(seen[top - 1], draws, places.get(seen[top - 1], ()))
        for top, draws in tops(len(table.waste), len(table.waste) + table.stock, draw).items()
        if draws and top <= len(seen)
    ]


def drawn_to(draws: int, target: Pile | None = None) -> Moves:
    """The draws to a stock card, and its move if it is to be played."""
    return (DRAW,) * draws + ((Move(WASTE, target),) if target else ())


def tops(waste: int, total: int, draw: int) -> dict[int, int]:
    """Each size that draws alone can give the waste, and the fewest draws that do it."""
    sizes = [*range(waste, total, draw), total, *range(0, total, draw)]
    fewest: dict[int, int] = {}
    for draws, size in enumerate(sizes):
        if size:
            fewest.setdefault(size, draws)
    return fewest


def _places(table: Table) -> dict[Card, tuple[Pile, ...]]:
    """The cards that the table would take, and where."""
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
