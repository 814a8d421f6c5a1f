import asyncio
from dataclasses import replace
from datetime import date
from random import Random

from bot.model.days import opens
from bot.usecases import daily
from bot.usecases.services import Player
from tests.support.daily_posts import announce, public_posts, words
from tests.support.endings import DAY, HOUR, wait_until, win_daily
from tests.support.puzzles import miss, shown, solve
from tests.support.world import start_bot


async def open_daily(person):
    home = await person.slash("solitaire play")
    return await person.press(next(each for each in home.labels if each.startswith("Daily Puzzle")))


async def test_everyone_gets_the_same_puzzle_from_any_process(ann, world):
    other = await start_bot(world.path, Random("another process"))
    one, two = (
        replace(services, clock=lambda: opens(date(2026, 1, 1)))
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


async def test_the_daily_post_opens_it_in_private(ann, world):
    await wait_until(world, "01-01 10:00")
    await announce(world.person("Mod", admin=True), channel=world.channel, hour=9)
    (post,) = public_posts(world)
    screen = await ann.press("Daily Puzzle", on=post)
    assert screen.private
    assert "**Daily Puzzle** · 1 Jan 2026" in screen.text
    assert post.picture is None


async def test_solving_it_keeps_a_streak_and_leaves_the_level(ann, world):
    await ann.slash("freecell daily")
    await ann.win()
    await world.wait(DAY)
    await open_daily(ann)
    assert "2-day streak" in (await solve(ann)).text
    assert "2-day streak" in (await ann.slash("solitaire daily")).text
    assert "Daily Puzzle ✓" in (await ann.slash("solitaire play")).labels
    assert "Solved at the first try" in (await open_daily(ann)).text
    assert world.sql("SELECT stars, finished FROM puzzle_records") == [(0, 0)]


async def test_its_share_shows_the_tries_and_no_move_and_is_posted_once(ann, bob):
    await open_daily(ann)
    await miss(ann)
    await ann.press("Try again")
    solved = await solve(ann)
    post = await ann.press("Share")
    assert not post.private
    assert post.picture is None
    assert post.text.splitlines()[1:] == ["🟥🟩 **Ann** solved it in 2 tries", "🔥 1-day streak"]
    assert "posted here already" in (await ann.press("Share", on=solved)).text
    own = await bob.press("Try today's", on=post)
    assert own.private
    assert (await shown(bob)).attempt.tries == 0


async def test_giving_up_asks_first_and_earns_no_streak(ann, world):
    await open_daily(ann)
    assert "not count towards your streak" in (await ann.press("Answer")).text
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
    assert world.sql("SELECT day FROM puzzles UNION ALL SELECT day FROM daily_puzzles") == []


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
