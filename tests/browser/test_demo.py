"""The demo, played in Chromium. Screenshots go to $SCREENSHOTS, or to the test's own folder."""

import json
import subprocess

import pytest

from tests.browser.driver import DESKTOP, PHONE, ROOT, WITH_MOVABLE_CLOCK, open_demo

pytestmark = pytest.mark.browser


@pytest.fixture
def demo(tmp_path):
    with open_demo(tmp_path) as demo:
        yield demo


@pytest.mark.parametrize("window", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_each_game_is_played_and_spider_is_won_and_reviewed(tmp_path, window):
    with open_demo(tmp_path, window) as demo:
        demo.screenshot("opening")
        demo.command("/spider new suits:2 deal:1")
        assert demo.is_in_view(demo.button("Menu"))
        demo.press("8")
        assert "8 → 1" in demo.text()
        assert demo.is_in_view(demo.button("Menu"))
        demo.screenshot("spider")
        demo.press("Menu")
        demo.screenshot("menu")
        demo.press("Restart")
        solve = [*WITH_MOVABLE_CLOCK, "solve", "spider-2", "1", "--json"]
        solved = json.loads(subprocess.check_output(solve, cwd=ROOT, input=b""))
        demo.command(f"/spider move moves:{' '.join(solved['moves'])}")
        assert "You won" in demo.text()
        demo.screenshot("win")
        demo.press("Review")
        demo.screenshot("review")
        demo.press("Replay")
        assert demo.is_in_view(demo.button("Share to channel"))
        demo.screenshot("replay")

        demo.command("/klondike new draw:3 deal:2")
        demo.press("Next playable")
        assert "Drew" in demo.text()
        demo.screenshot("klondike")
        demo.command("/freecell new deal:1")
        demo.press("Menu")
        demo.press("Type moves")
        demo.submit_form("6-a")
        assert "cell A" in demo.text()
        demo.screenshot("freecell")
        demo.command("/solitaire help")
        demo.choose("Typing moves")
        assert "exactly two cards" in demo.text()

        demo.view_as(2)
        demo.command("/spider resume")
        assert "no unfinished game" in demo.text()


def test_a_game_needs_no_typing_and_a_command_in_its_text_can_be_tapped(demo):
    demo.press("2 suits")
    assert demo.is_in_view(demo.button("Menu"))
    demo.press("Deal")
    demo.press("Help", on="Spider puzzles")
    demo.message().get_by_text("/spider resume").first.click()
    before = demo.messages.count()
    demo.page.keyboard.press("Enter")
    demo.messages.nth(before).wait_for()
    assert "Spider · 2 suits · 1 move" in demo.text()


def test_a_line_that_is_no_command_gets_a_pointer_and_is_kept(demo):
    before = demo.messages.count()
    demo.type("hello")
    assert "/solitaire play" in demo.problem.inner_text()
    assert (demo.box.input_value(), demo.messages.count()) == ("hello", before)
    demo.screenshot("pointer")
    demo.box.fill("/klondike n")
    demo.page.get_by_role("option", name="/klondike new").click()
    demo.screenshot("options")
    demo.page.get_by_role("option", name="draw:").click()
    assert demo.box.input_value() == "/klondike new draw:"


def test_time_passes_and_what_the_bot_posts_by_itself_appears(demo):
    demo.command("/freecell daily")
    demo.skip(300)
    assert "5 minutes ago" in demo.text()
    before = demo.messages.count()
    demo.skip(24 * 3600)
    demo.messages.nth(before).wait_for()
    assert "Only you can see" not in demo.text()


def test_the_daily_post_follows_both_players(demo):
    demo.press("Play FreeCell", on="Daily Deal ·")
    demo.see("Playing: Player 1")
    demo.view_as(2)
    demo.press("Play FreeCell", on="Daily Deal ·")
    demo.skip(6)
    demo.see("Playing: Player 2 and Player 1")
    demo.message("Daily Deal ·").scroll_into_view_if_needed()
    demo.screenshot("daily-post")
