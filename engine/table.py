"""The visible part of a game: what the player sees now, and has seen of the stock."""

from typing import NamedTuple

from engine.cards import DECK, Card, Cards, Suit
from engine.piles import WASTE, Area, Move, Pile, cell, column, foundation

_FOUNDATIONS = tuple(map(foundation, Suit))


class Column(NamedTuple):
    down: int
    """How many cards lie face down."""
    up: Cards
    """The face-up cards; the last is the end card."""

    @property
    def height(self) -> int:
        return self.down + len(self.up)


class Table(NamedTuple):
    columns: tuple[Column, ...]
    stock: int = 0
    seen_stock: Cards = ()
    """The stock's cards, next card first. It is empty until the player has seen them all."""
    waste: Cards = ()
    cells: tuple[Card | None, ...] = ()
    foundations: tuple[int, ...] = ()
    """The top rank of each suit's foundation; 0 while it is empty."""
    builds: tuple[Suit, ...] = ()

    def piles(self) -> list[Pile]:
        """Every pile that cards can be taken from."""
        return [
            *map(column, range(len(self.columns))),
            *([WASTE] if self.waste else []),
            *map(cell, range(len(self.cells))),
            *(_FOUNDATIONS if self.foundations else ()),
        ]

    def cards(self, pile: Pile) -> Cards:
        """A pile's face-up cards, the playable one last."""
        match pile.area:
            case Area.COLUMN:
                return self.columns[pile.slot].up
            case Area.WASTE:
                return self.waste
            case Area.CELL:
                card = self.cells[pile.slot]
                return (card,) if card else ()
            case Area.FOUNDATION if pile.slot >= 0:
                return DECK[pile.slot :: len(Suit)][: self.foundations[pile.slot]]
            case _:
                return ()

    def lifted(self, move: Move) -> Cards:
        """The cards that a move picks up."""
        return self.cards(move.source)[-move.size :]

    def uncovers(self, move: Move) -> bool:
        """Whether the move lifts the last cards off a face-down one."""
        if move.source.area is not Area.COLUMN:
            return False
        down, up = self.columns[move.source.slot]
        return down > 0 and move.size == len(up)

    def empty_columns(self) -> list[int]:
        return [slot for slot, (down, up) in enumerate(self.columns) if not (down or up)]

    def face_down(self) -> int:
        return sum(down for down, _ in self.columns)

    def carry(self, move: Move) -> "Table":
        """Return the table after a move, without checking the rules or turning any card over."""
        run = self.lifted(move)
        columns, cells, foundations = list(self.columns), self.cells, self.foundations
        waste = self.waste
        area, slot = move.source
        if area is Area.COLUMN:
            columns[slot] = Column(columns[slot].down, columns[slot].up[: -move.size])
        elif area is Area.WASTE:
            waste = waste[:-1]
        elif area is Area.CELL:
            cells = (*cells[:slot], None, *cells[slot + 1 :])
        else:
            foundations = (*foundations[:slot], run[0].rank - 1, *foundations[slot + 1 :])
        area, slot = move.target
        if area is Area.COLUMN:
            columns[slot] = Column(columns[slot].down, columns[slot].up + run)
        elif area is Area.CELL:
            cells = (*cells[:slot], run[0], *cells[slot + 1 :])
        else:
            rank, suit = run[0]
            foundations = (*foundations[:suit], rank, *foundations[suit + 1 :])
        return Table(
            tuple(columns), self.stock, self.seen_stock, waste, cells, foundations, self.builds
        )


class Shape(NamedTuple):
    """The facts about a game's layout that drawing it needs, and that its `Table` does not hold."""

    builds: int = 0
    """How many places there are for finished builds."""
    deal: int = 0
    """How many cards one deal takes from the stock, or 0 if the game has no deals."""
    draw: int = 0
    """How many cards one draw turns onto the waste, or 0 if the game has no waste."""
