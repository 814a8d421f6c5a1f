import sqlite3
from contextlib import closing

import pytest

from bot.usecases import assist, play
from bot.usecases.game_access import Click
from engine.catalog import VARIANTS
from tests.bot.store.release import RELEASES, company
from tests.support.endings import board, deal, finish, lose, wait_until, win, win_daily
from tests.support.world import open_world

TALLIED = ("results", "entries", "totals")


async def by_rescue(services, click):
    return await assist.rescue(services, click)


async def by_hint(services, click):
    hinted = await assist.hint(services, click)
    return await play.follow_hint(services, Click(click.player, *hinted.at))


@pytest.mark.parametrize(("helped", "presses"), [(by_rescue, 4), (by_hint, 13)])
async def test_a_player_who_only_takes_help_has_nothing_left_long_before_any_win(
    world, ann, helped, presses
):
    for key in VARIANTS:
        await ann.slash("solitaire forget")
        await ann.press("Erase everything")
        solitaire = await deal(ann, key)
        saved = await ann.saved()
        for _ in range(presses):
            assert saved.has_points_to_lose
            assert not saved.can_finish
            with world.env.time_context():
                saved = await helped(world.services, Click(ann.id, *saved.at))
        assert "no points are left" in (await finish(ann, solitaire)).text
        assert world.sql("SELECT won, points FROM results") == [(1, 0)]
        assert world.sql("SELECT * FROM entries") == []


async def test_rescue_asks_once_and_only_when_there_is_something_to_lose(ann):
    await deal(ann, "spider-1")
    assert "It costs 25% of this game's points" in (await ann.press_all("Menu", "Rescue")).text
    await ann.press("Back")
    assert (await ann.saved()).game.tally.rescues == 0
    await ann.press_all("Menu", "Rescue", "Use Rescue")
    for price in (
        "25% of the points, leaving 50%",
        "25% of the points, leaving 25%",
        "the last 25%",
    ):
        assert f"Another Rescue costs {price}" in ann.screen.text
        await ann.press("Rescue")
    assert "costs" not in ann.screen.text
    await ann.slash("klondike new", deal=1)
    await ann.press_all("Menu", "Rescue")
    assert (await ann.saved()).game.tally.rescues == 1


async def test_a_coached_win_earns_nothing(ann):
    assert "After the coach's help no points are left" in (await win(ann, coached=1)).text
    assert await board(ann) == []


async def test_a_daily_with_nothing_left_keeps_the_streak_but_takes_no_place(ann, bob):
    await win_daily(bob)
    won = await win_daily(ann, seconds=60, rescues=4)
    assert "After 4 Rescues no points are left" in won.text
    assert "1-day streak" in won.text
    assert "Share" not in won.labels
    today = (await ann.slash("solitaire daily")).text
    assert "1-day streak" in today
    assert "1 winner\n🥇 Bob" in today
    assert await board(ann, "solitaire") == ["🥇 Bob · 1,000"]


async def test_an_assisted_time_is_never_shown_as_the_one_to_beat(ann, bob):
    await bob.switch("Text table")
    assert "behind every unassisted" in (await win_daily(ann, seconds=81, hints=4)).text
    text = (await win_daily(bob, seconds=105)).text
    assert "You are **1st** of 2" in text
    assert "1st place 1:45" in text
    assert "1:21" not in text


async def test_a_win_says_what_it_added(ann):
    first = await win(ann)
    assert "It added 1,000 to this server's Klondike board." in first.text
    await win(ann, "klondike-3")
    await win(ann, "klondike-3")
    assert (
        "It added nothing to this server's Klondike board, which counts only your best 3"
        in (await win(ann, seconds=2400)).text
    )
    assert (
        "It added 600 to this server's Klondike board, by replacing the lowest"
        in (await win(ann, "klondike-3")).text
    )
    assert await board(ann) == ["🥇 Ann · 4,800"]


async def test_a_win_says_so_when_it_counted_elsewhere_or_nowhere(world, ann):
    alone, elsewhere = ann.in_dm(), world.person("Ann", world.server("Chess club"), ann.user)
    assert "It counts in your stats, but on no board" in (await win(alone)).text
    await deal(ann, "klondike-1")
    assert "board of the server where it was dealt" in (await finish(elsewhere, "klondike")).text
    assert "open it in a server with `/klondike daily`" in (await win_daily(alone)).text
    assert "to this server's Daily Deal board." in (await ann.slash("klondike daily")).text
    assert "also counts in 1 other server" in (await elsewhere.slash("klondike daily")).text
    assert "on the Daily Deal board in 2 servers" in (await alone.slash("klondike daily")).text


async def test_a_games_board_points_to_the_dailys(ann):
    await win_daily(ann, "spider")
    assert await board(ann, "spider") == []
    assert "Wins of the daily Spider count on the Daily board" in ann.screen.text
    assert "🥇 **Ann**" in (await ann.press("Daily board")).text


@pytest.mark.parametrize(("deed", "words"), [("bar", "has barred you"), ("results", "has voided")])
async def test_a_barred_or_void_win_is_not_vouched_for_here_and_its_player_is_told(
    world, ann, deed, words
):
    mod = world.person("Mod", admin=True)
    elsewhere = world.person("Ann", world.server("Chess club"), ann.user)
    won = await win_daily(ann)
    await mod.slash(f"solitaire-admin {deed}", player=ann.user)
    if deed == "results":
        await mod.press("Void")
    refused = await ann.press("Share", on=won)
    assert refused.private
    assert words in refused.text
    assert words in (await ann.slash("klondike daily")).text
    assert "Share" not in ann.screen.labels
    await elsewhere.slash("klondike daily")
    assert not (await elsewhere.press("Share")).private


async def test_losing_practice_ends_no_run_but_losing_for_points_does(ann):
    await win(ann)
    await deal(ann, "klondike-1", deal=7)
    await ann.press_all("Draw", "Menu", "Resign", "Resign")
    await win(ann)
    assert "Current run 2" in (await ann.slash("klondike stats")).alt
    await lose(ann)
    assert "Current run 0 · best run 2" in (await ann.slash("klondike stats")).alt


async def test_a_streak_survives_a_day_that_the_players_own_clock_never_missed(world, ann):
    # Thursday at 15:00 and Friday at 17:00, eight hours behind UTC.
    await wait_until(world, "01-01 23:00")
    await win_daily(ann)
    await wait_until(world, "01-03 01:00")
    today = (await ann.slash("solitaire daily")).text
    assert "Yesterday is forgiven. Without a win it ends <t:1767484800:R>" in today
    assert "2-day streak" in (await win_daily(ann)).text


async def test_badges_show_where_a_player_is_now_and_stay_earned(world, ann):
    await ann.switch("Text table")
    await win_daily(ann)
    await win_daily(ann, "freecell")
    await wait_until(world, "01-04 12:00")
    await win_daily(ann, "spider")
    world.sql("INSERT INTO badges VALUES (?, 'centurion', 0)", ann.id)
    text = (await ann.slash("solitaire badges")).text
    for line in ("`1/3` **Triple**", "`1/7` **Full Week**", "✅ **Centurion**"):
        assert line in text


async def test_badges_are_new_only_once(ann):
    await ann.switch("Text table")
    assert "New badge" in (await win_daily(ann)).text
    again = (await ann.slash("klondike daily")).text
    assert "New badge" not in again
    assert "This win earned First Win, No Regrets, Daybreak." in again


async def test_a_finished_daily_can_be_studied_at_once_but_its_cards_are_shown_to_nobody(
    world, ann
):
    await ann.slash("freecell daily")
    ended = await ann.press_all("Menu", "Resign", "Resign")
    assert "Challenge" not in ended.enabled
    review = await ann.press("Review")
    assert review.private
    assert "Challenge" not in review.enabled
    await ann.press("Play from here")
    assert (await ann.slash("freecell resume", public=True)).private
    played_on = await ann.press_all("Menu", "Resign")
    if "Replay" not in played_on.labels:
        played_on = await ann.press("Resign")
    for game in (ended, played_on):
        replay = await ann.press("Replay", on=game)
        assert replay.private
        assert "Share to channel" not in replay.enabled
    export = (await ann.slash("solitaire export")).picture.decode()
    assert '"cards"' not in export
    await wait_until(world, "01-02 02:00")
    await ann.press("Replay", on=ended)
    assert not (await ann.press("Share to channel")).private


async def test_every_screen_of_a_late_daily_says_that_ranking_has_closed(world, ann):
    await ann.slash("klondike daily")
    await wait_until(world, "01-02 02:00")
    for label in ("Menu", "Resign", "Back", "Menu", "Deal number"):
        text = (await ann.press(label)).text
        assert "Ranking for this deal has closed" in text
        assert "costs" not in text


async def test_a_stored_result_keeps_its_points_on_its_win_screen(world, ann):
    await win_daily(ann, rescues=4)
    world.sql("UPDATE results SET points = 500")
    text = (await ann.slash("klondike daily")).text
    assert "**500 points**\nIt added 500 to this server's" in text
    assert "for the win" not in text


async def test_an_upgrade_keeps_the_points_streaks_and_names_of_a_release(
    tmp_path, compiled, errors
):
    path = tmp_path / "spiderbot.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASES / "0.1.0.sql").read_text(encoding="utf-8"))
        before = [connection.execute(f"SELECT points FROM {t}").fetchall() for t in TALLIED]
    async with open_world(path) as world:
        assert [world.sql(f"SELECT points FROM {table}") for table in TALLIED] == before
        assert (
            world.sql("SELECT guild, player FROM totals EXCEPT SELECT guild, player FROM members")
            == []
        )
        assert "1-day streak" in (await company(world)[0].slash("solitaire daily")).text


async def test_the_page_on_fair_play_states_every_price(ann):
    await ann.slash("solitaire help")
    text = (await ann.choose("Fair play")).text
    assert "3 hints a game are free, and each one more costs 10%" in text
    assert "Each Rescue costs 25%" in text
