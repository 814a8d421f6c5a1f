import pytest

from bot.discord_ui import posts
from bot.usecases import admin, erasure
from bot.usecases.admin import Admin
from tests.support.daily_posts import public_posts, words
from tests.support.endings import win


async def resign_daily(person):
    await person.slash("spider daily")
    await person.world.wait(90)
    return await person.press_all("Deal", "Menu", "Resign", "Resign")


async def test_a_board_is_posted_once_until_it_changes(world, ann, bob):
    assert "Share" not in (await ann.slash("klondike leaderboard")).labels
    await win(ann)
    page = await ann.slash("klondike leaderboard")
    post = await ann.press("Share")
    assert not post.private
    assert "🥇 **Ann** · 1,000\n" in post.text
    assert "you" not in post.text
    await bob.slash("klondike leaderboard")
    assert "posted here already" in (await bob.press("Share")).text
    await win(bob, seconds=60)
    assert "🥇 **Bob**" in (await ann.press("Share", on=page)).text
    assert len(public_posts(world)) == 2


@pytest.mark.parametrize(
    ("command", "words"),
    [("klondike stats", "**Ann** · Klondike stats"), ("solitaire badges", "**Ann** has 2 of")],
)
async def test_stats_and_badges_are_posted_once_with_their_owners_name(
    world, ann, bob, command, words
):
    await win(ann)
    page = await ann.slash(command)
    post = await ann.press("Share")
    assert (post.private, words in post.text, bool(post.picture)) == (False, True, True)
    assert "posted here already" in (await ann.press("Share", on=page)).text
    for label in post.labels:
        assert (await bob.press(label, on=post)).private
    assert words in post.text


async def test_only_ones_own_stats_can_be_shared_and_not_from_a_dm(ann, bob):
    await win(ann)
    assert "Share" not in (await bob.slash("klondike stats", player=ann.user)).labels
    for command in ("klondike stats", "solitaire badges"):
        assert "Share" not in (await ann.in_dm().slash(command)).labels


async def test_a_lost_daily_is_posted_once_and_shows_no_card(world, ann):
    ending = await resign_daily(ann)
    post = await ann.press("Share")
    assert "**Ann** resigned after 1:30 · 1 move\n⬛⬛⬛⬛⬛⬛⬛⬛⬛⬛ " in post.text
    assert (post.private, post.picture, set(post.text) & set("♠♥")) == (False, None, set())
    assert "posted here already" in (await ann.press("Share", on=ending)).text


async def test_a_barred_player_cannot_share_their_own_figures(world, ann):
    await win(ann)
    pages = [await resign_daily(ann), await ann.slash("klondike stats")]
    pages.append(await ann.slash("solitaire badges"))
    await world.person("Mod", admin=True).slash("solitaire-admin bar", player=ann.user)
    for page in pages:
        assert "barred" in (await ann.press("Share", on=page)).text
    assert public_posts(world) == []


@pytest.mark.parametrize("how", ["barred", "erased"])
@pytest.mark.parametrize("what", ["board", "table"])
async def test_a_name_that_goes_while_a_new_post_is_drawn_does_not_stay(
    world, ann, bob, monkeypatch, how, what
):
    async def after_the_change(*details, send=posts.send_in_public):
        if how == "barred":
            guild = world.guilds[world.channel.id].id
            await admin.set_barred(world.services, Admin(1, "Di", guild, "Di"), bob.id, barred=True)
        else:
            await erasure.forget(world.services, bob.id)
        return await send(*details)

    await win(bob)
    await bob.press("Draw", on=await ann.slash("klondike together"))
    await ann.slash("klondike leaderboard")
    monkeypatch.setattr(posts, "send_in_public", after_the_change)
    post = await (ann.press("Share") if what == "board" else ann.slash("klondike together"))
    assert "Bob" in post.text
    assert "Bob" not in await words(post)
