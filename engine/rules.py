"""What a game of solitaire must be able to say, and the rules that all of them share."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, Protocol

from engine.cards import Cards
from engine.language import Phrase, PluralPhrase
from engine.piles import Area, IllegalMove, Move, Moves
from engine.position import Position
from engine.table import Shape, Table


class Preference(NamedTuple):
    """How much a tap likes a move. Lower is better."""

    sideways: bool
    """The move gains nothing."""
    place: int
    tie_break: int = 0


class Rules(Hashable, Protocol):
    """Only `lay_out` and `play` touch hidden cards; all the rest reads the public table."""

    @property
    def shape(self) -> Shape: ...

    @property
    def deck(self) -> Cards:
        """The cards in the order that a deal number shuffles them from."""

    def lay_out(self, cards: Cards) -> Position:
        """The starting position for cards in dealing order."""

    def play(self, position: Position, move: Move) -> Position:
        """The position after a move. Raises `IllegalMove`."""

    def check(self, table: Table, move: Move) -> None:
        """Raises `IllegalMove` with the rule that the move breaks."""

    def moves(self, table: Table) -> list[Move]:
        """Every legal move of face-up cards; deals and draws are not listed."""

    def stack_moves(self, table: Table) -> list[Move]:
        """Moves that are not legal in one step, but that a series of legal moves makes."""

    def foresee(self, table: Table, move: Move) -> Table:
        """The table after a move or a stack move of face-up cards, with nothing turned over."""

    def run_length(self, cards: Cards) -> int:
        """How many cards at the end of a column hold together as a run."""

    def preference(self, table: Table, move: Move) -> Preference: ...

    def safe_moves(self, table: Table) -> list[Move]:
        """The moves that auto-move may make."""

    def is_won(self, table: Table) -> bool: ...

    def dead_end(self, table: Table) -> Phrase | None:
        """Why the game cannot go on from here, when that is certain."""

    def may_finish(self, table: Table) -> bool:
        """Whether Finish may be offered, given a solution."""

    def play_out(self, table: Table) -> Moves | None:
        """The rest of a game that may finish, or None if finding it takes a search."""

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
    """Refuse a move between piles that this table lacks."""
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
    """The cards that a move picks up, if they are there to be picked up."""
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
