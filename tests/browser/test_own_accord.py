"""What the bot sends of its own accord: the hello, the daily post and DMs."""

import pytest

from tests.browser.playing import solve_puzzle, start_clock

pytestmark = pytest.mark.browser

HOUR = 3600


def test_the_channel_begins_with_the_hello_and_the_daily_post_follows_both_players(demo):
    assert "Hello!" in demo.text(0)
    demo.message(0).scroll_into_view_if_needed()
    demo.screenshot("hello")
    demo.press("Play FreeCell", on="Daily Deal ·")
    start_clock(demo)
    demo.see("Playing: Player 1")
    demo.view_as(2)
    demo.press("Play FreeCell", on="Daily Deal ·")
    start_clock(demo)
    demo.skip(6)
    demo.see("Playing: Player 2 and Player 1")
    demo.message("Daily Deal ·").scroll_into_view_if_needed()
    demo.screenshot("daily-post")


def test_time_passes_and_the_next_daily_post_appears(demo):
    demo.command("/freecell daily")
    start_clock(demo)
    demo.skip(2 * HOUR)
    assert "2 hours ago" in demo.text()
    before = demo.messages.count()
    demo.skip(24 * HOUR)
    demo.messages.nth(before).wait_for()
    assert "Daily Deal ·" in demo.text()
    assert "Only you can see" not in demo.text()


def test_a_reminder_comes_as_a_dm_to_its_player_alone_and_a_game_can_be_played_there(demo):
    demo.press("Daily Puzzle", on="More ways to play")
    start_clock(demo)
    solve_puzzle(demo)
    demo.press("Standings", on="three games of solitaire")
    demo.press("Remind me")
    unread = demo.page.locator("#unread")
    assert unread.is_hidden()
    # A streak is forgiven one missed day. This is late on the day after that.
    demo.skip(2 * 24 * HOUR + 10 * HOUR)
    unread.wait_for()
    assert unread.inner_text() == "1"
    demo.screenshot("unread")
    assert not demo.messages.filter(has_text="streak is at stake").count()

    demo.open_dms()
    assert "streak is at stake" in demo.text()
    assert unread.is_hidden()
    demo.screenshot("reminder")
    demo.press("Stop reminders")
    assert "Reminders are off" in demo.text()
    demo.command("/spider new suits:2 deal:1")
    demo.press("8")
    assert "1 move" in demo.text()
    demo.view_as(2)
    assert demo.messages.count() == 0
    demo.open_channel()
    assert "Hello!" in demo.text(0)
