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

GAMES_PER_BATCH = 6
"""How many games one call of `try_some_games` searches."""
FIRST_MOVES = 10
"""The most legal moves that a puzzle's starting table may have.

Nearly all long answers are found on tables with few legal moves.
"""
NEAR = 3
"""How many moves from the wanted length a table's answer may be, for the table to be refined."""
PATIENCE = 20
"""How many card exchanges in a row may fail to improve a table before it is abandoned."""
WRONG_SHAPE, TOO_OBVIOUS = 200, 100


class _Draft(NamedTuple):
    """A candidate puzzle's shortest answers, and how well it fits the wanted grade."""

    answers: Answers
    gap: int
    """How far the table is from being a good puzzle of the wanted grade. 0 means that it is one."""
    decoys: Sequence[int] = ()
    """The ranks worth swapping in so that a tap would send a card to the wrong column.

    It is empty unless the table is too easy because blue taps alone solve it.
    """


def generate(variant: Variant, grade: int, aims: Sequence[Aim], chance: random.Random) -> Puzzle:
    """Make a puzzle of the given grade whose goal is any one of `aims`.

    The aims are tried in turn, so giving several finds a puzzle sooner.
    """
    while not (puzzle := try_some_games(variant, grade, aims, chance)):
        pass
    return puzzle


def try_some_games(
    variant: Variant, grade: int, aims: Sequence[Aim], chance: random.Random
) -> Puzzle | None:
    """Search a few games for a puzzle, and return None if they yield none.

    This is one short batch of `generate`, for a caller that must be able to stop between batches.
    """
    wanted = GRADES[grade]
    finders = [Finder(variant.rules().deck, aim, chance) for aim in aims]
    for finder in islice(cycle(finders), GAMES_PER_BATCH):
        start = _find_candidate(finder, wanted)
        if start and (answers := _refine(finder, wanted, start)):
            answer = measure(finder.table, answers.lines()).plainest
            puzzle = Puzzle(finder.table, finder.goal, answer, grade)
            if not puzzle.is_solved_by(answer):
                raise AssertionError("The search found a line that fails under the rules.")
            return puzzle
    return None


def assortment(variant: Variant, chance: random.Random) -> Iterator[Puzzle]:
    """Yield puzzles without end, cycling through the three goals and the five grades."""
    grades, aims = chance.sample(list(GRADES), len(GRADES)), chance.sample(list(Aim), len(Aim))
    for grade, aim in zip(cycle(grades), cycle(aims), strict=False):
        yield generate(variant, grade, [aim], chance)


def _find_candidate(finder: Finder, wanted: Grade) -> Answers | None:
    """Play a new game until a table has answers of about the wanted length, and return them."""
    fewest = max(wanted.lengths[0] - NEAR, 2)
    # Tables that allow a build are rare, so accept a longer answer and try to shorten it.
    most = min(wanted.lengths[0] + (NEAR if finder.goal.aim is Aim.BUILD else 1), LONGEST)
    finder.new_game()
    while finder.play_on(FIRST_MOVES):
        if answers := finder.answers(fewest, most):
            return answers
    return None


def _refine(finder: Finder, wanted: Grade, start: Answers) -> Answers | None:
    """Exchange cards on the finder's table until it fits the grade, and return its answers.

    Each exchange is kept if it makes the fit no worse. Returns None if the table stops improving.
    """
    best, tries = _judge(finder, wanted, start), 0
    while best.gap:
        tries += 1
        if tries > PATIENCE or not finder.exchange(best.decoys or RANKS):
            return None
        length = best.answers.length
        # Search at most one move deeper: each extra move makes the search several times slower, and
        # most exchanges leave no answer at all.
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
    """Measure how far the finder's table is from the wanted grade.

    The cheapest checks come first, and a failed check skips the rest.
    """
    gap = 2 * _outside(answers.length, wanted.lengths) + answers.uses_one_source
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
    """Return the ranks of the cards that the line's moves could be played onto."""
    tables = accumulate(line, RULES.foresee, initial=table)
    heads = (table.lifted(move)[0] for table, move in zip(tables, line, strict=False))
    return [head.rank + 1 for head in heads if head.rank < KING]


def _outside(number: int, allowed: range) -> int:
    return max(allowed[0] - number, number - allowed[-1], 0)
