import pytest

from engine.notation import read_moves
from engine.piles import IllegalMove
from engine.puzzles.attempt import Attempt, Ending
from engine.puzzles.goal import Aim, Goal
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.rating import PuzzleRecord
from tests.support.tables import spider

TABLE = spider("""
    ##  ##  ##  ##
    5S  9S  6S  9H
    8S
""").table
PUZZLE = Puzzle(TABLE, Goal(Aim.UNCOVER, 0), read_moves("1-2 1-3"))


def play(text, attempt=None):
    attempt = attempt or Attempt(PUZZLE)
    for word in text.split():
        attempt = attempt.undo() if word == "undo" else attempt.play(*read_moves(word))
    return attempt


def test_any_line_that_is_short_enough_solves_it():
    assert play("1-4 1-3").ending is Ending.SOLVED


def test_a_try_that_runs_out_of_moves_has_missed_and_can_go_no_further():
    missed = play("1-2 2-4")
    assert missed.has_missed
    with pytest.raises(IllegalMove, match="no moves left"):
        play("1-3", missed)
    assert play("1-2 1-3", missed.restart()).tries == 2


def test_taking_back_several_moves_costs_one_try():
    assert play("1-2 1-3").tries == 1
    assert play("1-2 2-4 undo undo 1-2 1-3").tries == 2


def test_an_uncovered_card_stays_down_and_takes_nothing():
    bare = Attempt(PUZZLE._replace(goal=Goal(Aim.BUILD), answer=read_moves("1-2 1-3 1-2")))
    bare = play("1-2 1-3", bare)
    assert bare.table.columns[0] == (1, ())
    with pytest.raises(IllegalMove, match="stays down"):
        play("4-1", bare)


def test_a_rating_rises_with_early_tries_and_falls_with_failures():
    clean, second = play("1-2 1-3"), play("1-2 undo 1-2 1-3")
    third, given_up = play("1-2 undo 1-2 undo 1-2 1-3"), Attempt(PUZZLE).give_up()
    record, ratings = PuzzleRecord(), []
    for attempt in (given_up, clean, clean, clean, clean, second, third, third):
        record = record.after(attempt)
        ratings.append((record.rating, record.grade))
    assert ratings == [
        *((80, 1), (110, 1), (140, 1), (170, 1)),
        *((200, 2), (210, 2), (200, 2), (190, 1)),
    ]
    assert (record.finished, record.solved, record.first_try) == (8, 7, 4)
    top = PuzzleRecord(5000).after(clean)
    assert (top.rating, top.grade, PuzzleRecord(10).after(given_up).rating) == (5030, 5, 0)
