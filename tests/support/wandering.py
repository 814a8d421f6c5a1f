"""Random games of any variant, for property tests."""

import random
from contextlib import suppress

from hypothesis import strategies as st

from engine import game as games
from engine.games.catalog import VARIANTS
from engine.piles import DEAL, DRAW, IllegalMove
from engine.shuffle import shuffle
from engine.turns import Act, Turn

seeds = st.integers(1, 999_999)


def legal_moves(rules, table):
    moves = rules.moves(table)
    for move in (DEAL, DRAW):
        with suppress(IllegalMove):
            rules.check(table, move)
            moves.append(move)
    return moves


def wander(key, seed, turns=80):
    """Each game along a random walk, with the turn that led to it.

    The walk likes moves that gain something, or it would never see an empty column.
    """
    chance = random.Random(seed)
    rules = VARIANTS[key].rules(relaxed=seed % 2 == 0)
    game = games.deal(rules, shuffle(rules.deck, seed), 0)
    for _ in range(turns):
        moves = legal_moves(rules, game.table)
        good = [
            move
            for move in moves
            if move not in (DEAL, DRAW) and not rules.preference(game.table, move).sideways
        ]
        if game.outcome or not moves:
            return
        move = chance.choice(good if good and chance.random() < 0.85 else moves)
        turn = Turn(Act.MOVE, 0, (move,))
        game = game.after(turn)
        yield game, turn
