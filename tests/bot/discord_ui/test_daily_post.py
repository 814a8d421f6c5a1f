import re
from datetime import date

import pytest

from bot.actions.action import write_action
from bot.actions.daily import ShowPastDay
from bot.actions.deals import OpenHome
from bot.actions.puzzles import ShowDailyAnswer
from bot.actions.settings import RemindMe
from engine.notation import write_moves
from engine.scoring.progress import progress_of
from tests.support.daily_posts import announce, public_posts, words
from tests.support.endings import DAY, HOUR, finish, plant_ending, wait_until, win_daily
from tests.support.puzzles import solve_daily
from tests.support.world import walk


@pytest.fixture
async def mod(world):
    await wait_until(world, "01-01 10:00")
    return world.person("Mod", admin=True)


@pytest.fixture
async def post(world, mod):
    await announce(mod, channel=world.channel, hour=9)
    (post,) = public_posts(world)
    return post


async def test_the_post_follows_who_is_playing_and_who_has_finished(world, post, ann, bob):
    assert "Daily solitaire · Thu 1 Jan\nDaily Puzzle\nWho will be first?" in await words(post)
    assert (await ann.press("Play Klondike", on=post)).private
    await bob.press("Play Klondike", on=post)
    assert "Klondike\n-# Playing: Bob and Ann" in await words(post)

    await finish(ann, "klondike")
    plant_ending(bob, "klondike", moves=5)
    await bob.slash("klondike daily")
    await bob.press_all("Menu", "Resign", "Resign")
    text = await words(post)
    assert "🔥 Server streak: 1 day\n" in text
    assert "\n-# Part of the way: Bob (0%)\n" in text
    assert "Klondike 🥇 Ann (" in text
    for absent in ("Playing", "Spider", "FreeCell", "Nobody", "Yesterday"):
        assert absent not in text
    assert len(public_posts(world)) == 1


async def play_part(person, moves):
    """Follow the solution of the FreeCell daily for some moves. Returns how far that came."""
    await person.slash("freecell daily")
    line = (await person.saved()).advice.line
    await person.slash("freecell move", moves=write_moves(line[:moves]))
    return progress_of((await person.saved()).game)


async def test_a_lost_daily_shows_the_furthest_that_it_came_and_the_furthest_is_first(
    world, post, ann, bob
):
    far, near = await play_part(ann, 25), await play_part(bob, 8)
    assert far > near > 0
    assert "%" not in await words(post)
    await ann.press_all("Menu", "Restart")
    for person in (ann, bob):
        await person.slash("freecell daily")
        await person.press_all("Menu", "Resign", "Resign")
    assert f"FreeCell\n-# Part of the way: Ann ({far}%) and Bob ({near}%)\n" in await words(post)
    assert f" {far}%" in (await ann.press("Share")).text


@pytest.mark.parametrize("tally", [{}, {"hints": 4}], ids=["alone", "with help"])
async def test_a_daily_that_is_won_too_late_stays_as_far_as_it_had_come(world, post, ann, tally):
    far = await play_part(ann, 25)
    await wait_until(world, "01-02 12:00")
    await finish(ann, "freecell", **tally)
    world.sql("UPDATE posts SET version = version + 1")
    assert f"FreeCell\n-# Part of the way: Ann ({far}%)\n" in await words(post)


async def test_a_daily_from_before_progress_was_stored_shows_no_figure(world, post, ann):
    await ann.slash("freecell daily")
    world.sql("UPDATE games SET progress = NULL")
    await play_part(ann, 25)
    await ann.press_all("Menu", "Resign", "Resign")
    assert "-# Part of the way: Ann\n" in await words(post)


async def test_a_winner_below_the_podium_is_not_listed_with_those_who_lost(world, post):
    for name, seconds in [("Ann", 100), ("Bob", 200), ("Cy", 300), ("Di", 400)]:
        await win_daily(world.person(name), seconds=seconds)
    assert "🥉 Cy (5:00)\n-# Also won: Di\n" in await words(post)


async def test_the_post_has_five_buttons_and_the_rest_are_one_press_away(world, post, ann):
    deals = ["Play Spider", "Play Klondike", "Play FreeCell"]
    assert post.rows == [["Daily Puzzle"], [*deals, "Standings"]]
    page = await ann.press("Standings", on=post)
    assert {"Yesterday", "Yesterday's answer", "Remind me", "Home"} <= set(page.labels)
    await win_daily(ann)
    await wait_until(world, "01-02 12:00")
    assert post.rows == [["Daily Puzzle"], [*deals, "Results"]]
    results = await ann.press("Results", on=post)
    assert results.rows == [["Winner's replay"], ["Puzzle's answer", "Today's deals"]]


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (ShowDailyAnswer(date(2026, 1, 1), 0), "Answer, move 1"),
        (ShowPastDay(date(2026, 1, 1)), "Daily Deal · 1 Jan 2026"),
        (RemindMe(), "Reminders are on"),
        (OpenHome(), "More ways to play"),
    ],
)
async def test_a_retired_button_on_an_old_post_still_answers_in_private(
    world, post, ann, action, expected
):
    await wait_until(world, "01-02 12:00")
    stored = world.env.backend.get_message(post.channel_id, post.id)
    button = next(part for part in walk(stored.components) if part.get("label") == "Results")
    button["custom_id"] = write_action(action)
    answer = await ann.press("Results", on=post)
    assert (answer.private, expected in answer.text) == (True, True)


async def test_everyone_who_finished_a_week_level_is_its_champion(world, mod):
    await wait_until(world, "01-04 10:00")
    for name in "ABCDEFG":
        await solve_daily(person := world.person(name))
        if name == "A":
            await person.switch("Name in the daily post")
    await wait_until(world, "01-05 10:00")
    await announce(mod, channel=world.channel, hour=9)
    (line,) = re.findall("👑 (.*)", await words(public_posts(world)[0]))
    assert line == "Last week's champions: B, C, D, E, F and 2 others, with 600 points"


async def test_the_newest_post_turns_with_the_day_and_ends_as_its_own_results(
    world, post, ann, bob
):
    await win_daily(ann, seconds=300)
    await wait_until(world, "01-01 23:00")
    await bob.press("Play Klondike", on=post)
    await wait_until(world, "01-02 00:01")
    text = await words(post)
    assert "Fri 2 Jan" in text
    assert "🔥 Server streak: 1 day. The puzzle or a win keeps the streak going." in text
    assert "Yesterday so far: Klondike 🥇 Ann\n" in text

    await world.restart()
    await finish(bob, "klondike")
    await ann.press("Play FreeCell", on=post)
    await wait_until(world, "01-02 02:01")
    text = await words(post)
    assert "FreeCell\n-# Playing: Ann\n-# Yesterday: Klondike 🥇 Ann\n" in text

    await wait_until(world, "01-02 09:01")
    _, newer = public_posts(world)
    assert await words(newer) == text
    final = await words(post)
    assert "🔥 Server streak: 1 day\n" in final
    assert "Klondike 🥇 Ann (5:00) 🥈 Bob (1:01:" in final
    assert ("This day is over" in final, post.picture) == (True, None)
    await finish(ann, "freecell")
    assert "Server streak: 2 days" in await words(newer)
    assert await words(post) == final


async def test_a_post_that_is_replaced_while_its_day_is_ranked_takes_the_last_wins(
    world, mod, ann, bob
):
    await announce(mod, channel=world.channel, hour=0)
    (post,) = public_posts(world)
    for person in (ann, bob):
        await person.press("Play Klondike", on=post)
    await wait_until(world, "01-02 01:00")
    await finish(ann, "klondike")
    assert "-# Playing: Bob\n-# Those who have begun can finish" in await words(post)
    await wait_until(world, "01-02 02:01")
    assert "-# Part of the way: Bob (0%)\n-# This day is over" in await words(post)


async def test_monday_names_last_weeks_champion_once_sunday_has_closed(world, mod, ann, bob):
    await wait_until(world, "01-04 10:00")
    await win_daily(ann, seconds=600)
    await win_daily(bob, seconds=1200)
    await announce(mod, channel=world.channel, hour=9)
    (sunday,) = public_posts(world)
    await wait_until(world, "01-05 01:00")
    assert "champion" not in await words(sunday)
    await wait_until(world, "01-05 09:01")
    _, monday = public_posts(world)
    assert "👑 Last week's champion: Ann, with 1,000 points" in await words(monday)
    await world.wait(DAY)
    assert ["champion" in post.text for post in public_posts(world)] == [False, True, False]


async def test_an_idle_server_is_left_alone_until_someone_plays(world, post, ann):
    await wait_until(world, "01-04 12:00")
    assert len(public_posts(world)) == 2
    await ann.slash("solitaire help")
    await world.wait(HOUR)
    assert len(public_posts(world)) == 2
    await ann.press("Play Spider", on=post)
    await world.wait(1)
    assert "Playing: Ann" in public_posts(world)[2].text

    await wait_until(world, "01-08 03:00")
    assert len(public_posts(world)) == 5
    await ann.slash("spider move", moves="deal")
    await wait_until(world, "01-08 08:59")
    assert len(public_posts(world)) == 5
    await wait_until(world, "01-08 09:01")
    assert len(public_posts(world)) == 6


async def test_the_daily_puzzle_wakes_an_idle_server_too(world, post, ann):
    await wait_until(world, "01-03 12:00")
    await ann.press("Daily Puzzle", on=post)
    await world.wait(1)
    assert len(public_posts(world)) == 3


async def test_a_player_can_keep_their_name_out(world, post, ann, bob):
    await win_daily(ann, seconds=300)
    await ann.slash("spider daily")
    await bob.slash("spider daily")
    await ann.slash("freecell daily")
    assert "Ann" in await words(post)
    await ann.switch("Name in the daily post")
    text = await words(post)
    assert "Ann" not in text
    for line in ("Playing: Bob and 1 other", "🥇 *A player* (5:00)", "Playing: 1 player"):
        assert line in text


async def test_even_a_final_post_follows_a_void_a_bar_and_an_erasure(world, mod, post, ann, bob):
    await win_daily(ann, seconds=300)
    await win_daily(bob)
    await wait_until(world, "01-02 12:00")
    await mod.slash("solitaire-admin results", player=ann.user)
    await mod.press("Void")
    assert "🥇 Bob (10:00)" in await words(post)
    assert "Ann" not in post.text
    await mod.press("Restore")
    assert "🥇 Ann" in await words(post)
    await mod.slash("solitaire-admin bar", player=ann.user)
    assert "Ann" not in await words(post)
    await bob.slash("solitaire forget")
    await bob.press("Erase everything")
    await world.wait(12)
    for each in public_posts(world):
        assert "Bob" not in each.text
        assert "streak" not in each.text


async def test_a_member_who_has_left_is_not_on_the_next_post(world, post, ann, bob):
    await win_daily(ann, seconds=300)
    await win_daily(bob)
    world.guilds[world.channel.id].remove_member(ann.user)
    await wait_until(world, "01-02 09:01")
    assert "Yesterday: Klondike 🥇 Bob\n" in await words(public_posts(world)[1])


async def test_where_the_bot_may_not_edit_a_press_refreshes_the_post(world, post, ann, bob):
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001, times=None)
    await ann.slash("spider daily")
    assert "Ann" not in await words(post)
    assert (await bob.press("Play Spider", on=post)).picture
    assert "Playing: Bob and Ann" in await words(post)


async def test_a_crowd_with_hostile_names_fits_the_post_and_pings_nobody(world, mod):
    await wait_until(world, "01-04 23:00")
    name = "<@1>" + "<" * 28
    person = world.person(name)
    for day in range(2):
        for solitaire in ("spider", "klondike", "freecell"):
            await win_daily(person, solitaire, seconds=10)
        await solve_daily(person)
        await world.wait(4 * HOUR * (1 - day))
    multiply(world, person, 200)
    await announce(mod, channel=world.channel)
    (post,) = public_posts(world)
    assert post.text.count("Also won") == post.text.count("Playing") == 3
    assert "and 95 others" in post.text
    assert "More tries" in post.text
    assert "and 96 others, with" in post.text
    for doing in ("Part of the way", "With help"):
        assert post.text.count(doing) == 3
    assert "<@" not in post.text
    assert len(post.markdown.encode("utf-16-le")) // 2 < 4000


def multiply(world, person, times):
    """Copy a player's dailies to many others, of whom only every second one has won."""
    numbers = f"(SELECT key + 1 AS n FROM json_each('{[0] * times}'))"
    changes = {"id": "id + n * 100", "game": "game + n * 100", "player": "n"}
    not_won = {
        "outcome": "iif(n % 2, outcome, iif(n <= 100, NULL, 'resigned'))",
        **dict.fromkeys(("helped", "practice"), "n % 2 = 0 AND n > 150"),
        "progress": "iif(n > 150, NULL, 99)",
    }
    for table, where, own in [
        ("players", f"id = {person.id}", {"id": "n"}),
        ("members", f"player = {person.id}", {}),
        ("games", "TRUE", not_won),
        ("openings", "TRUE", {}),
        ("entries", "n % 2", {}),
        ("puzzle_entries", "TRUE", {"tries": "1 + n % 3"}),
        ("totals", "n % 2", {}),
    ]:
        columns = [row[1] for row in world.sql(f"PRAGMA table_info({table})")]
        values = ", ".join((changes | own).get(column, column) for column in columns)
        world.sql(f"INSERT INTO {table} SELECT {values} FROM {table}, {numbers} WHERE {where}")
    world.sql("UPDATE members SET checked_at = 1e10")
