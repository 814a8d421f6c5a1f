"""FreeCell: every card face up, eight columns, four free cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from engine.cards import DECK, Cards
from engine.games.one_deck import (
    OneDeck,
    check_landing,
    has_progressed,
    moves_home,
    moves_onto_cards,
)
from engine.games.stuck import STUCK, is_stuck
from engine.language import Phrase, PluralPhrase
from engine.piles import STOCK, WASTE, Area, IllegalMove, Move, Pile, cell, column
from engine.position import Position
from engine.rules import lift
from engine.table import Column, Shape, Table

COLUMNS = 8
CELLS = 4
STUCK_TABLES = 30


def run_limit(table: Table, *, into_empty: bool) -> int:
    """Return the most cards that can move at once.

    With `into_empty`, the destination is an empty column, which does not count as spare room.
    """
    spare_columns = len(table.empty_columns()) - into_empty
    return (table.cells.count(None) + 1) << max(spare_columns, 0)


@dataclass(frozen=True)
class FreeCell(OneDeck):
    @property
    def shape(self) -> Shape:
        return Shape()

    @property
    def deck(self) -> Cards:
        return DECK

    def lay_out(self, cards: Cards) -> Position:
        columns = tuple(Column(0, cards[slot::COLUMNS]) for slot in range(COLUMNS))
        table = Table(columns, cells=(None,) * CELLS, foundations=(0,) * 4)
        return Position(table, ((),) * COLUMNS)

    def play(self, position: Position, move: Move) -> Position:
        self.check(position.table, move)
        return Position(position.table.carry(move), position.buried)

    def check(self, table: Table, move: Move) -> None:
        if move.source in (STOCK, WASTE):
            raise IllegalMove(
                Phrase("FreeCell has no stock and no waste: every card is on the table.")
            )
        if move.source.area is Area.FOUNDATION:
            raise IllegalMove(Phrase("In FreeCell a card stays on its foundation."))
        run = lift(table, move)
        if move.target.area is Area.CELL and table.cards(move.target):
            raise IllegalMove(
                Phrase(
                    "A free cell holds one card, and cell {cell} is taken.", cell=move.target.label
                )
            )
        check_landing(self, table, run, move.target)
        if len(run) == 1:
            return
        limit = run_limit(table, into_empty=not table.cards(move.target))
        if len(run) > limit:
            raise IllegalMove(
                PluralPhrase(
                    "That is {n} card, and the limit now is {limit}: one more than the "
                    "empty cells, doubled for each empty column other than the destination.",
                    "That is {n} cards, and the limit now is {limit}: one more than the "
                    "empty cells, doubled for each empty column other than the destination.",
                    len(run),
                    limit=limit,
                )
            )

    def moves(self, table: Table) -> list[Move]:
        found = list(moves_home(table))
        onto_card = run_limit(table, into_empty=False)
        into_empty = run_limit(table, into_empty=True)
        empty_columns = [column(slot) for slot in table.empty_columns()]
        free_cells = [cell(slot) for slot, card in enumerate(table.cells) if card is None]
        for source in _sources(table):
            cards = table.cards(source)
            run = cards[-self.run_length(cards) :]
            found += moves_onto_cards(table, source, run[-onto_card:])
            for size in range(min(len(run), into_empty), 0, -1):
                found += [Move(source, target, size) for target in empty_columns]
            found += [Move(source, target) for target in free_cells if run]
        return found

    def dead_end(self, table: Table) -> Phrase | None:
        # Search only if the cells are full, or if the only moves are into the last free cell. With
        # more room than that, there are too many tables to try.
        room = run_limit(table, into_empty=False) - 1
        if room > 1 or (room and any(m.target.area is not Area.CELL for m in self.moves(table))):
            return None
        stuck = is_stuck(table, self._successors, partial(has_progressed, table), STUCK_TABLES)
        return STUCK if stuck else None

    def may_finish(self, table: Table) -> bool:
        return all(a.rank >= b.rank for _, up in table.columns for a, b in pairwise(up))

    def _successors(self, table: Table) -> Iterator[Table]:
        return (_cells_sorted(table.carry(move)) for move in self.moves(table))


def _sources(table: Table) -> list[Pile]:
    return [pile for pile in table.piles() if pile.area is not Area.FOUNDATION]


def _cells_sorted(table: Table) -> Table:
    held = sorted(card for card in table.cells if card)
    return table._replace(cells=(*held, *[None] * (CELLS - len(held))))
