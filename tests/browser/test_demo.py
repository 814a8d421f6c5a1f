"""The demo, played in Chromium. Screenshots go to $SCREENSHOTS, or to the test's own folder."""

import pytest

from engine.notation import write_moves
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.playing import solution

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("window", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_each_game_is_played_and_spider_is_won_and_reviewed(demo):
    demo.screenshot("opening")
    demo.type("/spider new suits:2 deal:1")
    assert demo.is_in_view(demo.button("Menu"))
    demo.press("8")
    assert "8 → 1" in demo.text()
    assert demo.is_in_view(demo.button("Menu"))
    demo.screenshot("spider")
    demo.press("Menu")
    demo.screenshot("menu")
    demo.press("Restart")
    demo.command(f"/spider move moves:{write_moves(solution('spider-2', 1))}")
    assert "You won" in demo.text()
    demo.press("Review")
    demo.screenshot("review")
    demo.press("Replay")
    assert demo.is_in_view(demo.button("Share to channel"))
    demo.screenshot("replay")

    demo.command("/klondike new draw:3 deal:2")
    demo.press("Next playable")
    assert "Drew" in demo.text()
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
    demo.press("Help", on="More ways to play")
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


def test_what_a_player_typed_is_shown_as_text(demo):
    demo.command("/spider new suits:2 deal:1")
    demo.command("/spider move <b>bold</b>")
    assert "<b>bold</b>" in demo.text()
    assert demo.message().locator("b").count() == 0


def test_a_file_is_downloaded_and_a_link_to_a_post_leads_to_it(demo):
    demo.command("/freecell new deal:1")
    demo.command("/freecell move 6-a")
    demo.press("Menu")
    demo.press("Resign")
    demo.press("Resign")
    demo.press("Challenge")
    demo.command("/solitaire export")
    with demo.page.expect_download() as download:
        demo.message().get_by_role("link").click()
    assert b"freecell" in download.value.path().read_bytes()
    demo.press("Challenge", on="You resigned")
    demo.command("/solitaire help")
    demo.press("Go to the message", on="posted here already")
    assert demo.is_in_view(demo.message("dares you"))
