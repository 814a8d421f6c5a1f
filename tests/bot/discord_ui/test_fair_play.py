import sqlite3
from contextlib import closing

import pytest

from tests.bot.store.release import RELEASES, company
from tests.support.endings import board, deal, finish, lose, wait_until, win, win_daily
from tests.support.world import open_world

TALLIED = ("results", "entries", "totals")


async def test_a_daily_with_help_keeps_the_streak_but_takes_no_place(ann, bob):
    await win_daily(bob)
    won = await win_daily(ann, seconds=60, rescues=1)
    assert "You took help in this game, so it is practice" in won.text
    assert "takes no place" in won.text
    assert "1-day streak" in won.text
    assert "Share" not in won.labels
    today = (await ann.slash("solitaire daily")).text
    assert "1-day streak" in today
    assert "1 winner\n🥇 Bob" in today
    assert await board(ann, "solitaire") == ["🥇 Bob · 1,000"]


async def test_a_win_says_what_it_added(ann):
    first = await win(ann)
    assert "This win counts on this server's Klondike board." in first.text
    assert "1,000 points" in first.alt
    await win(ann, "klondike-3")
    await win(ann, "klondike-3")
    assert (
        "This win added 0 points to this server's Klondike board. A board counts only your best 3"
        in (await win(ann, seconds=2400)).text
    )
    assert (
        "This win added 600 points to this server's Klondike board. A board counts only"
        in (await win(ann, "klondike-3")).text
    )
    assert await board(ann) == ["🥇 Ann · 4,800"]


async def test_a_win_says_so_when_it_counted_elsewhere_or_nowhere(world, ann):
    alone, elsewhere = ann.in_dm(), world.person("Ann", world.server("Chess club"), ann.user)
    assert "This win counts in your stats, but on no board" in (await win(alone)).text
    await deal(ann, "klondike-1")
    assert "counts in 1 server where you played it" in (await finish(elsewhere, "klondike")).text
    assert "in a server, use `/klondike daily`" in (await win_daily(alone)).text
    assert "server's Daily Deal and Klondike boards" in (await ann.slash("klondike daily")).text
    assert "also counts in 1 other server" in (await elsewhere.slash("klondike daily")).text
    assert "counts in 2 servers" in (await alone.slash("klondike daily")).text


async def test_a_daily_win_counts_on_its_own_games_board_too_among_the_days_best(ann):
    await win_daily(ann)
    assert await board(ann) == await board(ann, "solitaire") == ["🥇 Ann · 1,000"]
    for _ in range(3):
        await win(ann, "klondike-3")
    assert (await board(ann), await board(ann, "solitaire")) == (
        ["🥇 Ann · 4,800"],
        ["🥇 Ann · 1,000"],
    )
    assert "Daily Klondike" in (await ann.in_dm().slash("klondike leaderboard")).text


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
    await elsewhere.slash("klondike daily")
    assert not (await elsewhere.press("Share")).private


async def test_losing_practice_ends_no_wins_in_a_row_but_losing_for_points_does(ann):
    await win(ann)
    await deal(ann, "klondike-1", deal=7)
    await ann.press_all("Draw", "Menu", "Resign", "Resign")
    await win(ann)
    assert "Wins in a row 2" in (await ann.slash("klondike stats")).alt
    await lose(ann)
    assert "Wins in a row 0 · most in a row 2" in (await ann.slash("klondike stats")).alt


async def test_a_second_table_with_the_same_cards_ends_wins_in_a_row(ann, bob):
    await win(ann)
    await deal(ann, "klondike-1")
    await ann.press("Draw")
    await deal(bob, "klondike-1", deal=(await ann.saved()).deal.number)
    await ann.press("Join", on=await bob.press_all("Menu", "Resign", "Challenge"))
    assert "practice" in (await ann.slash("klondike resume")).text
    assert "Wins in a row 0 · most in a row 1" in (await ann.slash("klondike stats")).alt


async def test_a_streak_survives_a_day_that_the_players_own_clock_never_missed(world, ann):
    # Thursday at 15:00 and Friday at 17:00, eight hours behind UTC.
    await wait_until(world, "01-01 23:00")
    await win_daily(ann)
    await wait_until(world, "01-03 01:00")
    today = (await ann.slash("solitaire daily")).text
    assert "Yesterday is forgiven. Without a win, your streak ends <t:1767484800:R>" in today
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


async def test_a_finished_daily_can_be_studied_at_once_but_its_cards_are_shown_to_nobody(
    world, ann
):
    await ann.slash("freecell daily")
    ended = await ann.press_all("Menu", "Resign", "Resign")
    assert "still playing these cards" in (await ann.press("Challenge")).text
    assert (await ann.press("Review", on=ended)).private
    await ann.press("Play from here")
    assert (await ann.slash("freecell resume", public=True)).private
    played_on = await ann.press_all("Menu", "Resign")
    if "Replay" not in played_on.labels:
        played_on = await ann.press("Resign")
    for game in (ended, played_on):
        replay = await ann.press("Replay", on=game)
        assert replay.private
        assert "still playing these cards" in (await ann.press("Share to channel")).text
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


async def test_a_stored_result_keeps_its_points_on_its_win_screen(world, ann):
    await win_daily(ann)
    world.sql("UPDATE results SET points = 500")
    ending = await ann.slash("klondike daily")
    assert ", 500 points" in ending.alt
    assert "for the win" not in ending.text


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


async def test_all_the_rules_of_points_and_help_fit_in_120_words(ann):
    await ann.slash("solitaire help")
    text = (await ann.choose("Points and help")).text
    assert "3 hints are free" in text
    assert len(text.split()) <= 120


async def test_someone_who_comes_every_evening_keeps_a_streak_in_any_time_zone(world, ann):
    # 20:30 and 21:30 by turns, three hours behind UTC.
    for moment in ("01 23:30", "03 00:30", "03 23:30", "05 00:30", "05 23:30", "07 00:30"):
        await wait_until(world, f"01-{moment}")
        await win_daily(ann, "klondike" if "23:" in moment else "freecell", seconds=60)
    assert "4-day streak" in ann.screen.text


async def test_a_shared_result_gives_the_place_in_its_own_server(world, ann, bob):
    mod = world.person("Mod", admin=True)
    await win_daily(ann, seconds=60)
    await win_daily(bob, seconds=90)
    await mod.slash("solitaire-admin results", player=ann.user)
    await mod.press("Void")
    assert "The first ranked win here" in (await bob.press("Share")).text


async def test_there_is_nothing_to_post_in_a_dm_or_of_empty_stats(ann):
    alone = ann.in_dm()
    await lose(alone)
    assert "Nobody else can see" in (await alone.press("Challenge")).text
    await ann.slash("spider stats")
    assert "no stats to share" in (await ann.press("Share")).text
