"""The interface that each solitaire's rules implement, and the checks that all of them share."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, Protocol

from engine.cards import Cards
from engine.language import Phrase, PluralPhrase
from engine.piles import Area, IllegalMove, Move, Moves
from engine.position import Position
from engine.table import Shape, Table


class Preference(NamedTuple):
    """The sort key that decides which move a tap on a pile makes. The lowest wins."""

    sideways: bool
    """Whether the move gains nothing."""
    place: int
    """The rank of the kind of destination, in the game's own order of preference."""
    tie_break: int = 0


class Rules(Hashable, Protocol):
    """The rules of one solitaire.

    Only `lay_out` and `play` handle hidden cards. The other methods see only the visible table.
    """

    @property
    def shape(self) -> Shape: ...

    @property
    def deck(self) -> Cards:
        """The game's cards in their fixed order before shuffling."""

    def lay_out(self, cards: Cards) -> Position:
        """Deal `cards`, in the order given, and return the starting position."""

    def play(self, position: Position, move: Move) -> Position:
        """The position after a move. Raises `IllegalMove`."""

    def check(self, table: Table, move: Move) -> None:
        """Raise `IllegalMove`, naming the broken rule, if the move is not legal."""

    def moves(self, table: Table) -> list[Move]:
        """Every legal move of face-up cards; deals and draws are not listed."""

    def stack_moves(self, table: Table) -> list[Move]:
        """Return the moves that are illegal in one step, but that several legal moves can make."""

    def foresee(self, table: Table, move: Move) -> Table:
        """Return the table after a move or stack move, leaving any uncovered card face down."""

    def run_length(self, cards: Cards) -> int:
        """How many cards at the end of a column hold together as a run."""

    def preference(self, table: Table, move: Move) -> Preference: ...

    def safe_moves(self, table: Table) -> list[Move]:
        """Return the moves to a foundation that auto-move may make for the player."""

    def is_won(self, table: Table) -> bool: ...

    def dead_end(self, table: Table) -> Phrase | None:
        """Return a message that says why the game is stuck, or None unless it is proved stuck."""

    def may_finish(self, table: Table) -> bool:
        """Whether the game is far enough along to offer the Finish button, if a win is found."""

    def play_out(self, table: Table) -> Moves | None:
        """Return the moves that win from a table where `may_finish` is true.

        Returns None if finding them needs the solver.
        """

    def score(self, table: Table) -> int | None:
        """The game's traditional score, if it has one."""


def play_all(rules: Rules, position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = rules.play(position, move)
    return position


def wins(rules: Rules, position: Position, moves: Iterable[Move]) -> bool:
    try:
        return rules.is_won(play_all(rules, position, moves).table)
    except IllegalMove:
        return False


def check_piles(table: Table, move: Move) -> None:
    """Raise `IllegalMove` if the move names a pile that the table lacks, or goes to the waste."""
    for area, slot in (move.source, move.target):
        if area is Area.COLUMN and not 0 <= slot < len(table.columns):
            raise IllegalMove(
                Phrase(
                    "There is no column {column}: they run from 1 to {last}.",
                    column=slot + 1,
                    last=len(table.columns),
                )
            )
        if area is Area.CELL and not table.cells:
            raise IllegalMove(Phrase("This game has no free cells."))
        if area is Area.FOUNDATION and not table.foundations:
            raise IllegalMove(
                Phrase("This game has no foundations: a finished build leaves by itself.")
            )
    if move.target.area is Area.WASTE:
        raise IllegalMove(Phrase("No card can be moved to the waste."))


def lift(table: Table, move: Move) -> Cards:
    """Return the cards that a move picks up. Raises `IllegalMove` if they cannot be picked up."""
    check_piles(table, move)
    if move.source == move.target:
        raise IllegalMove(Phrase("A move needs two different piles."))
    cards = table.cards(move.source)
    if not cards:
        raise IllegalMove(Phrase("There is no card in {pile}.", pile=move.source.name))
    if move.size < 1:
        raise IllegalMove(Phrase("A move takes at least one card."))
    if move.size > 1 and not move.source.area is move.target.area is Area.COLUMN:
        raise IllegalMove(Phrase("Several cards move together only from a column to a column."))
    if move.size > len(cards):
        raise IllegalMove(
            PluralPhrase(
                "There is not {n} face-up card in column {column}.",
                "There are not {n} face-up cards in column {column}.",
                move.size,
                column=move.source.label,
            )
        )
    return cards[-move.size :]
