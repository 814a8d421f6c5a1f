"""Calling each of Spider's kernels once."""

from engine.shuffle import shuffle
from engine.solve.answer import Budget
from engine.solve.spider import plan, search
from engine.spider import Spider


def warm_up() -> None:
    rules = Spider(1)
    position = rules.lay_out(shuffle(rules.deck, 1))
    search(rules, position, Budget(20))
    plan(rules, position.table)
