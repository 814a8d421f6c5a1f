"""Making fresh puzzles of a chosen grade."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import cycle

from engine.catalog import Variant
from engine.puzzles.goal import Aim
from engine.puzzles.grades import GRADES, Grade, measure
from engine.puzzles.puzzle import Puzzle
from engine.solve.puzzles.finder import Finder
from engine.solve.puzzles.shortest import LONGEST, Answers

FIRST_MOVES = 12
"""A puzzle starts with at most this many moves. Long answers are nearly all on tight tables."""
NEAR = 3
"""A table is worth sharpening if its answer is within this many moves of the wanted length."""
PATIENCE = 30
"""How many exchanges in a row may bring a table no closer to its grade."""
UNMEASURED = 100


def generate(variant: Variant, grade: int, aims: Sequence[Aim], chance: random.Random) -> Puzzle:
    """A puzzle with any of `aims`: they take turns, so several are quicker than one."""
    wanted = GRADES[grade]
    finders = cycle([Finder(variant.rules().deck, aim, chance) for aim in aims])
    while True:
        finder = next(finders)
        start = _near_miss(finder, wanted)
        if start and (answers := _sharpen(finder, wanted, start)):
            answer = measure(finder.table, answers.lines()).plainest
            puzzle = Puzzle(finder.table, finder.goal, answer, grade)
            if not puzzle.is_solved_by(puzzle.answer):
                raise AssertionError("The search found a line that fails under the rules.")
            return puzzle


def assortment(variant: Variant, chance: random.Random) -> Iterator[Puzzle]:
    """Puzzles without end. Any three in a row have every goal, and any five every grade."""
    grades, aims = chance.sample(list(GRADES), len(GRADES)), chance.sample(list(Aim), len(Aim))
    for grade, aim in zip(cycle(grades), cycle(aims), strict=False):
        yield generate(variant, grade, [aim], chance)


def _near_miss(finder: Finder, wanted: Grade) -> Answers | None:
    fewest = max(wanted.lengths[0] - NEAR, 2)
    # Builds are scarce, so a long way to one is worth trying to shorten.
    most = min(wanted.lengths[-1] + NEAR * (finder.goal.aim is Aim.BUILD), LONGEST)
    finder.new_game()
    while finder.play_on(FIRST_MOVES):
        if answers := finder.answers(fewest, most):
            return answers
    return None


def _sharpen(finder: Finder, wanted: Grade, best: Answers) -> Answers | None:
    """Few tables are good as they lie. Exchange cards, and keep each change that is no worse."""
    gap, tries = _shortfall(finder, wanted, best), 0
    while gap:
        tries += 1
        if tries > PATIENCE or not finder.exchange():
            return None
        answers = finder.answers(
            min(best.length, wanted.lengths[0]), max(best.length, wanted.lengths[-1])
        )
        if answers and answers.packed.tobytes() == best.packed.tobytes():
            continue
        if answers and (new_gap := _shortfall(finder, wanted, answers)) <= gap:
            best, gap, tries = answers, new_gap, tries if new_gap == gap else 0
        else:
            finder.exchange_back()
    return best


def _shortfall(finder: Finder, wanted: Grade, answers: Answers) -> int:
    """How far a table is from being a good puzzle of its grade. At 0 it is one."""
    only_unloading = finder.goal.aim is not Aim.BUILD and not answers.preparing
    gap = 2 * _outside(answers.length, wanted.lengths) + only_unloading
    gap += max(0, math.ceil(math.log2(answers.how_many / wanted.lines)))
    if gap:
        # Measuring takes longer than searching, so it waits until all else is right.
        return UNMEASURED + gap
    difficulty = measure(finder.table, answers.lines())
    return _outside(difficulty.hardness, wanted.hardness) + 2 * _outside(
        difficulty.unobvious, wanted.unobvious
    )


def _outside(number: int, allowed: range) -> int:
    return max(allowed[0] - number, number - allowed[-1], 0)
