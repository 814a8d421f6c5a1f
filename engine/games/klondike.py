"""Klondike: seven columns, a stock drawn one or three at a time, four foundations."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import DECK, KING, Cards
from engine.games.klondike_stuck import is_blocked
from engine.games.one_deck import (
    OneDeck,
    check_landing,
    moves_home,
    moves_onto_cards,
)
from engine.games.stuck import STUCK
from engine.language import Phrase
from engine.piles import DEAL, DRAW, HOME, WASTE, Area, IllegalMove, Move, Pile, column
from engine.position import Position, end_cards_up
from engine.rules import lift
from engine.table import Shape, Table

COLUMNS = 7

NO_CARD_TURNS = Phrase("Stuck: whatever you play, no face-down card can ever be turned over.")


@dataclass(frozen=True)
class Klondike(OneDeck):
    draw: int

    @property
    def shape(self) -> Shape:
        return Shape(draw=self.draw)

    @property
    def deck(self) -> Cards:
        return DECK

    def lay_out(self, cards: Cards) -> Position:
        # Deal right to left, the face-down rows first. This is PySolFC's order, so a deal number
        # gives the same game in both programs.
        rows = [range(COLUMNS - 1, first - 1, -1) for first in (1, 2, 3, 4, 5, 6, 0)]
        slots = [slot for row in rows for slot in row]
        columns: list[Cards] = [()] * COLUMNS
        for slot, card in zip(slots, cards, strict=False):
            columns[slot] += (card,)
        return end_cards_up(columns, cards[len(slots) :], foundations=4)

    def play(self, position: Position, move: Move) -> Position:
        self.check(position.table, move)
        if move != DRAW:
            return position.turn_over(position.table.carry(move))
        table = self._draw(position.table, position.stock)
        stock = position.stock[self.draw :] if position.stock else table.seen_stock
        return Position(table, position.buried, stock)

    def check(self, table: Table, move: Move) -> None:
        if move == DEAL:
            raise IllegalMove(Phrase("Klondike does not deal to the columns: use `draw`."))
        if move == DRAW:
            if not table.stock and not table.waste:
                raise IllegalMove(Phrase("The stock and the waste are both empty."))
            return
        run = lift(table, move)
        if move.source.area is move.target.area is Area.FOUNDATION:
            raise IllegalMove(Phrase("{card} is on its foundation already.", card=run[0]))
        check_landing(self, table, run, move.target)
        if move.target != HOME and not table.cards(move.target) and run[0].rank != KING:
            raise IllegalMove(Phrase("Only a king, or a run headed by one, fills an empty column."))

    def moves(self, table: Table) -> list[Move]:
        found = list(moves_home(table))
        for source in table.piles():
            found += self._moves_to_columns(table, source)
        return found

    def safe_moves(self, table: Table) -> list[Move]:
        # Taking a card from a draw-three waste changes which cards later draws can reach.
        return [m for m in super().safe_moves(table) if self.draw == 1 or m.source != WASTE]

    def dead_end(self, table: Table) -> Phrase | None:
        if table.stock > len(table.seen_stock) or self.is_won(table):
            return None
        if not is_blocked(table, self.draw):
            return None
        return NO_CARD_TURNS if table.face_down() else STUCK

    def may_finish(self, table: Table) -> bool:
        return not table.face_down()

    def _draw(self, table: Table, stock: Cards) -> Table:
        if not stock:
            return table._replace(stock=len(table.waste), seen_stock=table.waste, waste=())
        return table._replace(
            stock=len(stock[self.draw :]),
            seen_stock=table.seen_stock[self.draw :],
            waste=table.waste + stock[: self.draw],
        )

    def _moves_to_columns(self, table: Table, source: Pile) -> Iterator[Move]:
        cards = table.cards(source)
        run = cards[-self.run_length(cards) :] if source.area is Area.COLUMN else cards[-1:]
        yield from moves_onto_cards(table, source, run)
        if run and run[0].rank == KING:
            yield from (Move(source, column(slot), len(run)) for slot in table.empty_columns())
