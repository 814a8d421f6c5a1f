import re

import pytest

from tests.support.endings import DAY, board, deal, finish, wait_until, win, without_upkeep


async def test_a_board_sums_the_best_three_wins_of_each_day(world, ann, bob):
    for seconds in (600, 1800, 150, 2400):
        await win(ann, seconds=seconds)
    await win(bob, "klondike-3")
    assert await board(bob) == ["🥇 Ann · 3,025", "🥈 Bob · 1,600"]
    await world.wait(DAY)
    await world.restart()
    await win(bob, "klondike-3")
    await win(bob, "freecell")
    assert await board(bob) == ["🥇 Bob · 3,200", "🥈 Ann · 3,025"]
    assert await board(bob, "freecell") == ["🥇 Bob · 1,200"]
    assert await board(bob, "spider") == await board(bob, "solitaire") == []


async def test_a_week_starts_on_monday_and_a_month_on_the_first(world, ann):
    async def totals():
        return [await board(ann, period=period) for period in ("week", "month", "all")]

    await without_upkeep(world)
    await wait_until(world, "01-25 23:59")
    await win(ann)
    await wait_until(world, "01-26 00:00")
    assert await totals() == [[], ["🥇 Ann · 1,000"], ["🥇 Ann · 1,000"]]
    await win(ann, "klondike-3")
    await wait_until(world, "02-01 00:00")
    assert await totals() == [["🥇 Ann · 1,600"], [], ["🥇 Ann · 2,600"]]


async def test_a_win_counts_where_it_was_dealt(world, ann):
    elsewhere = world.person("Ann", world.server("Chess club"), ann.user)
    await deal(ann, "klondike-1")
    await finish(elsewhere, "klondike", seconds=600)
    await deal(ann.in_dm(), "klondike-3")
    await finish(elsewhere, "klondike", seconds=600)
    assert await board(ann) == ["🥇 Ann · 1,000"]
    assert await board(elsewhere) == []


async def test_a_dm_shows_personal_bests_from_everywhere(ann, bob):
    alone = ann.in_dm()
    assert "will be listed here" in (await alone.slash("klondike leaderboard")).text
    await win(ann)
    await win(alone, "klondike-3")
    await win(ann, "klondike-3", rescues=1)
    await win(bob)
    assert await board(alone) == ["🥇 1,600 · 10:00 · 150 moves", "🥈 1,000 · 10:00 · 150 moves"]
    assert "Your bests: Spider" in (await alone.choose("Spider")).text


async def test_a_long_board_is_paged_with_ties_level_and_the_askers_rank_on_every_page(world, ann):
    await win(ann)
    ((guild,),) = world.sql("SELECT id FROM servers")
    for player, points in enumerate(
        [*range(2008, 2000, -1), *[1500] * 4, *range(1100, 1110), 5], 1
    ):
        world.sql("INSERT INTO players (id, name) VALUES (?, ?)", player, f"P{player}")
        world.sql("INSERT INTO totals VALUES (?, ?, 'klondike', 'all', ?)", player, guild, points)

    def places():
        assert "You are **23rd** of 24, with 1,000 points." in ann.screen.text
        return [int(place) for place in re.findall(r"^`(\d+)`", ann.screen.text, re.MULTILINE)]

    await ann.slash("klondike leaderboard")
    await ann.press("All time")
    assert places() == [4, 5, 6, 7, 8, 9, 9]
    assert "Previous" not in ann.screen.enabled
    await ann.press("Next")
    assert places() == [9, 9, *range(13, 21)]
    await ann.press("My rank")
    assert places() == [21, 22, 23, 24]
    assert "**Ann** · 1,000 ← you" in ann.screen.text
    assert not {"Next", "My rank"} & set(ann.screen.enabled)
    world.sql("UPDATE totals SET points = 1000")
    await ann.press_all("All time", "My rank")
    assert "🥇 **Ann** · 1,000 ← you" in ann.screen.text
    assert "Page 3 of 3" in ann.screen.text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**@everyone**", "\\*\\*@\u200beveryone\\*\\*"),
        ("<@1> [x](a.b)", "\\<\u200b@\u200b1\\> \\[x\\](a.\u200bb)"),
        ("蜘蛛 Παύλος", "蜘蛛 Παύλος"),
        ("عنكبوت", "\u2068عنكبوت\u2069"),
    ],
)
async def test_a_name_stays_text(world, name, shown):
    person = world.person(name)
    await win(person)
    for command in ("klondike leaderboard", "klondike stats"):
        assert f"**{shown}**" in (await person.slash(command)).markdown
