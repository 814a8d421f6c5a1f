import asyncio
import re
from dataclasses import replace
from datetime import date
from random import Random

from bot.model.days import Calendar
from bot.usecases import daily
from bot.usecases.services import Player
from engine.explain.recap import name_move
from tests.support.daily_posts import announce, public_posts, words
from tests.support.endings import DAY, HOUR, board, wait_until, win_daily
from tests.support.puzzles import miss, open_daily, shown, solve, solve_daily
from tests.support.world import start_bot


async def test_everyone_gets_the_same_puzzle_from_any_process(ann, world):
    other = await start_bot(world.path, Random("another process"))
    one, two = (
        replace(services, clock=lambda: Calendar().opens(date(2026, 1, 1)))
        for services in (world.services, other.services)
    )
    try:
        first, second = await asyncio.gather(
            daily.open_puzzle(one, Player(1, "One", None), date(2026, 1, 1)),
            daily.open_puzzle(two, Player(2, "Two", None), date(2026, 1, 1)),
        )
    finally:
        await other.services.close()
    screen = await open_daily(ann)
    assert screen.private
    assert "**Daily Puzzle** · 1 Jan 2026 · grade 3 of 5" in screen.text
    assert first.attempt.puzzle == second.attempt.puzzle == (await shown(ann)).attempt.puzzle


async def test_the_daily_post_shows_it_and_opens_it_in_private(ann, world):
    await wait_until(world, "01-01 10:00")
    await announce(world.person("Mod", admin=True), channel=world.channel, hour=9)
    (post,) = public_posts(world)
    screen = await ann.press("Daily Puzzle", on=post)
    assert screen.private
    assert "**Daily Puzzle** · 1 Jan 2026" in screen.text
    assert post.alt == re.sub(r", taps to [^.]*", "", screen.alt)


async def test_solving_it_keeps_a_streak_and_leaves_the_rating(ann, world):
    await ann.slash("freecell daily")
    await ann.win()
    await world.wait(DAY)
    await open_daily(ann)
    assert "2-day streak" in (await solve(ann)).text
    assert "2-day streak" in (await ann.slash("solitaire daily")).text
    assert "Daily Puzzle ✓" in (await ann.slash("solitaire play")).labels
    assert "Solved at the first try" in (await open_daily(ann)).text
    assert world.sql("SELECT rating, finished FROM puzzle_records") == [(100, 0)]


async def test_its_share_shows_the_tries_and_no_move_and_is_posted_once(ann, bob):
    await open_daily(ann)
    await miss(ann)
    await ann.press("Try again")
    solved = await solve(ann)
    post = await ann.press("Share")
    assert not post.private
    assert post.picture is None
    assert post.text.splitlines()[1:] == [
        "🟥🟩 **Ann** solved the puzzle in 2 tries",
        "🔥 1-day streak",
    ]
    assert "posted here already" in (await ann.press("Share", on=solved)).text
    own = await bob.press("Try today's", on=post)
    assert own.private
    assert (await shown(bob)).attempt.tries == 0


async def test_giving_up_asks_first_and_earns_no_streak(ann, world):
    await open_daily(ann)
    assert "does not keep your streak" in (await ann.press("Answer")).text
    await ann.press("Keep trying")
    assert (await shown(ann)).attempt.ending is None
    assert "Answer, move 1 of" in (await ann.press_all("Answer", "Give up")).text
    assert "Answer, move 1 of" in (await open_daily(ann)).text
    assert world.sql("SELECT * FROM solved_daily_puzzles") == []


async def test_one_opened_before_midnight_counts_for_two_hours_and_is_then_cleared(ann, bob, world):
    await open_daily(ann)
    too_late = await open_daily(bob)
    await world.wait(DAY + HOUR)
    assert "1-day streak" in (await solve(ann)).text
    await world.wait(2 * HOUR)
    assert "made way for a newer one" in (await bob.press("Answer", on=too_late)).text
    assert world.sql("SELECT day FROM solved_daily_puzzles") == [("2026-01-01",)]
    assert world.sql("SELECT day FROM puzzles") == []


async def test_it_gets_harder_as_the_week_goes_on(world, ann):
    await wait_until(world, "01-05 12:00")
    assert "grade 1 of 5" in (await open_daily(ann)).text
    await world.wait(DAY)
    assert "grade 2 of 5" in (await open_daily(ann)).text


async def test_home_leads_back_to_one_begun_before_midnight_and_on_to_todays(world, ann):
    await wait_until(world, "01-01 23:58")
    await open_daily(ann)
    await wait_until(world, "01-02 00:03")
    assert "1 Jan 2026" in (await open_daily(ann)).text
    assert "2 Jan 2026" in (await ann.press("Play today's")).text


async def test_erasing_gives_no_second_first_try(ann):
    await open_daily(ann)
    await ann.slash("solitaire forget")
    await ann.press("Erase everything")
    assert "You had your attempt" in (await open_daily(ann)).text


async def test_it_keeps_the_servers_streak_as_a_daily_won_with_help_does(world, ann):
    await announce(world.person("Mod", admin=True), channel=world.channel)
    await open_daily(ann)
    await solve(ann)
    assert "Server streak: 1 day" in await words(public_posts(world)[-1])
    await world.wait(DAY + 3 * HOUR)
    await win_daily(ann, rescues=1)
    text = await words(public_posts(world)[-1])
    assert "Server streak: 2 days" in text
    assert "With help: Ann" in text


async def test_it_earns_fewer_points_for_more_tries_and_the_post_groups_its_solvers(
    world, ann, bob
):
    await announce(world.person("Mod", admin=True), channel=world.channel)
    assert "**600 points** for this server's Daily Deal board" in (await solve_daily(ann)).text
    await solve_daily(bob, tries=2)
    for name, tries in (("Cy", 3), ("Di", 7)):
        await solve_daily(world.person(name), tries)
    await open_daily(ann)
    rows = ["🥇 Ann · 600", "🥈 Bob · 300", "🥉 Cy · 200", "4 Di · 86"]
    assert (await board(ann, "solitaire"), await board(ann, "spider")) == (rows, [])
    text = await words(public_posts(world)[0])
    assert "First try: Ann\n✌️ Second try: Bob\n💪 More tries: Cy and Di\n" in text


async def test_it_counts_in_each_server_where_it_is_opened(world, ann):
    assert "on no board here" in (await solve_daily(ann.in_dm())).text
    assert await board(ann, "solitaire") == []
    assert "for this server's" in (await open_daily(ann)).text
    assert await board(ann, "solitaire") == ["🥇 Ann · 600"]


async def test_a_void_takes_its_points_and_the_servers_streak_until_it_is_restored(world, ann):
    mod = world.person("Mod", admin=True)
    await announce(mod, channel=world.channel)
    solved, (post,) = await solve_daily(ann, tries=2), public_posts(world)
    listed, twin = [await mod.slash("solitaire-admin results", player=ann.user) for _ in "12"]
    assert "**300 points** · in 2 tries\n-# Daily Puzzle · 1 Jan 2026" in listed.text
    for page in (listed, twin):
        await mod.press("Void", on=page)
    assert "has voided this" in (await ann.press("Share", on=solved)).text
    assert "on no board here" in (await open_daily(ann)).text
    assert (await board(ann, "solitaire"), "Ann" in await words(post)) == ([], False)
    assert "streak" not in post.text
    assert (await mod.slash("solitaire-admin log")).text.count("300 points in Daily Puzzle") == 1
    await mod.press("Restore", on=listed)
    assert await board(ann, "solitaire") == ["🥇 Ann · 300"]


async def test_its_answer_is_open_to_all_once_ranking_has_closed(world, ann, bob):
    await announce(world.person("Mod", admin=True), channel=world.channel, hour=9)
    await open_daily(ann)
    puzzle, (post,) = (await shown(ann)).attempt.puzzle, public_posts(world)
    await wait_until(world, "01-02 01:00")
    page = await bob.press("Standings", on=post)
    assert "Yesterday's answer" in set(page.labels) - set(page.enabled)
    await bob.press("Yesterday")
    assert "opens when ranking closes" in (await bob.press("Puzzle's answer")).text
    await wait_until(world, "01-02 02:01")
    await bob.press("Standings", on=post)
    first = await bob.press("Yesterday's answer")
    assert first.private
    assert (
        f"move 1 of {len(puzzle.answer)}: {name_move(puzzle.table, puzzle.answer[0])}" in first.text
    )
    assert "move 2 of" in (await bob.press("Next move")).text
    assert "Fri 2 Jan" in post.text
