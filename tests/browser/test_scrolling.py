"""What the player is meant to read next is in view."""

import pytest

from tests.browser.driver import FULL_HD, PHONE

pytestmark = pytest.mark.browser

LAPTOP = {"width": 1366, "height": 768}
PHONE_ON_ITS_SIDE = {"width": 740, "height": 360}


def test_a_tall_page_is_shown_from_its_top(demo):
    demo.command("/solitaire help")
    assert not demo.is_in_view(demo.message())
    assert demo.is_in_view(demo.message().get_by_role("heading").first)
    demo.screenshot("help")
    topics = demo.open_list()
    demo.page.keyboard.press("Escape")
    for topic in reversed(topics):
        demo.choose(topic)
        assert demo.is_in_view(demo.message().get_by_role("heading").first), topic


@pytest.mark.parametrize("window", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_whole_table_is_in_view_and_its_buttons_stay_still(demo):
    demo.command("/klondike new draw:3 deal:2")
    assert demo.is_in_view(demo.contents().locator(".text").first)
    assert demo.is_in_view(demo.contents().locator("img"))
    demo.screenshot("first-klondike")
    demo.press("Draw")
    before = demo.button("Draw").bounding_box()
    demo.press("Draw")
    assert demo.is_in_view(demo.contents())
    assert demo.button("Draw").bounding_box() == pytest.approx(before, abs=1)
    demo.screenshot("klondike")


@pytest.mark.parametrize("window", [PHONE_ON_ITS_SIDE], ids=["on-its-side"])
def test_a_table_that_is_taller_than_the_window_keeps_its_buttons_in_view(demo):
    demo.command("/spider new suits:2 deal:1")
    assert demo.is_in_view(demo.message().locator("header"))
    demo.press("Deal")
    assert not demo.is_in_view(demo.message())
    assert demo.is_in_view(demo.button("Deal"))


def test_far_up_a_long_channel_an_answer_is_brought_into_view_and_a_post_is_pointed_to(demo):
    for _ in range(51):
        demo.command("/spider resume")
    demo.press("Play FreeCell", on="Hello!")
    assert "FreeCell" in demo.text()
    assert demo.is_in_view(demo.contents().locator(".text").first)

    hello = demo.message("Hello!")
    hello.scroll_into_view_if_needed()
    demo.skip(24 * 3600)
    news = demo.page.get_by_role("button", name="New messages")
    news.wait_for()
    assert demo.is_in_view(hello.get_by_role("heading"))
    news.click()
    assert "Daily Deal" in demo.text()
    assert demo.is_in_view(demo.message().locator("header"))


@pytest.mark.parametrize("window", [PHONE_ON_ITS_SIDE], ids=["on-its-side"])
def test_a_switch_low_on_a_tall_page_stays_in_view_when_it_is_pressed(demo):
    demo.command("/solitaire settings")
    before = demo.text()
    switch = demo.message().get_by_role("button", name="Duels")
    assert not demo.is_in_view(switch)
    switch.click()
    demo.settle()
    assert demo.text() != before
    assert demo.is_in_view(switch)


@pytest.mark.parametrize("window", [FULL_HD], ids=["desktop"])
def test_a_post_that_comes_while_a_button_is_held_down_does_not_lose_the_press(demo):
    demo.command("/spider new suits:2 deal:1")
    table = demo.messages.count() - 1
    other_tab = demo.page.context.browser.new_page()
    other_tab.goto(demo.page.url)
    demo.button("Deal").hover()
    demo.page.mouse.down()
    demo.process.skip(24 * 3600)
    other_tab.locator("article").nth(table + 1).wait_for()
    # By the time that the other tab has loaded again, this one has been sent the post too.
    other_tab.reload()
    other_tab.locator("article").nth(table + 1).wait_for()
    demo.page.mouse.up()
    demo.settle()
    assert "1 move" in demo.text(table)
