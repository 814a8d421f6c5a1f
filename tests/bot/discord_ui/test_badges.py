import re

import pytest

from bot.render.medals import KEYS
from engine.scoring.badges import BADGES
from tests.support.endings import DAY, deal, finish, lose, win, win_daily, without_upkeep


@pytest.fixture
async def ann(ann):
    await ann.switch("Text table")
    return ann


def new(screen):
    return re.findall(r"Badge earned: \*\*(.+?)\*\*", screen.text)


def test_every_badge_has_its_art():
    assert tuple(badge.key for badge in BADGES) == KEYS


async def test_each_badge_of_skill_comes_once_with_the_win_that_earns_it(ann):
    for key, figures, badges in [
        ("klondike-1", {"undos": 1, "seconds": 241, "moves": 101}, ["First Win"]),
        ("klondike-1", {}, ["No Regrets"]),
        ("klondike-1", {"seconds": 240}, ["Swift"]),
        ("klondike-1", {"moves": 100}, ["Short Game"]),
        ("klondike-3", {}, ["Draw Three"]),
        ("klondike-1", {}, ["Hot Hand"]),
        ("spider-2", {}, ["Two Suits"]),
        ("freecell", {}, ["Cell Mate", "All-Rounder"]),
        ("spider-4", {}, ["Four Suits"]),
    ]:
        assert new(await win(ann, key, **figures)) == badges
    assert "Badges · 10 of 15" in (await ann.slash("solitaire badges")).text


async def test_practice_wins_earn_no_badge_of_skill(ann):
    assert new(await win(ann, "freecell", seconds=9, moves=9, hints=4)) == ["First Win"]
    assert new(await finish(ann, await deal(ann, "klondike-3", deal=7), moves=9)) == []


@pytest.mark.slow
async def test_dailies_earn_their_badges_day_by_day(world, ann):
    await without_upkeep(world)
    earned = {}
    for day in range(1, 31):
        earned[day] = new(await win_daily(ann, "freecell", hints=4))
        await world.wait(DAY - 600)
    assert {day: badges for day, badges in earned.items() if badges} == {
        1: ["First Win", "Daybreak"],
        7: ["Full Week"],
        30: ["Full Moon"],
    }
    games = ("freecell", "klondike", "spider")
    assert [new(await win_daily(ann, game, hints=4)) for game in games] == [[], [], ["Triple"]]


async def test_the_hundredth_win_for_points_makes_a_centurion(world, ann):
    await win(ann)
    world.sql("UPDATE records SET paid_wins = 98")
    assert new(await finish(ann, await deal(ann, "klondike-1", deal=7))) == []
    assert new(await win(ann, hints=4)) == new(await win(ann)) == []
    assert new(await win(ann)) == ["Centurion"]


async def test_badges_are_drawn_when_earned_and_listed_with_progress(bob):
    won = await win(bob)
    assert [file.filename for file in won.message.attachments] == ["table.png", "earned.png"]
    await win(bob)
    await lose(bob)
    listed = await bob.slash("solitaire badges")
    assert listed.alt == "Badges · 2 of 15. Earned: First Win, No Regrets."
    assert "Hot Hand" in listed.text
    assert "First Win" not in listed.text
    await bob.switch("Text table")
    listed = await bob.slash("solitaire badges")
    for line in ("✅ **First Win**", "`0/5` **Hot Hand**", "`1/3` **All-Rounder**", "`2/100`"):
        assert line in listed.text
