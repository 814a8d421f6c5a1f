"""Stopping the demo and starting it again, with its tab left open."""

import pytest

from tests.browser.playing import start_clock

pytestmark = pytest.mark.browser

DAILY, RACE, TABLE, CHALLENGE = "Daily Deal ·", "Race: ", "Anyone here may move", "dares you"


def test_every_post_is_there_again_and_follows_its_game(demo):
    demo.command("/freecell new deal:1")
    demo.command("/freecell move 6-a")
    demo.press("Menu")
    demo.press("Resign")
    demo.press("Resign")
    demo.press("Challenge")
    demo.command("/spider race")
    demo.command("/spider together suits:1")
    before = demo.messages.count()

    demo.stop()
    demo.start()
    assert demo.messages.count() == before
    demo.page.reload()
    demo.settle()
    demo.screenshot("restarted")
    assert demo.message(TABLE).locator("img").evaluate("image => image.naturalWidth")

    demo.view_as(2)
    demo.press("Deal", on=TABLE)
    assert "Last move by Player 2" in demo.text(TABLE)
    for post, label in ((DAILY, "Play FreeCell"), (RACE, "Join"), (CHALLENGE, "Join")):
        assert "Player 2" not in demo.message(post).inner_html()
        demo.press(label, on=post)
        start_clock(demo)
    demo.view_as(1)
    demo.skip(60)
    for post in (DAILY, RACE, CHALLENGE):
        named = demo.page.get_by_text("Player 2").or_(demo.page.get_by_alt_text("Player 2"))
        demo.message(post).filter(has=named).wait_for()

    # No press brings this edit about: the bot finds the post by what it saved of it.
    demo.stop()
    demo.start()
    demo.skip(3600)
    demo.message(RACE).get_by_role("button", name="Rematch").wait_for()


def test_the_page_says_that_the_demo_has_stopped_and_loses_nothing(demo):
    demo.command("/spider new suits:2 deal:1")
    demo.press("8")
    assert demo.stopped_notice.is_hidden()
    demo.process.kill()
    demo.stopped_notice.wait_for()
    assert "The demo has stopped" in demo.stopped_notice.inner_text()
    demo.type("/spider move deal")
    assert "Start the demo again" in demo.problem.inner_text()
    assert demo.box.input_value() == "/spider move deal"
    demo.screenshot("stopped")

    demo.start()
    assert "1 move" in demo.text()
    demo.press("Deal")
    assert "2 moves" in demo.text()


def test_a_form_from_before_a_restart_keeps_its_text(demo):
    demo.command("/spider new suits:2 deal:1")
    demo.press("Menu")
    demo.press("Type moves")
    form = demo.page.get_by_role("dialog")
    form.get_by_role("textbox").fill("8-1 deal")
    demo.stop()
    demo.start()
    form.get_by_role("button", name="Submit").click()
    form.get_by_text("The demo has restarted").wait_for()
    assert form.get_by_role("textbox").input_value() == "8-1 deal"
    demo.screenshot("form")
