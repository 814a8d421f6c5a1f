"""An erasure, a hidden name or a new one changes that player's part of a post, and nothing else."""

import pytest

from tests.bot.discord_ui.test_live_posts import erase
from tests.support.daily_posts import announce, public_posts
from tests.support.endings import DAY, HOUR, MINUTE, finish, wait_until, win_daily

pytestmark = pytest.mark.slow


@pytest.fixture
def cy(world):
    return world.person("Cy")


def naming(world, name):
    return [each.id for each in public_posts(world) if name in str(each.message.components)]


def edits(world):
    return [each for each in world.env.http_requests if each.method in ("PATCH", "DELETE")]


async def months_pass(world):
    """Two starts, so that the clean-up also meets the posts that the first one made final."""
    for _ in range(2):
        await world.restart(after=35 * DAY)
        await world.wait(MINUTE)


async def hide(person):
    await person.switch("Name in the daily post")


async def rename(person, nickname):
    guild = person.world.guilds[person.channel.id]
    person.world.env.backend.get_member(guild.id, person.id).nick = nickname
    await person.slash("klondike new")


@pytest.fixture
async def history(world, ann, bob):
    """Bob has hosted one of everything, and Ann has played in it. That was months ago."""
    await wait_until(world, "01-31 12:00")
    await announce(world.person("Di", admin=True), channel=world.channel)
    await win_daily(bob, seconds=100)
    await bob.press("Share")
    await win_daily(ann, seconds=900)
    for options in ({}, {"opponent": ann.user}):
        race = await bob.slash("klondike race", **options)
        for person in (bob, ann):
            await person.press("Join", on=race)
            await finish(person, "klondike", entered=1 if person is bob else 99)
    table = await bob.slash("spider together")
    await ann.press("Deal", on=table)
    await bob.press("Deal", on=table)
    await bob.press_all("Menu", "Resign", "Resign")
    await world.wait(15 * HOUR)
    await months_pass(world)


async def test_old_posts_lose_an_erased_name_and_keep_everyone_elses(world, bob, history):
    before, with_ann = len(public_posts(world)), naming(world, "Ann")
    assert len(naming(world, "Bob")) >= 8
    await erase(bob)
    await world.wait(MINUTE)
    assert naming(world, "Bob") == []
    assert set(naming(world, "Ann")) >= set(with_ann)
    assert len(public_posts(world)) == before - 1


async def test_old_daily_posts_and_honours_lose_a_hidden_name(world, bob, history):
    await hide(bob)
    await world.wait(MINUTE)
    by_the_bot = "SELECT message FROM posts WHERE kind IN ('daily-post', 'honours')"
    assert {message for (message,) in world.sql(by_the_bot)}.isdisjoint(naming(world, "Bob"))
    assert any("*A player*" in each.text and "Ann" in each.text for each in public_posts(world))


async def test_old_posts_follow_a_new_nickname(world, ann, history):
    with_ann = naming(world, "Ann")
    await rename(ann, "Nan")
    await world.wait(MINUTE)
    assert (naming(world, "Ann"), naming(world, "Nan")) == ([], with_ann)


@pytest.mark.parametrize("change", [erase, lambda person: rename(person, "Si")])
async def test_a_post_that_only_counted_a_player_is_left_alone(world, ann, cy, change):
    await announce(world.person("Di", admin=True), channel=world.channel)
    await hide(cy)
    await win_daily(cy)
    await win_daily(ann)
    await world.wait(DAY + 3 * HOUR)
    await months_pass(world)
    first, before = public_posts(world)[0], len(edits(world))
    await change(cy)
    await world.wait(MINUTE)
    assert not [each for each in edits(world)[before:] if str(first.id) in each.path]
    assert "Ann" in first.text


async def test_a_rename_does_no_work_for_a_post_that_does_not_name_the_player(world, cy, history):
    await cy.slash("klondike new")
    before = world.sql("SELECT id, version FROM posts")
    await rename(cy, "Si")
    assert world.sql("SELECT id, version FROM posts") == before


async def test_a_live_duel_goes_on_for_the_one_who_is_left(world, ann, bob, cy):
    duel = await ann.slash("klondike race", opponent=bob.user)
    for person in (ann, bob):
        await person.press("Join", on=duel)
    await erase(ann)
    assert "between two other players" in (await cy.press("Join", on=duel)).text
    assert "Bob" in (await finish(bob, "klondike")).text
    await world.wait(MINUTE)
    assert ("Duel" in duel.text, "**Bob** won" in duel.text) == (True, True)
    assert "does not take duels" in (await bob.press("Rematch", on=duel)).text


async def test_a_duel_keeps_its_host_when_the_invited_player_is_erased(world, ann, bob, cy):
    duel = await ann.slash("klondike race", opponent=bob.user)
    await ann.press("Join", on=duel)
    await erase(bob)
    await finish(ann, "klondike")
    await world.wait(MINUTE)
    assert (str(bob.id) in duel.text, "**Ann** won" in duel.text) == (False, True)
    assert world.sql("SELECT opponent FROM races") == [(None,)]


async def test_a_shared_table_goes_on_without_its_starter(world, ann, bob):
    table = await ann.slash("spider together")
    await bob.press("Deal", on=table)
    await ann.press("Deal", on=table)
    await erase(ann)
    await world.wait(MINUTE)
    assert "Last move by **Someone**" in table.text
    await bob.press("Deal", on=table)
    assert "3 moves" in table.text
    assert "Only whoever started" in (await bob.press_all("Menu", "Restart")).text
    await erase(bob)
    await world.wait(MINUTE)
    assert (table.is_deleted, world.sql("SELECT * FROM games")) == (True, [])


@pytest.mark.parametrize(
    ("command", "options"),
    [("spider new", {"public": True}), ("spider together", {}), ("spider race", {})],
)
async def test_a_post_that_was_only_the_players_own_is_deleted(world, ann, command, options):
    """Discord's line that names whoever used a command goes only with the message."""
    post = await ann.slash(command, **options)
    await ann.press("Join" if "race" in command else "Deal", on=post)
    if "race" not in command:
        await ann.slash("spider resume" if options else command, **options)
    await months_pass(world)
    await erase(ann)
    await world.wait(MINUTE)
    assert public_posts(world) == []


async def test_a_name_comes_back_to_posts_of_any_age(world, bob, history):
    with_bob, mod = naming(world, "Bob"), world.person("Mod", admin=True)
    for _ in range(2):
        await hide(bob)
        await world.wait(MINUTE)
    assert naming(world, "Bob") == with_bob
    for verb in ("bar", "readmit"):
        await mod.slash(f"solitaire-admin {verb}", player=bob.user)
        await world.wait(MINUTE)
    assert len(naming(world, "Bob")) == len(with_bob) - 1


async def test_a_member_who_comes_back_has_their_place_in_a_race_again(world, ann, bob):
    race = await ann.slash("klondike race")
    for person in (bob, ann):
        await person.press("Join", on=race)
        await finish(person, "klondike", entered=1 if person is bob else 99)
    await world.wait(HOUR)
    world.guilds[world.channel.id].remove_member(bob.user)
    await ann.press("Standings", on=race)
    await world.wait(MINUTE)
    assert "Bob" not in race.text
    await world.person("Bob", user=bob.user).slash("spider new")
    await world.wait(MINUTE)
    assert "**Bob** wins" in race.text


async def test_the_moves_of_two_erased_players_are_credited_together(world, ann, bob, cy):
    table = await cy.slash("spider together")
    for person in (ann, bob, bob, cy):
        await person.press("Deal", on=table)
    await cy.press_all("Menu", "Resign", "Resign")
    for person in (ann, bob):
        await erase(person)
    await world.wait(MINUTE)
    assert "**Someone** (3 moves) and **Cy** (1 move)" in table.text


@pytest.mark.parametrize("command", ["spider race", "spider together"])
async def test_a_post_whose_subject_was_forgotten_is_followed_again_when_pressed(
    world, ann, bob, command
):
    post = await ann.slash(command)
    world.sql(
        "UPDATE posts SET kind = 'stats', key = ?, is_own = 1", '{"solitaire":"spider","digest":""}'
    )
    await bob.press("Join" if "race" in command else "Deal", on=post)
    await erase(ann)
    await world.wait(MINUTE)
    assert naming(world, "Bob") == [post.id]
