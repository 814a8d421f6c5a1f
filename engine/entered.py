"""From what a player entered, by tap or by typing, to the turn that it makes."""

from engine.autoplay import with_auto_moves
from engine.game import Game
from engine.notation import UNDO, Step, resolve
from engine.piles import Moves
from engine.turns import Act, Turn


def move_turn(game: Game, moves: Moves, at: float, *, auto_move: bool) -> Turn:
    if auto_move:
        moves = with_auto_moves(game.rules, game.position, moves)
    return Turn(Act.MOVE, at, moves)


def typed_turn(game: Game, step: Step, at: float, *, auto_move: bool) -> Turn:
    game.check_open()
    if step == UNDO:
        return Turn(Act.UNDO, at)
    return move_turn(game, (resolve(game.rules, game.table, step),), at, auto_move=auto_move)
