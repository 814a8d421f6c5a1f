"""The demo's menu, which skips to tomorrow and to next month."""

import pytest

from tests.browser.playing import solve_puzzle, start_clock

pytestmark = pytest.mark.browser

DAILY_POST = "three games of solitaire"


def skip_to(demo, when):
    demo.page.get_by_role("button", name="Demo menu").click()
    demo.page.get_by_role("button", name=f"Skip to {when}").click()
    demo.settle()


def test_skipping_opens_yesterdays_answer_and_brings_the_months_honours(demo):
    demo.press("Daily Puzzle", on=DAILY_POST)
    start_clock(demo)
    solve_puzzle(demo)
    assert "600 points" in demo.text()

    skip_to(demo, "tomorrow")
    demo.screenshot("tomorrow")
    demo.press("Standings", on=DAILY_POST)
    demo.press("Yesterday's answer")
    assert "Answer, move 1 of" in demo.text()
    demo.screenshot("yesterdays-answer")

    skip_to(demo, "next month")
    demo.see("Champion: Player 1, 600 points.")
    demo.message("Honours of").scroll_into_view_if_needed()
    demo.screenshot("honours")
