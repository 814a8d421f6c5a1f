import asyncio
import re
from datetime import date

import pytest

from bot.usecases import daily
from bot.usecases.services import Agreed, Player
from engine.games.catalog import SOLITAIRES
from engine.rules import wins
from tests.support.daily_posts import words
from tests.support.endings import (
    DAY,
    HOUR,
    board,
    finish,
    plant_ending,
    wait_until,
    win_daily,
    without_upkeep,
)
from tests.support.world import start_bot


@pytest.mark.parametrize(
    ("game", "title"),
    [("spider", "Spider · 2 suits"), ("klondike", "Klondike · draw 1"), ("freecell", "FreeCell")],
)
async def test_everyone_gets_the_same_solvable_deal_whatever_their_settings(
    world, ann, bob, game, title
):
    for setting in ("Solvable", "Relaxed", "Auto-move"):
        await bob.switch(setting)
    await ann.slash(f"{game} daily")
    await world.restart()
    await bob.slash(f"{game} daily")
    hers, his = await ann.saved(), await bob.saved()
    assert hers.deal == his.deal
    assert (his.deal.number, his.deal.options.relaxed, his.practice) == (None, False, False)
    assert wins(his.game.rules, his.game.position, his.advice.line)
    assert f"**Daily {title}**" in bob.screen.text
    assert bob.screen.private


async def test_two_processes_asked_at_once_deal_the_same_cards(world):
    other = await start_bot(world.path)
    opened = await asyncio.gather(
        *(
            daily.open_deal(
                bot.services,
                Player(n, "Player", None, agreed=Agreed(start=True)),
                SOLITAIRES["freecell"],
                date(2026, 1, 1),
            )
            for n, bot in enumerate((world.bot, other), 1)
        )
    )
    await other.services.close()
    assert opened[0].deal.cards == opened[1].deal.cards
    assert world.sql("SELECT count(*) FROM daily_deals") == [(1,)]


async def test_no_option_opens_another_day_and_tomorrows_cards_do_not_exist_yet(world, ann):
    for game in SOLITAIRES:
        assert world.bot.tree.get_command(game).get_command("daily").parameters == []
    await ann.slash("freecell daily")
    today = await ann.saved()
    assert world.sql("SELECT day FROM daily_deals") == [("2026-01-01",)]
    assert "has no number" in (await ann.press_all("Menu", "Deal number")).text
    await world.wait(DAY + 3 * HOUR)
    await ann.slash("freecell daily")
    assert (await ann.saved()).deal.cards != today.deal.cards
    assert world.sql("SELECT day FROM daily_deals") == [("2026-01-02",)]


async def test_the_clock_runs_from_first_sight_through_breaks_and_restarts(world, ann):
    await ann.slash("klondike daily")
    await ann.press("Draw")
    await world.wait(HOUR)
    await ann.press_all("Menu", "Restart")
    await ann.slash("klondike daily")
    assert "You won! 1:00:00 time" in (await finish(ann, "klondike")).alt


async def test_one_attempt_counts_in_each_server_where_it_is_opened(world, ann):
    second, third, unvisited = (world.person("Ann", world.server(n), ann.user) for n in "BCD")
    await ann.slash("klondike daily")
    await win_daily(second)
    assert await board(third, "solitaire") == []
    assert "You won" in (await third.slash("klondike daily")).text
    await third.slash("klondike daily")
    for place in (ann, second, third):
        assert await board(place, "solitaire") == ["🥇 Ann · 1,000"]
    assert await board(unvisited, "solitaire") == []
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_resume_brings_a_daily_to_another_server_and_never_in_public(world, ann):
    elsewhere = world.person("Ann", world.server("Chess club"), ann.user)
    await ann.slash("klondike daily")
    assert (await elsewhere.slash("klondike resume", public=True)).private
    await finish(ann, "klondike")
    assert len(await board(elsewhere, "solitaire")) == 1


async def test_resigning_uses_the_attempt_up(ann):
    await ann.slash("freecell daily")
    await ann.press_all("Menu", "Resign", "Resign")
    again = await ann.slash("freecell daily")
    assert "You resigned" in again.text


async def test_a_day_ranks_wins_without_help_by_time_then_by_moves(world, ann, bob):
    cat, dan = world.person("Cat"), world.person("Dan")
    stranger = world.person("Eve", world.server("Chess club"))
    await win_daily(ann, seconds=60, hints=4)
    await win_daily(bob, seconds=300, moves=130)
    await win_daily(cat, seconds=300, moves=120)
    await win_daily(stranger, seconds=100)
    screen = await win_daily(dan, seconds=299, moves=200)
    assert "You are **2nd** of 4 overall, and **1st** of 3 in this server." in screen.text
    alts = [gallery["items"][0]["description"] for gallery in screen.parts(12)]
    assert "How long everyone took: 4 finishers · 1st place 1:40 · median 4:59." in alts
    today = (await ann.slash("solitaire daily")).text
    assert (
        "3 winners\n🥇 Dan · 4:59 · 200 moves\n🥈 Cat · 5:00 · 120 moves\n"
        "🥉 Bob · 5:00 · 130 moves\nYou: 1:00 · 150 moves · with help · no place"
    ) in today
    assert "Eve" not in today
    in_private = (await bob.in_dm().slash("solitaire daily")).text
    assert "**4th** of 4" in in_private
    assert "Dan" not in in_private
    for person, place in ((cat, "3rd"), (bob, "4th")):
        assert f"**{place}** of 4 overall" in (await person.slash("klondike daily")).text


@pytest.mark.parametrize("deed", ["results", "bar"])
async def test_a_void_or_barred_win_leaves_every_rank_and_the_plot_in_that_server_alone(
    world, ann, bob, deed
):
    mod = world.person("Mod", admin=True)
    await bob.switch("Text table")
    await win_daily(ann, seconds=100)
    await win_daily(world.person("Cy"), seconds=500)
    await win_daily(bob, seconds=300)
    shared = await bob.press("Share")
    assert "2nd of 3 so far" in await words(shared)
    if "Void" in (await mod.slash(f"solitaire-admin {deed}", player=ann.user)).labels:
        await mod.press("Void")
    ending = (await bob.slash("klondike daily")).text
    assert "You are **1st** of 2 overall." in ending
    assert "2 finishers · 1st place 5:00 · median 6:40" in ending
    assert "You: **1st** of 2" in (await bob.slash("solitaire daily")).text
    assert "1st of 2 so far" in await words(shared)
    assert "overall" not in (await ann.slash("klondike daily")).text
    assert "**2nd** of 3 overall" in (await bob.in_dm().slash("klondike daily")).text
    await mod.press("Restore" if deed == "results" else "Readmit")
    assert "2nd of 3 so far" in await words(shared)


async def test_a_barred_player_who_wins_in_a_dm_is_not_counted_in_the_server(world, ann, bob):
    await world.person("Mod", admin=True).slash("solitaire-admin bar", player=ann.user)
    await win_daily(ann.in_dm(), seconds=100)
    assert "Yours is the **first ranked win** of this deal." in (await win_daily(bob)).text


async def test_a_past_deal_that_was_won_only_with_help_is_not_called_unwon(world, ann):
    await win_daily(ann, hints=4)
    await world.wait(DAY)
    await ann.slash("solitaire daily")
    assert "draw 1**\nNobody has taken a place." in (await ann.press("Yesterday")).text


async def test_a_win_after_one_with_help_is_not_called_the_first(ann, bob):
    await win_daily(ann, hints=4)
    assert "Yours is the **first ranked win**" in (await win_daily(bob)).text
    assert "The first ranked win here" in (await bob.press("Share")).text


async def test_a_shared_result_spoils_nothing_and_its_play_button_opens_a_private_table(ann, bob):
    await win_daily(ann, seconds=247, moves=120)
    post = await ann.press("Share")
    assert not post.private
    assert post.picture is None
    assert not re.search("[♠♥♦♣]", post.text)
    assert (
        "**Ann** won in 4:07 · 120 moves\nThe first ranked win here\n🔥 1-day streak" in post.text
    )
    table = await bob.press("Play", on=post)
    assert table.private
    assert "Daily Klondike" in table.text
    assert "**Ann** won" in post.text


async def test_a_daily_begun_before_midnight_counts_for_that_day(world, ann):
    await wait_until(world, "01-04 23:58")
    await ann.slash("klondike daily")
    await wait_until(world, "01-05 00:10")
    await world.restart()
    assert "yesterday's deal" in (await ann.slash("klondike daily")).text
    assert "You won! 12:00 time" in (await finish(ann, "klondike")).alt
    assert await board(ann, "solitaire", period="week") == []
    assert await board(ann, "solitaire", period="month") == ["🥇 Ann · 977"]
    assert "2-day streak" in (await win_daily(ann)).text


async def test_yesterdays_can_be_won_after_todays_and_join_up_the_streak(world, ann):
    await win_daily(ann)
    await wait_until(world, "01-02 23:58")
    await ann.slash("klondike daily")
    await wait_until(world, "01-03 00:10")
    assert "1-day streak" in (await ann.slash("solitaire daily")).text
    await ann.press_all("Resume", "Play today's deal")
    await finish(ann, "klondike")
    await win_daily(ann)
    assert "3-day streak" in (await ann.slash("solitaire daily")).text


@pytest.mark.parametrize(("moment", "ranked"), [("01:59:59", True), ("02:00:00", False)])
async def test_ranking_closes_at_two(world, ann, moment, ranked):
    await ann.slash("klondike daily")
    await wait_until(world, f"01-02 {moment}")
    screen = await finish(ann, "klondike")
    assert ("streak" in screen.text) == ranked
    assert ("had closed, so this game is practice" in screen.text) != ranked
    assert bool(await board(ann, "solitaire")) == ranked


async def test_after_ranking_closes_daily_deals_todays_and_the_old_one_goes_on(world, ann):
    await ann.slash("klondike daily")
    plant_ending(ann, "klondike", moves=5)
    await wait_until(world, "01-02 02:00")
    assert "yesterday" not in (await ann.slash("klondike daily")).text
    await ann.slash("klondike resume")
    late = await ann.press("Resume Klondike · 1 Jan")
    assert "Ranking for this deal has closed" in late.text
    assert "You won" in (await ann.press("1")).text


@pytest.mark.slow
async def test_each_day_adds_one_to_a_streak_across_clock_changes_and_two_gaps_end_it(world, ann):
    await without_upkeep(world)
    # Clocks in the United States go forward on 8 March 2026.
    for length, moment in enumerate(("03-07 23:40", "03-08 00:01", "03-09 23:40"), 1):
        await wait_until(world, moment)
        assert f"{length}-day streak" in (await win_daily(ann)).text
    assert "3-day streak" in (await win_daily(ann, "freecell", seconds=60)).text
    await wait_until(world, "03-11 23:59")
    assert "3-day streak" in (await ann.slash("solitaire daily")).text
    await wait_until(world, "03-12 00:00")
    assert "start a streak · best 3" in (await ann.slash("solitaire daily")).text
    assert "1-day streak" in (await win_daily(ann)).text


async def test_the_turn_of_the_day_is_shown_in_the_readers_own_time(ann):
    assert "New deals come at <t:1767312000:t>" in (await ann.slash("solitaire daily")).text
    assert "Ranking closes at <t:1767319200:t>" in (await ann.press("Play")).text


async def test_text_mode_finishes_a_daily_without_a_picture(ann, bob):
    await win_daily(bob, seconds=300)
    await ann.switch("Text table")
    screen = await win_daily(ann)
    assert screen.picture is None
    assert "2 finishers · 1st place 5:00 · median 7:30" in screen.text
    assert "Badge earned: **Daybreak**" in screen.text
