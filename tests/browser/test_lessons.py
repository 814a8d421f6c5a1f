"""A newcomer's first minutes, on a phone."""

import pytest

from engine.puzzles.notation import read_puzzle
from tests.browser.driver import open_demo

pytestmark = pytest.mark.browser

AS_PROMPTED = (["2", "2"], ["4", "4", "7"], ["6 → 8", "3"], ["2", "5", "5"], ["2", "Deal", "4"])


def test_a_newcomer_goes_from_the_home_screen_through_the_lessons_to_a_puzzle(tmp_path):
    with open_demo(tmp_path) as demo:
        demo.screenshot("newcomer-home")
        demo.press("Learn to play")
        for number, presses in enumerate(AS_PROMPTED, 1):
            assert f"Lesson {number} of 5" in demo.text()
            demo.screenshot(f"lesson-{number}")
            for label in presses:
                (demo.choose if "→" in label else demo.press)(label)
            assert "✅" in demo.text()
            demo.screenshot(f"lesson-{number}-done")
            demo.press("Next lesson" if number < 5 else "Try a puzzle")
        assert "grade 1 of 5" in demo.text()
        assert demo.is_in_view(demo.button("Answer"))
        demo.screenshot("first-puzzle")
        ((text,),) = demo.sql("SELECT puzzle FROM puzzles WHERE series = 'level'")
        for move in read_puzzle(text).answer:
            demo.press(move.source.label)
        assert "Solved at the first try" in demo.text()
        demo.screenshot("first-puzzle-solved")
