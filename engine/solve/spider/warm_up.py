"""A warm-up that calls each Spider kernel once, so that numba compiles it."""

from engine.games.spider import Spider
from engine.shuffle import shuffle
from engine.solve.answer import Budget
from engine.solve.spider import plan, search


def warm_up() -> None:
    rules = Spider(1)
    position = rules.lay_out(shuffle(rules.deck, 1))
    search(rules, position, Budget(20))
    plan(rules, position.table)
