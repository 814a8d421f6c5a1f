"""The line of news in the daily post."""

import re

import pytest

from tests.support.daily_posts import announce, public_posts, words
from tests.support.endings import DAY, finish, wait_until, win, win_daily
from tests.support.puzzles import solve_daily


@pytest.fixture(autouse=True)
async def mod(world):
    await wait_until(world, "01-01 10:00")
    mod = world.person("Mod", admin=True)
    await announce(mod, channel=world.channel)
    return mod


async def news(world):
    return "".join(re.findall("📰 (.*)", await words(public_posts(world)[-1])))


async def tomorrows(world):
    await world.wait(DAY)
    return await news(world)


async def test_each_day_tells_of_whoever_has_waited_longest(world, ann, bob):
    assert await news(world) == ""
    await win(ann, seconds=600)
    assert await news(world) == "Ann had a first win at Klondike (draw 1) on 1 January."
    await win(ann, seconds=500)
    await solve_daily(bob)
    assert "Ann" in await news(world)
    assert await tomorrows(world) == "Bob solved a first Daily Puzzle on 1 January."
    await solve_daily(bob)
    await win(ann, seconds=400)
    assert (
        await tomorrows(world)
        == "Ann set a personal best of 6:40 at Klondike (draw 1) on 2 January."
    )
    await win(ann, seconds=100)
    await solve_daily(bob)
    assert await tomorrows(world) == "Bob reached a 3-day streak on 3 January."
    await solve_daily(bob)
    await win(ann, seconds=90)
    assert await tomorrows(world) == "Ann earned the badge Hot Hand on 4 January."


async def test_news_that_is_older_than_yesterday_is_never_told(world, ann, bob):
    for person in (ann, bob, world.person("Cy")):
        await win(person)
    assert await tomorrows(world) == "Cy had a first win at Klondike (draw 1) on 1 January."
    await ann.slash("klondike daily")
    assert await tomorrows(world) == ""
    assert ["📰" in post.text for post in public_posts(world)] == [True, True, False]


async def test_a_win_that_is_slower_or_is_practice_is_no_news(world, ann):
    await win(ann, seconds=600)
    await win(ann, seconds=700)
    await win(ann, "freecell", rescues=1)
    assert await tomorrows(world) == ""


async def test_news_is_not_told_of_a_void_win_or_where_it_was_not_won(world, mod, ann, bob):
    await win(ann.in_dm())
    await win_daily(bob)
    assert "Bob" in await news(world)
    await mod.slash("solitaire-admin results", player=bob.user)
    await mod.press("Void")
    assert (await news(world), await tomorrows(world)) == ("", "")


async def test_news_does_not_unseal_a_duel(world, ann, bob):
    await ann.press("Join", on=await ann.slash("klondike race", opponent=bob.user))
    await finish(ann, "klondike")
    assert await news(world) == ""
