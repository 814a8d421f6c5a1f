"""Seeded games of Spider in which Hint's moves are mixed with careless presses."""

import random

from engine.controls.entered import single_moves
from engine.controls.tidy import tidy
from engine.game import Game, deal
from engine.games.spider import Spider
from engine.piles import DEAL
from engine.shuffle import shuffle
from engine.solve.solver import plan
from engine.turns import Act, Turn


def careless_game(suits: int, number: int, length: int = 100) -> tuple[Game, list[Turn]]:
    """A game of about `length` moves, and its log, which may have stack moves and Tidy."""
    rules, rng, turns = Spider(suits), random.Random(number), list[Turn]()
    game = deal(rules, shuffle(rules.deck, number), 0)
    while game.tally.moves < length and not game.outcome:
        table = game.table
        stacks = [single_moves(rules, table, move) for move in rules.stack_moves(table)]
        taps = [move for move in rules.moves(table) if not rules.preference(table, move).sideways]
        if table.stock and not table.empty_columns() and rng.random() < 0.1:
            taps.append(DEAL)
        presses = [Turn(Act.MOVE, 0, moves) for moves in [*stacks[:1], *zip(taps, strict=True)]]
        if len(tidied := tidy(rules, table)) > 1:
            presses.append(Turn(Act.TIDY, 0, tidied))
        if presses and rng.random() < 0.7:
            made = [rng.choice(presses)]
        else:
            made = [Turn(Act.MOVE, 0, (move,)) for move in plan(rules, table)]
        if not made:
            break
        for turn in made:
            game = game.after(turn)
        turns += made
    return game, turns
