"""Making fresh puzzles of a chosen grade."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import accumulate, cycle, islice
from typing import NamedTuple

from engine.cards import KING, RANKS
from engine.games.catalog import Variant
from engine.piles import Moves
from engine.puzzles.goal import Aim
from engine.puzzles.grades import GRADES, Grade, blue_line, measure
from engine.puzzles.puzzle import RULES, Puzzle
from engine.solve.puzzles.finder import Finder
from engine.solve.puzzles.shortest import LONGEST, Answers
from engine.table import Table

GAMES_A_SPELL = 6
FIRST_MOVES = 10
"""A puzzle starts with at most this many moves. Long answers are nearly all on tight tables."""
NEAR = 3
"""A table is worth sharpening if its answer is within this many moves of the wanted length."""
PATIENCE = 20
"""How many exchanges in a row may bring a table no closer to its grade."""
WRONG_SHAPE, TOO_OBVIOUS = 200, 100


class _Draft(NamedTuple):
    answers: Answers
    gap: int
    """How far the table is from being a good puzzle of its grade. At 0 it is one."""
    decoys: Sequence[int] = ()
    """Where blue taps solve it: the ranks of cards that might draw a tap the wrong way."""


def generate(variant: Variant, grade: int, aims: Sequence[Aim], chance: random.Random) -> Puzzle:
    """A puzzle with any of `aims`: they take turns, so several are quicker than one."""
    while not (puzzle := try_some_games(variant, grade, aims, chance)):
        pass
    return puzzle


def try_some_games(
    variant: Variant, grade: int, aims: Sequence[Aim], chance: random.Random
) -> Puzzle | None:
    """One short spell of the work, for a caller that must be able to stop or to give way."""
    wanted = GRADES[grade]
    finders = [Finder(variant.rules().deck, aim, chance) for aim in aims]
    for finder in islice(cycle(finders), GAMES_A_SPELL):
        start = _near_miss(finder, wanted)
        if start and (answers := _sharpen(finder, wanted, start)):
            answer = measure(finder.table, answers.lines()).plainest
            puzzle = Puzzle(finder.table, finder.goal, answer, grade)
            if not puzzle.is_solved_by(answer):
                raise AssertionError("The search found a line that fails under the rules.")
            return puzzle
    return None


def assortment(variant: Variant, chance: random.Random) -> Iterator[Puzzle]:
    """Puzzles without end. Any three in a row have every goal, and any five every grade."""
    grades, aims = chance.sample(list(GRADES), len(GRADES)), chance.sample(list(Aim), len(Aim))
    for grade, aim in zip(cycle(grades), cycle(aims), strict=False):
        yield generate(variant, grade, [aim], chance)


def _near_miss(finder: Finder, wanted: Grade) -> Answers | None:
    fewest = max(wanted.lengths[0] - NEAR, 2)
    # Builds are scarce, so a long way to one is worth trying to shorten.
    most = min(wanted.lengths[0] + (NEAR if finder.goal.aim is Aim.BUILD else 1), LONGEST)
    finder.new_game()
    while finder.play_on(FIRST_MOVES):
        if answers := finder.answers(fewest, most):
            return answers
    return None


def _sharpen(finder: Finder, wanted: Grade, start: Answers) -> Answers | None:
    """Few tables are good as they lie. Exchange cards, and keep each change that is no worse."""
    best, tries = _judge(finder, wanted, start), 0
    while best.gap:
        tries += 1
        if tries > PATIENCE or not finder.exchange(best.decoys or RANKS):
            return None
        length = best.answers.length
        # Each move more costs several times the search, and most exchanges leave no answer at all.
        most = length + (length < wanted.lengths[-1])
        answers = finder.answers(min(length, wanted.lengths[0]), most)
        if answers and not best.decoys and answers.is_same_as(best.answers):
            continue
        if answers and (new := _judge(finder, wanted, answers)).gap <= best.gap:
            best, tries = new, tries if new.gap == best.gap else 0
        else:
            finder.exchange_back()
    return best.answers


def _judge(finder: Finder, wanted: Grade, answers: Answers) -> _Draft:
    """The cheapest questions come first, and each is asked only once all before it are met."""
    gap = 2 * _outside(answers.length, wanted.lengths) + answers.only_unload
    gap += max(0, math.ceil(math.log2(answers.how_many / wanted.lines)))
    if gap:
        return _Draft(answers, WRONG_SHAPE + gap)
    table, lines = finder.table, answers.lines()
    if 0 not in wanted.unobvious and (line := blue_line(table, lines)):
        return _Draft(answers, TOO_OBVIOUS + len(lines).bit_length(), _landings(table, line))
    difficulty = measure(table, lines)
    gap = _outside(difficulty.hardness, wanted.hardness)
    return _Draft(answers, gap + 2 * _outside(difficulty.unobvious, wanted.unobvious))


def _landings(table: Table, line: Moves) -> list[int]:
    """The ranks that the moves of a line could go onto."""
    tables = accumulate(line, RULES.foresee, initial=table)
    heads = (table.lifted(move)[0] for table, move in zip(tables, line, strict=False))
    return [head.rank + 1 for head in heads if head.rank < KING]


def _outside(number: int, allowed: range) -> int:
    return max(allowed[0] - number, number - allowed[-1], 0)
