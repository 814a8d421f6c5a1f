"""Lists open wherever they are, stay open, and remember no choice."""

import pytest

from tests.browser.driver import DESKTOP, PHONE

pytestmark = pytest.mark.browser


def test_a_list_offers_a_value_afresh_when_its_last_choice_had_the_same(demo):
    demo.command("/spider new suits:2 deal:1")
    for label in ("8", "Deal", "Deal"):
        demo.press(label)
    for place, deals_left in (("Before deal 2", 4), ("Before deal 1", 5)):
        demo.press("Go back")
        assert "Before" not in demo.message().get_by_role("combobox").inner_text()
        demo.choose(place)
        assert f"{deals_left} deals" in demo.alt_text()

    demo.command("/klondike new draw:1 deal:2")
    demo.command(f"/klondike move {'draw ' * 25}")
    for _ in range(2):
        before = demo.alt_text()
        demo.choose("Draw to a card")
        demo.choose("· 1 draw")
        assert demo.alt_text() != before
        assert "other moves" in demo.message().get_by_role("combobox").inner_text()


@pytest.mark.parametrize("window", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_an_open_list_is_inside_the_window_and_outlasts_a_new_post(demo, window):
    demo.command("/spider new suits:2 deal:1")
    demo.choose("Pick by hand")
    table = demo.messages.count() - 1
    demo.open_list()
    box = demo.page.get_by_role("dialog").bounding_box()
    assert box["y"] >= 0 and box["y"] + box["height"] <= window["height"]
    demo.skip(24 * 3600)
    demo.message(table + 1).wait_for()
    demo.pick("Column 8")
    assert "Move to…" in demo.text(table)
    assert demo.is_in_view(demo.button("Menu", table))
