"""The solver: ever wider beams in turn with the exhaustive search, within a budget."""

from itertools import count

from engine.position import Position
from engine.solve.answer import Answer, Budget, Result
from engine.solve.spider.beam import new_beam, play_stage
from engine.solve.spider.layout import NOWHERE, ROOT, Tree
from engine.solve.spider.moves import PLAIN, SPLITS
from engine.solve.spider.proof import exhaust, new_index
from engine.solve.spider.shorten import DROPPED, shorten
from engine.solve.spider.translate import Start, every_card, line_to, new_tree, read_line
from engine.solve.spider.weights import SOLVER, Weights
from engine.spider import Spider

NODES_PER_EFFORT = 2000
FIRST_WIDTH = {1: 6, 2: 12, 4: 48}
LEVELS_PER_STAGE = 40


def search(rules: Spider, position: Position, budget: Budget) -> Answer:
    start = every_card(rules, position)
    left = budget.effort * NODES_PER_EFFORT
    most = 200_000 if budget.effort <= 2000 else 1_500_000
    levels = LEVELS_PER_STAGE * (start.deals + 2)
    width = FIRST_WIDTH[rules.suits]
    for attempt in count():
        width = min(width, min(left, most) // levels)
        if width < 1 or budget.expired():
            break
        scope = SPLITS if attempt % 3 == 2 else PLAIN
        tree = run_beam(start, SOLVER, width, scope, attempt, min(left, most), budget)
        if tree.tally["win"] != NOWHERE:
            return won(start, tree)
        left -= int(tree.tally["nodes"]) + 100
        if attempt < 8:
            allowance = min(left, width * levels // 8)
            tree = new_tree(start, SOLVER, max(allowance, 1))
            turn = exhaust(tree, new_index(tree), ROOT, 2 * allowance)
            if tree.tally["win"] != NOWHERE:
                return won(start, tree)
            if turn == tree.tally["nodes"]:
                return Answer(Result.LOST)
            left -= allowance
        width *= 2
    return Answer(Result.UNKNOWN)


def run_beam(
    start: Start, weights: Weights, width: int, scope: int, seed: int, room: int, budget: Budget
) -> Tree:
    tree, beam = new_tree(start, weights, room), new_beam(width, scope, seed)
    first = ROOT
    while first < tree.tally["nodes"] and not budget.expired():
        first = play_stage(tree, beam, first)
    return tree


def won(start: Start, tree: Tree) -> Answer:
    line = line_to(tree, int(tree.tally["win"]))
    shorten(new_tree(start, SOLVER, len(line) + 500), line)
    return Answer(Result.WON, read_line(line[line != DROPPED]))
