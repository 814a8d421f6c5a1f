import random
from itertools import islice

import pytest

from engine.games.catalog import VARIANTS
from engine.notation import read_moves
from engine.position import Position
from engine.puzzles.generator import assortment
from engine.puzzles.goal import Aim, Goal
from engine.puzzles.grades import GRADES, measure
from engine.puzzles.notation import read_puzzle, write_puzzle
from engine.puzzles.puzzle import RULES
from engine.rules import play_all
from engine.solve.puzzles.shortest import shortest
from tests.support.puzzles import blue_taps, fewest_moves
from tests.support.tables import spider


@pytest.fixture(scope="module")
def puzzles():
    return list(islice(assortment(VARIANTS["spider-2"], random.Random(1)), 15))


def test_fifteen_in_a_row_have_every_goal_in_every_grade(puzzles):
    pairs = {(puzzle.grade, puzzle.goal.aim) for puzzle in puzzles}
    assert pairs == {(grade, aim) for grade in GRADES for aim in Aim}
    assert all(3 <= len(puzzle.answer) <= 10 for puzzle in puzzles)


def test_a_plain_search_agrees_with_the_stated_number_of_the_short_ones(puzzles):
    short = [puzzle for puzzle in puzzles if len(puzzle.answer) <= 4]
    assert len(short) >= 3
    for puzzle in short:
        assert fewest_moves(puzzle.table, puzzle.goal, 4) == len(puzzle.answer)


def test_blue_taps_solve_the_first_grade_and_no_other(puzzles):
    for puzzle in puzzles:
        by_taps = fewest_moves(puzzle.table, puzzle.goal, len(puzzle.answer), blue_taps)
        assert (by_taps is not None) == (puzzle.grade == 1)


def test_an_answer_is_the_same_whatever_the_hidden_cards_are(puzzles):
    chance = random.Random(3)
    for puzzle in puzzles:
        assert shortest(puzzle.table, puzzle.goal).length == len(puzzle.answer)
        end = puzzle.after(puzzle.answer)
        for _ in range(3):
            buried = tuple(
                tuple(chance.sample(RULES.deck, down)) for down, _ in puzzle.table.columns
            )
            # In a real game the cards do turn over, and the same moves reach the same goal.
            played = play_all(RULES, Position(puzzle.table, buried), puzzle.answer).table
            assert (played.builds, played.empty_columns()) == (end.builds, end.empty_columns())
            if puzzle.goal.aim is Aim.UNCOVER:
                slot = puzzle.goal.slot
                assert played.columns[slot].down == puzzle.table.columns[slot].down - 1


def test_no_puzzle_is_solved_by_merely_taking_one_column_apart(puzzles):
    for puzzle in puzzles:
        for line in shortest(puzzle.table, puzzle.goal).lines():
            assert len({move.source for move in line}) > 1


def test_a_puzzle_reads_back_as_it_was_written(puzzles):
    assert [read_puzzle(write_puzzle(puzzle)) for puzzle in puzzles] == puzzles


def test_difficulty_counts_the_moves_off_the_taps_and_the_odds_against_luck():
    table = spider("""
        ##  ##  ##
        8H  9S  9H
        ..  7S  8H
    """).table
    lines = shortest(table, Goal(Aim.UNCOVER, 0)).lines()
    difficulty = measure(table, lines)
    assert difficulty.plainest == read_moves("2-3 1-2")
    assert difficulty.unobvious == 1
    # The 7♠ has two places. Then either the 8♥ moves, or the 7♠ moves again.
    assert difficulty.luck == 1 / 2 * 1 / 2
