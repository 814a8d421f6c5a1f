"""A game and a hard puzzle, played to their ends in a channel that is full of tables."""

import pytest

from engine.controls.taps import choices
from engine.games.catalog import VARIANTS
from engine.piles import DEAL
from engine.puzzles.rating import RATING_PER_GRADE
from engine.rules import play_all
from tests.browser.driver import FULL_HD, PHONE
from tests.browser.playing import play, play_by_hand, solution, solve_puzzle

pytestmark = pytest.mark.browser

TABLES = 52
LATE = 8
"""Moves from the end."""


@pytest.fixture(scope="module")
def moves():
    return solution("spider-2", 1)


@pytest.mark.parametrize("window", [PHONE, FULL_HD], ids=["phone", "desktop"])
def test_a_two_suit_game_and_a_grade_4_puzzle_are_played_to_their_ends(demo, moves):
    demo.command("/spider new suits:2 deal:1")
    for _ in range(TABLES - 1):
        demo.command("/spider resume")
    assert demo.messages.filter(has_text="2 suits · 0 moves").count() == TABLES

    variant = VARIANTS["spider-2"]
    rules, position = variant.rules(), variant.deal(1)
    for made, move in enumerate(moves):
        table, left = position.table, len(moves) - made
        if left == LATE:
            assert demo.is_in_view(demo.contents())
            go_back_and_forward_again(demo)
            use_other_moves_and_undo(demo)
        if left < LATE and move != DEAL:
            play_by_hand(demo, table, move)
        else:
            play(demo, table, choices(rules, table, compound=True).taps, move)
        position = play_all(rules, position, [move])
    assert "You won" in demo.text()
    demo.screenshot("win")

    demo.command("/spider puzzle suits:2")
    solve_puzzle(demo)
    demo.sql(f"UPDATE puzzle_records SET rating = {4 * RATING_PER_GRADE}")
    demo.command("/spider puzzle suits:2")
    assert "grade 4 of 5" in demo.text()
    demo.screenshot("hard-puzzle")
    solve_puzzle(demo)
    assert "Solved at the first try" in demo.text()

    demo.command("/solitaire help")
    demo.choose("Typing moves")
    assert "exactly two cards" in demo.text()
    demo.command("/spider leaderboard")
    demo.choose("FreeCell")
    assert "FreeCell" in demo.message().get_by_role("heading").first.inner_text()


def go_back_and_forward_again(demo):
    before = demo.alt_text()
    demo.press("Go back")
    demo.open_list()
    demo.screenshot("go-back")
    demo.pick("Before deal 2")
    assert "4 deals" in demo.alt_text()
    demo.press("Go back")
    demo.choose("Forward again")
    assert demo.alt_text() == before


def use_other_moves_and_undo(demo):
    before = demo.alt_text()
    labels = demo.open_list()
    demo.screenshot("other-moves")
    assert "→" in labels[0]
    demo.pick(labels[0])
    assert demo.alt_text() != before
    demo.press("Undo")
    assert demo.alt_text() == before
