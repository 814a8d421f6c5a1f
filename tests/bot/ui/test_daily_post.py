import pytest

from tests.support.daily_posts import announce, public_posts, words
from tests.support.endings import DAY, HOUR, finish, plant_ending, wait_until, win_daily
from tests.support.puzzles import solve_daily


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
    assert "Daily Puzzle · Thu 1 Jan\nWho will be first?" in await words(post)
    assert (await ann.press("Play Klondike", on=post)).private
    await bob.press("Play Klondike", on=post)
    assert "Klondike\n-# Playing: Bob and Ann" in await words(post)

    await finish(ann, "klondike")
    plant_ending(bob, "klondike", moves=5)
    await bob.slash("klondike daily")
    await bob.press_all("Menu", "Resign", "Resign")
    text = await words(post)
    assert "🔥 Server streak: 1 day\n" in text
    assert "\n-# Also finished: Bob\n" in text
    assert "Klondike 🥇 Ann (" in text
    for absent in ("Playing", "Spider", "FreeCell", "Nobody", "Yesterday"):
        assert absent not in text
    assert len(public_posts(world)) == 1


async def test_the_newest_post_turns_with_the_day_and_ends_as_its_own_results(
    world, post, ann, bob
):
    await win_daily(ann, seconds=300)
    await wait_until(world, "01-01 23:00")
    await bob.press("Play Klondike", on=post)
    await wait_until(world, "01-02 00:01")
    text = await words(post)
    assert "Fri 2 Jan" in text
    assert "🔥 Server streak: 1 day. The puzzle or a win keeps it going." in text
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
    assert "-# Also played: Bob\n-# This day is over" in await words(post)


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
    assert post.text.count("Also finished") == post.text.count("Playing") == 3
    assert "and 98 others" in post.text
    assert "More tries" in post.text
    assert "champions" in post.text
    assert "<@" not in post.text
    assert len(post.markdown.encode("utf-16-le")) // 2 < 4000


def multiply(world, person, times):
    """Copy a player's dailies to many others, of whom every second one is still playing."""
    numbers = f"(SELECT key + 1 AS n FROM json_each('{[0] * times}'))"
    changes = {"id": "id + n * 100", "game": "game + n * 100", "player": "n"}
    for table, where, own in [
        ("players", f"id = {person.id}", {"id": "n"}),
        ("members", f"player = {person.id}", {}),
        ("games", "TRUE", {"outcome": "iif(n % 2, outcome, NULL)"}),
        ("openings", "TRUE", {}),
        ("entries", "n % 2", {}),
        ("puzzle_entries", "TRUE", {"tries": "1 + n % 3"}),
        ("totals", "n % 2", {}),
    ]:
        columns = [row[1] for row in world.sql(f"PRAGMA table_info({table})")]
        values = ", ".join((changes | own).get(column, column) for column in columns)
        world.sql(f"INSERT INTO {table} SELECT {values} FROM {table}, {numbers} WHERE {where}")
    world.sql("UPDATE members SET checked_at = 1e10")
