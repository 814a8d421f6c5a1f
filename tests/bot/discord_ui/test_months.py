"""Months that end: past boards and the honours."""

import pytest

from tests.support.daily_posts import announce, public_posts, role_manager
from tests.support.endings import (
    DAY,
    MINUTE,
    finish,
    lose,
    wait_until,
    win,
    win_daily,
    without_upkeep,
)
from tests.support.puzzles import solve, solve_daily

pytestmark = pytest.mark.slow


@pytest.fixture
async def guild(world):
    await wait_until(world, "01-31 10:00")
    return world.guilds[world.channel.id]


@pytest.fixture
def mod(world, guild):
    return role_manager(world, guild)


def honours_in(world):
    return [post for post in public_posts(world) if "Honours" in post.text]


def plant_puzzles(world, person, tries):
    """On the first days of January."""
    guild = world.guilds[world.channel.id].id
    for number, each in enumerate(tries, 1):
        row = guild, f"2026-01-{number:02}", person.id
        world.sql("INSERT INTO openings VALUES (?, ?, ?, 'puzzle', NULL)", *row)
        if each:
            world.sql("INSERT INTO puzzle_entries VALUES (?, ?, ?, ?, 1, 0)", *row, each)


async def test_earlier_reaches_past_weeks_and_months_and_later_comes_back(world, ann, bob):
    await without_upkeep(world)
    await win(ann)
    await wait_until(world, "02-03 12:00")
    await win(bob)
    assert "Later" not in (await bob.slash("klondike leaderboard", period="month")).enabled
    january = await bob.press("Earlier")
    assert "Klondike · January 2026\n🥇 **Ann** · 1,000\nYou are not on" in january.text
    assert "Earlier" not in january.enabled
    assert "Spider · January 2026" in (await bob.choose("Spider")).text
    await bob.choose("Klondike")
    assert "Klondike · January 2026\n🥇 **Ann**" in (await bob.press("Share")).text
    assert "this month\n🥇 **Bob**" in (await bob.press("Later", on=january)).text
    assert "week of 26 Jan 2026\nNobody" in (await bob.press_all("Week", "Earlier")).text
    assert "week of 29 Dec 2025\n🥇 **Ann**" in (await bob.press_all(*["Earlier"] * 4)).text
    assert "Earlier" not in (await bob.press("All time")).labels
    alone = ann.in_dm()
    assert "1,000" not in (await alone.slash("klondike leaderboard", period="month")).text
    assert "January 2026\n🥇 **1,000**" in (await alone.press("Earlier")).text


async def test_the_honours_come_once_when_the_months_ranking_has_closed(world, mod, ann, bob):
    await announce(mod, channel=world.channel)
    cy, di, ed = map(world.person, ("Cy", "Di", "Ed"))
    for person, solitaire, seconds in [
        (ann, "klondike", 300),
        (ann, "spider", 900),
        (bob, "klondike", 200),
        (cy, "klondike", 400),
        (di, "klondike", 500),
    ]:
        await win_daily(person, solitaire, seconds)
    plant_puzzles(world, ann, [1, 1, 1, 1, None, None])
    plant_puzzles(world, di, [1, 1, 1])
    await ed.slash("klondike new")
    plant_puzzles(world, ed, [2, None, None, None, 3])
    plant_puzzles(world, cy, [1, 1, 2, 1, 1])
    await wait_until(world, "02-01 01:59")
    assert honours_in(world) == []
    await world.wait(2 * MINUTE)
    await announce(mod, channel=world.guilds[world.channel.id].create_text_channel("other"))
    await world.restart()
    await world.wait(MINUTE)
    (post,) = honours_in(world)
    assert world.sql("SELECT count(*) FROM posts WHERE kind = 'honours'") == [(1,)]
    assert post.alt == (
        "Champion: Ann, 2,983 points. Most first places: Bob, first in 1 deal. "
        "Best puzzler: Cy, 4 puzzles at the first try. Giant-killer: Ed, beat the champion once. "
        "Regular: Di, won on 4 days."
    )
    page = await cy.press("The month's board", on=post)
    assert (page.private, "Daily Deal · January 2026\n🥇 **Ann**" in page.text) == (True, True)
    assert "Honours of January 2026" in post.text


async def test_an_idle_month_and_a_server_with_no_daily_post_get_none(world, mod, ann):
    await announce(mod, channel=world.channel)
    await lose(ann)
    elsewhere = world.server("Elsewhere")
    await win_daily(world.person("Bob", elsewhere))
    await world.wait(DAY)
    assert world.sql("SELECT * FROM posts WHERE kind = 'honours'") == []


async def test_a_month_without_a_daily_win_has_a_regular_whatever_they_won(world, ann, bob):
    cy, di = world.person("Cy"), world.person("Di")
    await wait_until(world, "01-30 10:00")
    await announce(world.person("Mod", admin=True), channel=world.channel)
    for day in range(2):
        await win(ann, "spider-1")
        await win(bob, "spider-1", hints=4)
        await cy.slash("spider puzzle")
        await solve(cy)
        await win(di.in_dm() if day else di)
        await win(di.in_dm() if day else di, hints=4)
        await world.wait(DAY)
    (post,) = honours_in(world)
    assert "Regular: **Ann**, **Bob** and **Cy**, won on 2 days." in post.text
    assert post.enabled == ["Today's deals"]


async def test_dailies_that_are_left_and_won_later_fill_in_no_day_for_a_regular(world, ann, bob):
    await wait_until(world, "01-29 10:00")
    await announce(world.person("Mod", admin=True), channel=world.channel)
    for solitaire in ("klondike", "freecell"):
        await bob.slash(f"{solitaire} daily")
        await world.wait(DAY)
    await win(ann)
    for solitaire in ("klondike", "freecell"):
        await finish(bob, solitaire)
    await world.wait(DAY)
    assert honours_in(world)[0].alt == "Regular: Ann and Bob, won on 1 day."


async def test_twelve_who_finish_level_are_all_champions_and_all_named(world, mod):
    await announce(mod, channel=world.channel)
    names = "ABCDEFGHIJKL"
    for name in names:
        await solve_daily(world.person(name))
    await world.wait(DAY)
    (post,) = honours_in(world)
    assert post.alt == "Champion: A, B, C, D, E, F, G, H, I, J, K and L, 600 points."
    named = "SELECT count(*) FROM named JOIN posts ON id = post WHERE kind = 'honours'"
    assert world.sql(named) == [(12,)]


async def test_a_name_that_the_font_lacks_is_given_below_the_picture(world, mod):
    await announce(mod, channel=world.channel)
    await solve_daily(world.person("花子"))
    await world.wait(DAY)
    assert "Player A is **花子**" in honours_in(world)[0].text
