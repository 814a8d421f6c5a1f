from random import Random

import pytest

from engine.advice import Advice
from engine.piles import IllegalMove
from engine.rules import wins
from engine.solve.answer import Answer, Budget, Result
from engine.solve.solver import solve
from engine.turns import Act, Turn
from tests.support.typed import dealt


def any_turn(game, advice, random):
    moves = advice.line[:1] or (random.choice(game.rules.moves(game.table)),)
    turns = [Turn(Act.MOVE, 0, moves), Turn(Act.UNDO, 0, back=random.randint(1, 3))]
    turns += [Turn(Act.MOVE, 0, (move,)) for move in game.rules.moves(game.table)[:2]]
    if game.ahead:
        turns.append(Turn(Act.REDO, 0, game.undone[0].moves))
        turns.append(Turn(Act.FORWARD, 0, back=random.randint(1, game.ahead)))
    return Turn(Act.RESTART, 0) if random.random() < 0.03 else random.choice(turns)


@pytest.mark.parametrize("seed", range(10))
def test_a_remembered_line_always_wins_and_returns_with_its_position(seed):
    game, random = dealt("klondike-1", 2), Random(seed)
    advice = Advice(solve(game.rules, game.position, Budget(1000)).moves)
    known = [True]
    for _ in range(80):
        turn = any_turn(game, advice, random)
        try:
            advice, game = advice.after([turn], game, remember=True), game.after(turn)
        except IllegalMove:
            continue
        if turn.act in (Act.MOVE, Act.RESTART):
            known[game.depth :] = [bool(advice.line)]
        assert advice.line or not known[game.depth]
        assert not advice.line or wins(game.rules, game.position, advice.line)


def test_a_loss_holds_only_from_the_position_where_it_was_proved():
    game = dealt("spider-1", 1)
    move, undo = Turn(Act.MOVE, 0, (game.rules.moves(game.table)[0],)), Turn(Act.UNDO, 0)
    game, redo = game.after(move), move._replace(act=Act.REDO)
    lost = Advice().knowing(Answer(Result.LOST, ()))
    assert lost.after([move, undo], game, remember=True).lost
    assert lost.after([undo, redo], game, remember=True).lost
    for turns in ([undo], [undo, move], [Turn(Act.RESTART, 0)]):
        assert not lost.after(turns, game, remember=True).lost
