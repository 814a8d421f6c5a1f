"""Building the `Turn` for a move, Tidy, Redo or auto-move."""

from engine.controls.autoplay import with_auto_moves
from engine.controls.stacks import carry, stack_length
from engine.controls.tidy import tidy
from engine.game import Game
from engine.language import Phrase
from engine.piles import Area, IllegalMove, Move, Moves
from engine.rules import Rules
from engine.table import Table
from engine.turns import Act, Turn


def move_turn(game: Game, moves: Moves, at: float, *, auto_move: bool) -> Turn:
    if auto_move:
        moves = with_auto_moves(game.rules, game.position, moves)
    return Turn(Act.MOVE, at, moves)


def single_moves(rules: Rules, table: Table, move: Move) -> Moves:
    """Split the move of a mixed-suit stack into legal moves. Any other move is returned alone.

    Raises `IllegalMove` if there is not enough room to move the stack.
    """
    if not (rules.shape.builds and _is_mixed_stack(rules, table, move)):
        return (move,)
    if move not in rules.stack_moves(table):
        raise IllegalMove(
            Phrase(
                "Those cards are of mixed suits, so they move a run at a time, and there is not "
                "enough room for that. An empty column would help."
            )
        )
    return carry(table, move)


def tidy_turn(game: Game, at: float) -> Turn:
    if not game.rules.shape.builds:
        raise IllegalMove(Phrase("Only Spider has Tidy."))
    if moves := tidy(game.rules, game.table):
        return Turn(Act.TIDY, at, moves)
    raise IllegalMove(Phrase("There is nothing to tidy."))


def redo_turn(game: Game, at: float) -> Turn:
    if not game.ahead:
        raise IllegalMove(Phrase("There is nothing to redo."))
    return Turn(Act.REDO, at, game.undone[0].moves)


def auto_turn(game: Game, at: float) -> Turn | None:
    """Return the turn that auto-move makes right after a deal or restart, or None if it has no
    move.
    """
    moves = with_auto_moves(game.rules, game.position, ())
    return Turn(Act.AUTO, at, moves) if moves else None


def _is_mixed_stack(rules: Rules, table: Table, move: Move) -> bool:
    """Whether the moved cards descend in rank through several suits, and fit the destination."""
    slots = range(len(table.columns))
    if not all(area is Area.COLUMN and slot in slots for area, slot in move[:2]):
        return False
    cards, under = table.cards(move.source), table.cards(move.target)
    if not rules.run_length(cards) < move.size <= stack_length(cards):
        return False
    return not under or under[-1].rank == cards[-move.size].rank + 1
