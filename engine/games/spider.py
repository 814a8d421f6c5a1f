"""Spider: two decks, ten columns, eight builds from king to ace."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import ACE, KING, RANKS, Card, Cards, Suit, rank_name
from engine.controls.stacks import stack_length, stack_moves
from engine.games.stuck import STUCK, is_stuck, shows_a_new_card
from engine.language import Phrase
from engine.piles import DEAL, WASTE, IllegalMove, Move, Moves, column
from engine.position import Position, end_cards_up
from engine.rules import Preference, lift
from engine.table import Column, Shape, Table

COLUMNS = tuple(map(column, range(10)))
BUILDS = 8
BUILD_SCORE = 1300
STUCK_TABLES = 150

_SUITS = {
    1: (Suit.SPADES,) * 4,
    2: (Suit.SPADES, Suit.SPADES, Suit.HEARTS, Suit.HEARTS),
    4: (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS),
}
# Dealing each row in this order makes a deal number the same game as in PySolFC. Its tall columns
# are 1, 4, 7 and 10, where ours are the first four.
_ROW_ORDER = (0, 4, 5, 1, 6, 7, 2, 8, 9, 3)

BUILD, OWN_SUIT, OTHER_SUIT, EMPTY_COLUMN, LONGER_BY_SPLITTING, LAST_RESORT = range(6)

TOO_FEW_CARDS = Phrase(
    "Fewer than ten cards are left on the table, so they cannot fill every column "
    "and no deal can follow."
)


@dataclass(frozen=True)
class Spider:
    suits: int
    relaxed: bool = False

    @property
    def shape(self) -> Shape:
        return Shape(builds=BUILDS, deal=len(COLUMNS))

    @property
    def deck(self) -> Cards:
        return tuple(Card(rank, suit) for suit in _SUITS[self.suits] * 2 for rank in RANKS)

    def lay_out(self, cards: Cards) -> Position:
        columns: list[Cards] = [()] * len(COLUMNS)
        for slot, card in zip(_ROW_ORDER * 4 + (0, 1, 2, 3) + _ROW_ORDER, cards, strict=False):
            columns[slot] += (card,)
        rows = range(54, len(cards), len(COLUMNS))
        stock = (cards[row + _ROW_ORDER.index(slot)] for row in rows for slot in range(10))
        return end_cards_up(columns, tuple(stock))

    def play(self, position: Position, move: Move) -> Position:
        table = position.table
        self.check(table, move)
        if move != DEAL:
            return position.turn_over(self.foresee(table, move))
        dealt = zip(table.columns, position.stock, strict=False)
        columns = tuple(Column(down, (*up, card)) for (down, up), card in dealt)
        stock = position.stock[len(COLUMNS) :]
        table = table._replace(columns=columns, stock=len(stock))
        for pile in COLUMNS:
            table = self._clear_build(table, pile.slot)
        return position._replace(stock=stock).turn_over(table)

    def check(self, table: Table, move: Move) -> None:
        if move == DEAL:
            self._check_deal(table)
            return
        if WASTE in (move.source, move.target):
            raise IllegalMove(Phrase("Spider has no waste. For new cards, use `deal`."))
        run = lift(table, move)
        if self.run_length(run) < len(run):
            raise IllegalMove(Phrase("Cards move together only as a descending run of one suit."))
        under, head = table.cards(move.target), run[0]
        if not under or under[-1].rank == head.rank + 1:
            return
        if head.rank == KING:
            raise IllegalMove(Phrase("A king goes only into an empty column."))
        if under[-1].rank == ACE:
            raise IllegalMove(Phrase("Nothing goes onto an ace."))
        raise IllegalMove(
            Phrase(
                "{card} cannot go onto {under}: it needs a card one rank higher "
                "(any {rank}) or an empty column.",
                card=head,
                under=under[-1],
                rank=rank_name(head.rank + 1),
            )
        )

    def moves(self, table: Table) -> list[Move]:
        ends = [up[-1].rank if up else None for _, up in table.columns]
        empty = table.empty_columns()
        found = []
        for source, (_, up) in zip(COLUMNS, table.columns, strict=False):
            run = self.run_length(up)
            if not run:
                continue
            for target, end in zip(COLUMNS, ends, strict=False):
                if end and 0 < end - up[-1].rank <= run:
                    found.append(Move(source, target, end - up[-1].rank))
            for slot in empty:
                found += [Move(source, COLUMNS[slot], size) for size in range(run, 0, -1)]
        return found

    def stack_moves(self, table: Table) -> list[Move]:
        return [
            move
            for source, (_, up) in zip(COLUMNS, table.columns, strict=False)
            if stack_length(up) > (run := self.run_length(up))
            for move in stack_moves(table, source, run)
        ]

    def foresee(self, table: Table, move: Move) -> Table:
        return self._clear_build(table.carry(move), move.target.slot)

    def run_length(self, cards: Cards) -> int:
        for length in range(1, len(cards)):
            under, over = cards[-length - 1], cards[-length]
            if under.suit != over.suit or under.rank != over.rank + 1:
                return length
        return len(cards)

    def preference(self, table: Table, move: Move) -> Preference:
        cards, under = table.cards(move.source), table.cards(move.target)
        head, run, joined = cards[-move.size], self.run_length(cards), self.run_length(under)
        left = cards[: -move.size]
        already_placed = bool(left) and left[-1].rank == head.rank + 1
        if not under:
            whole_column = move.size == table.columns[move.source.slot].height
            return Preference(already_placed or whole_column, EMPTY_COLUMN, -move.size)
        if under[-1].suit != head.suit:
            # Cover the shortest run: the longer ones are worth keeping free.
            return Preference(already_placed, OTHER_SUIT, joined - KING * move.size)
        if move.size <= run and joined + move.size == KING:
            strands = self._too_few_cards(self.foresee(table, move))
            return Preference(strands, LAST_RESORT if strands else BUILD)
        if not already_placed or left[-1].suit != head.suit:
            return Preference(False, OWN_SUIT, -joined - KING * move.size)
        longer = move.size < run < joined + move.size
        return Preference(not longer, LONGER_BY_SPLITTING, -joined)

    def safe_moves(self, table: Table) -> list[Move]:
        return []

    def is_won(self, table: Table) -> bool:
        return not table.stock and not any(pile.height for pile in table.columns)

    def dead_end(self, table: Table) -> Phrase | None:
        if self._too_few_cards(table):
            return TOO_FEW_CARDS

        def is_progress(after: Table) -> bool:
            return after.builds != table.builds or shows_a_new_card(after) or self._can_deal(after)

        if self._can_deal(table) or self.is_won(table):
            return None
        return STUCK if is_stuck(table, self._successors, is_progress, STUCK_TABLES) else None

    def may_finish(self, table: Table) -> bool:
        return not table.stock and not table.face_down()

    def play_out(self, table: Table) -> Moves | None:
        return None

    def score(self, table: Table) -> int | None:
        return BUILD_SCORE * len(table.builds)

    def _successors(self, table: Table) -> Iterator[Table]:
        return (self.foresee(table, move) for move in self.moves(table))

    def _can_deal(self, table: Table) -> bool:
        return table.stock > 0 and (self.relaxed or not table.empty_columns())

    def _too_few_cards(self, table: Table) -> bool:
        cards = sum(pile.height for pile in table.columns)
        return table.stock > 0 and not self.relaxed and cards < len(COLUMNS)

    def _check_deal(self, table: Table) -> None:
        if self._can_deal(table):
            return
        if not table.stock:
            raise IllegalMove(Phrase("The stock is empty: there is nothing left to deal."))
        if self._too_few_cards(table):
            raise IllegalMove(TOO_FEW_CARDS)
        *others, last = (str(slot + 1) for slot in table.empty_columns())
        if not others:
            raise IllegalMove(
                Phrase(
                    "Fill every empty column before you deal: column {column} is empty.",
                    column=last,
                )
            )
        raise IllegalMove(
            Phrase(
                "Fill every empty column before you deal: columns {others} and {last} are empty.",
                others=", ".join(others),
                last=last,
            )
        )

    def _clear_build(self, table: Table, slot: int) -> Table:
        down, up = table.columns[slot]
        if len(up) < KING or up[-1].rank != ACE or self.run_length(up) < KING:
            return table
        columns = (*table.columns[:slot], Column(down, up[:-KING]), *table.columns[slot + 1 :])
        return table._replace(columns=columns, builds=(*table.builds, up[-1].suit))
