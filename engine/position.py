"""A game's full position: the visible table together with the hidden cards."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Cards, Suit, read_cards, write_cards
from engine.table import Column, Table


class Position(NamedTuple):
    table: Table
    buried: tuple[Cards, ...]
    """Each column's face-down cards, the deepest first."""
    stock: Cards = ()
    """The cards of the stock, the next to be dealt or drawn first."""

    def turn_over(self, table: Table) -> "Position":
        """Return the position for `table`, with each uncovered face-down card turned over."""
        buried = self.buried
        for slot, (down, up) in enumerate(table.columns):
            if down and not up:
                turned = Column(down - 1, buried[slot][-1:])
                columns = (*table.columns[:slot], turned, *table.columns[slot + 1 :])
                table = table._replace(columns=columns)
                buried = (*buried[:slot], buried[slot][:-1], *buried[slot + 1 :])
        return Position(table, buried, self.stock)


def end_cards_up(columns: Sequence[Cards], stock: Cards, foundations: int = 0) -> Position:
    """Return a starting position in which only each column's end card is face up."""
    shown = tuple(Column(len(cards) - 1, cards[-1:]) for cards in columns)
    table = Table(shown, stock=len(stock), foundations=(0,) * foundations)
    return Position(table, tuple(cards[:-1] for cards in columns), stock)


def write_position(position: Position) -> str:
    """Serialise a position as text.

    The text is saved, so its format must not change:
    `down|up/down|up…;stock;seen;waste;cells;foundations;builds`.
    """
    table = position.table
    columns = zip(position.buried, table.columns, strict=True)
    return ";".join(
        [
            "/".join([f"{write_cards(down)}|{write_cards(up)}" for down, (_, up) in columns]),
            write_cards(position.stock),
            "seen" if table.seen_stock else "",
            write_cards(table.waste),
            " ".join(card.code if card else "-" for card in table.cells),
            " ".join(map(str, table.foundations)),
            " ".join(str(suit.value) for suit in table.builds),
        ]
    )


def read_position(text: str) -> Position:
    columns, stock_text, seen, waste, cells, foundations, builds = text.split(";")
    halves = [[read_cards(half) for half in pile.split("|")] for pile in columns.split("/")]
    stock = read_cards(stock_text)
    table = Table(
        columns=tuple(Column(len(down), up) for down, up in halves),
        stock=len(stock),
        seen_stock=stock if seen else (),
        waste=read_cards(waste),
        cells=tuple(None if code == "-" else read_cards(code)[0] for code in cells.split()),
        foundations=tuple(map(int, foundations.split())),
        builds=tuple(Suit(int(suit)) for suit in builds.split()),
    )
    return Position(table, tuple(down for down, _ in halves), stock)
