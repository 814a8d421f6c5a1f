from collections import Counter

import pytest

from engine.piles import DEAL
from engine.puzzles.lessons import LESSONS
from tests.support.puzzles import blue_taps, fewest_moves


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_a_lesson_is_solved_by_its_prompts_and_by_nothing_shorter(lesson):
    puzzle = lesson.puzzle
    assert puzzle.is_solved_by(puzzle.answer)
    assert all(lesson.is_on_course(puzzle.answer[:made]) for made in range(len(puzzle.answer)))
    assert len(lesson.with_buttons.prompts) == len(lesson.by_dragging.prompts) == len(puzzle.answer)
    assert fewest_moves(puzzle.table, puzzle.goal, len(puzzle.answer) - 1) is None
    cards = Counter(card for _, up in puzzle.table.columns for card in up) + Counter(puzzle.stock)
    assert max(cards.values()) <= 8


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_every_move_is_a_blue_tap_but_the_one_that_teaches_other_moves(lesson):
    puzzle = lesson.puzzle
    for made, move in enumerate(puzzle.answer):
        is_tap = move == DEAL or move in blue_taps(puzzle.after(puzzle.answer[:made]))
        assert is_tap != (str(lesson.title) == "Other moves" and made == 0)
