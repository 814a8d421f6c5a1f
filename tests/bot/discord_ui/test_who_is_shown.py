"""Every public post, with a player whom its server is no longer to see."""

import pytest

from bot.model.subjects import POST_KINDS
from tests.support.daily_posts import announce, public_posts
from tests.support.endings import HOUR, MINUTE, finish, wait_until, win, win_daily
from tests.support.puzzles import solve_daily
from tests.support.world import GALLERY

NAME, CAUGHT_UP = "Zelda", 20


async def table(zelda, bob):
    post = await bob.slash("klondike together")
    await zelda.press("Draw", on=post)
    return post


async def own_table(zelda, bob):
    return await zelda.slash("klondike new", public=True)


async def moved_table(zelda, bob):
    post = await table(zelda, bob)
    await bob.slash("klondike together")
    return post


async def race(zelda, bob):
    post = await zelda.slash("klondike race", minutes=5)
    for person in (zelda, bob):
        await person.press("Join", on=post)
        await finish(person, "klondike", entered=1 if person is zelda else 99)
    return post


async def race_winner(zelda, bob):
    await race(zelda, bob)
    await bob.world.wait(6 * MINUTE)
    return public_posts(bob.world)[-1]


async def replay(zelda, bob):
    await win(zelda)
    zelda.world.sql("DELETE FROM turns")
    return await zelda.press_all("Replay", "Share to channel")


async def daily_result(zelda, bob):
    await win_daily(zelda)
    return await zelda.press("Share")


async def daily_post(zelda, bob):
    await announce(bob.world.person("Di", admin=True), channel=bob.channel)
    await win_daily(zelda)
    return public_posts(bob.world)[0]


async def honours(zelda, bob):
    await wait_until(bob.world, "01-31 12:00")
    await daily_post(zelda, bob)
    await bob.world.wait(15 * HOUR)
    return next(post for post in public_posts(bob.world) if "Honours" in post.text)


async def daily_puzzle(zelda, bob):
    await solve_daily(zelda)
    return await zelda.press("Share")


async def figures(zelda, bob):
    await win(zelda)
    await zelda.slash("klondike stats")
    return await zelda.press("Share")


async def badges(zelda, bob):
    await win(zelda)
    await zelda.slash("solitaire badges")
    return await zelda.press("Share")


async def board(zelda, bob):
    await win(zelda)
    await win(bob)
    await bob.slash("klondike leaderboard")
    return await bob.press("Share")


MAKE = {
    "shared-table": table,
    "moved-table": moved_table,
    "race": race,
    "race-winner": race_winner,
    "replay": replay,
    "daily-result": daily_result,
    "daily-post": daily_post,
    "daily-puzzle": daily_puzzle,
    "honours": honours,
    "stats": figures,
    "badges": badges,
    "board": board,
}
DMS = {"reminder", "daily-post-stopped"}
NAMING_NOBODY = {"hello", "moved-table", "own-table"}
OF_NO_RESULT = {"shared-table", "race", "stats", "badges"}
OWN = {"replay", "daily-result", "daily-puzzle", "stats", "badges"}
BY_THE_BOT = {"daily-post", "honours"}


async def barred(zelda, admin):
    await admin.slash("solitaire-admin bar", player=zelda.user)


async def erased(zelda, admin):
    await zelda.slash("solitaire forget")
    await zelda.press("Erase everything")


async def departed(zelda, admin):
    """The bot learns of it when it next names her, which here is on a board."""
    await win(zelda, "freecell")
    admin.world.guilds[admin.channel.id].remove_member(zelda.actor)
    await admin.world.wait(2 * MINUTE)
    await admin.slash("freecell leaderboard")


async def hidden(zelda, admin):
    await zelda.switch("Name in the daily post")


async def voided(zelda, admin):
    if "Void" in (await admin.slash("solitaire-admin results", player=zelda.user)).labels:
        await admin.press("Void")


def words(post):
    if post.is_deleted:
        return ""
    return " ".join([post.text, *(each["items"][0]["description"] for each in post.parts(GALLERY))])


@pytest.mark.parametrize("change", [barred, erased, departed, hidden, voided])
@pytest.mark.parametrize("kind", sorted(POST_KINDS.keys() - NAMING_NOBODY - DMS))
async def test_a_post_follows_whom_its_server_sees(world, bob, kind, change):
    zelda = world.person(NAME)
    post = await MAKE[kind](zelda, bob)
    await world.wait(CAUGHT_UP)
    assert world.sql("SELECT kind FROM posts WHERE message = ?", post.id) == [(kind,)]
    assert NAME in words(post)

    await change(zelda, world.person("Mod", admin=True))
    await world.wait(CAUGHT_UP)
    stays = {hidden: kind not in BY_THE_BOT, voided: kind in OF_NO_RESULT}.get(change)
    assert (NAME in words(post)) == bool(stays)
    assert post.is_deleted == (kind in OWN and not stays)
    if change is voided and kind == "race":
        assert NAME not in post.alt
    assert world.sql("SELECT kind FROM posts WHERE shown < version") == []


@pytest.mark.parametrize("kind", sorted(set(MAKE) - BY_THE_BOT))
async def test_a_barred_member_makes_no_post_and_moves_at_none(world, bob, kind):
    zelda = world.person(NAME)
    await barred(zelda, world.person("Mod", admin=True))
    if kind == "board":
        zelda, bob = bob, zelda
    if kind in ("race", "race-winner"):
        await zelda.slash("klondike race")
        assert "play alone" in zelda.screen.text
        await zelda.press("Join", on=await bob.slash("klondike race"))
    else:
        await MAKE[kind](zelda, bob)
    await world.wait(CAUGHT_UP)
    refused = (bob if kind == "board" else zelda).screen
    assert (refused.private, "play alone" in refused.text) == (True, True)
    assert [post.id for post in public_posts(world) if NAME in words(post)] == []


async def test_a_table_that_is_posted_again_leaves_a_link_and_no_buttons(world, ann, bob):
    older = await moved_table(ann, bob)
    await world.wait(CAUGHT_UP)
    assert older.text.endswith(f"/{bob.screen.id}")
    assert older.labels == []


async def test_a_barred_players_public_table_is_deleted_and_goes_on_in_private(world, ann):
    post = await own_table(ann, None)
    await barred(ann, world.person("Mod", admin=True))
    assert (await ann.press("Draw", on=post)).private
    await world.wait(CAUGHT_UP)
    assert post.is_deleted


async def test_a_host_who_has_left_is_dropped_when_their_race_next_changes(world, ann, bob):
    post = await ann.slash("klondike race")
    world.guilds[world.channel.id].remove_member(ann.actor)
    await world.wait(2 * MINUTE)
    await bob.press("Join", on=post)
    await world.wait(CAUGHT_UP)
    assert "Someone has started" in post.text


async def test_no_trigger_touches_a_post(world):
    triggers = world.sql("SELECT sql FROM sqlite_schema WHERE type = 'trigger'")
    assert [text for (text,) in triggers if "posts" in text] == []
