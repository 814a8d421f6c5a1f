"""Drawing cards at random, again and again until the solver wins with them."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from bot.model.saved_game import Deal
from engine.catalog import Options, Variant
from engine.shuffle import DEAL_NUMBERS, shuffle
from engine.solve.answer import Budget, Result
from engine.solve.solver import solve

QUICK_BUDGET = Budget(40)
"""Small, since another random deal is quicker to try than a hard one is to solve."""

SAME_FOR_ALL = Options(auto_move=True)
"""Auto-move saves clicks, and so time, so players who share a deal all have it on."""


def numbered_deal(random: Random, variant: Variant, options: Options) -> Deal:
    def draw() -> Deal:
        number = random.choice(DEAL_NUMBERS)
        return Deal(variant, options, shuffle(variant.rules().deck, number), number)

    return draw() if options.any_deal else _solvable(draw)


def deal_for_all(random: Random, variant: Variant) -> Deal:
    """Cards for several players. With no number, the cards that show do not give the rest away."""
    deck = variant.rules().deck
    return _solvable(lambda: Deal(variant, SAME_FOR_ALL, tuple(random.sample(deck, len(deck)))))


def _solvable(draw: Callable[[], Deal]) -> Deal:
    while True:
        deal = draw()
        answer = solve(deal.rules, deal.rules.lay_out(deal.cards), QUICK_BUDGET)
        if answer.result is Result.WON:
            return replace(deal, solution=answer.moves)
