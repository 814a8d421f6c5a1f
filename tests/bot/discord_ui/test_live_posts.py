"""Where public posts meet erasure, bars, leaving, lost permissions and one another."""

import asyncio

import pytest

from bot.discord_ui import delivery, respond
from bot.usecases import admin, members, posts, races
from bot.usecases.admin import Admin
from tests.bot.discord_ui.test_races import EDITED, public, resign
from tests.support.daily_posts import announce
from tests.support.endings import HOUR, MINUTE, finish


async def erase(person):
    await person.slash("solitaire forget")
    await person.press("Erase everything")


@pytest.fixture
def slow_deals(monkeypatch):
    async def slowly(*arguments, start=races.start):
        await asyncio.sleep(2 * respond.DEFER_AFTER)
        return await start(*arguments)

    monkeypatch.setattr(respond, "DEFER_AFTER", 0.05)
    monkeypatch.setattr(races, "start", slowly)


@pytest.fixture
async def won_race(world, ann, bob):
    """Bob has beaten Ann, and the race is still open."""
    post = await ann.slash("klondike race")
    await ann.press("Join", on=post)
    await bob.press("Join", on=post)
    await finish(bob, "klondike")
    await world.wait(5 * MINUTE)
    await finish(ann, "klondike")
    return post


async def test_redrawing_a_finished_table_leaves_its_players_name_alone(world, ann):
    post = await ann.slash("spider new", public=True)
    await finish(ann, "spider")
    await world.wait(EDITED)
    assert "won" in post.text
    assert world.sql("SELECT name FROM members") == [("Ann",)]


async def test_a_press_on_a_table_that_was_left_behind_brings_it_up_to_date(world, ann, bob):
    older = await ann.slash("spider together")
    world.sql("DELETE FROM posts")
    await bob.slash("spider together")
    await bob.press("Deal")
    assert "moved first" in (await ann.press("Deal", on=older)).text
    await world.wait(EDITED)
    await ann.press("Deal", on=older)
    assert "2 moves" in older.text


async def test_a_shared_tables_replay_goes_by_the_bar_of_whoever_shares_it(world, ann, bob):
    table = await ann.slash("spider together")
    await ann.press("Deal")
    await resign(ann)
    await world.person("Di", admin=True).slash("solitaire-admin bar", player=ann.user)
    await world.wait(EDITED)
    for person, is_refused in ((ann, True), (bob, False)):
        await person.press("Replay", on=table)
        assert (await person.press("Share to channel")).private == is_refused


async def test_a_racer_who_has_left_is_not_in_the_standings_or_on_the_post(
    world, ann, bob, won_race
):
    world.guilds[world.channel.id].remove_member(bob.user)
    assert "Bob" not in (await ann.press("Standings", on=won_race)).text
    await world.wait(EDITED)
    assert "Bob" not in won_race.alt


async def test_a_racer_who_has_left_is_not_named_the_winner(world, bob, won_race):
    await world.person("Cy").press("Join", on=won_race)
    world.guilds[world.channel.id].remove_member(bob.user)
    await world.wait(HOUR)
    assert ["**Ann** wins" in seen.text for seen in public(world)] == [True, True]


async def test_a_winner_who_is_barred_or_erased_is_no_longer_named(world, ann, bob, won_race):
    await world.wait(HOUR)
    _, named = public(world)
    assert "**Bob** wins" in named.text
    await world.person("Di", admin=True).slash("solitaire-admin bar", player=bob.user)
    await world.wait(EDITED)
    assert "Bob" not in named.text
    await erase(ann)
    await world.wait(EDITED)
    assert "Ann" not in named.text


async def test_a_win_after_the_deadline_takes_no_place_though_the_race_is_closed_late(
    world, ann, bob
):
    post = await ann.slash("klondike race")
    await bob.press("Join", on=post)
    await world.bot.race_deadlines.alarm.stop()
    await world.wait(HOUR)
    assert "**Bob** · 0%" in (await finish(bob, "klondike")).text


async def test_erasing_gives_no_second_attempt_at_a_race(world, ann, bob, won_race):
    await erase(ann)
    assert "had your attempt" in (await ann.press("Join", on=won_race)).text
    await world.wait(HOUR)
    assert world.sql("SELECT * FROM spent_races") == []


async def test_erasing_does_not_reset_a_members_pace(world, ann):
    for _ in range(5):
        await ann.slash("freecell new", public=True)
    await erase(ann)
    assert "You can post again" in (await ann.slash("freecell race")).text
    await world.wait(11 * MINUTE)
    assert not (await ann.slash("freecell race")).private
    await posts.discard_old(world.services)
    assert world.sql("SELECT * FROM spent_posts") == []


async def test_a_post_is_live_again_once_the_bot_may_edit_it(world, ann, bob):
    post = await ann.slash("klondike race")
    await world.restart()
    world.env.inject_error("PATCH", "/channels/*", status=400, code=50083, times=1)
    await ann.press("Join", on=post)
    await world.wait(MINUTE)
    await bob.press("Join", on=post)
    await finish(bob, "klondike")
    await world.wait(20 * MINUTE)
    await world.wait(20 * MINUTE)
    assert ["**Bob** wins" in seen.text for seen in public(world)] == [True, True]


async def test_an_opponent_is_pinged_even_if_the_deal_was_slow(world, ann, bob, slow_deals):
    await ann.slash("freecell race", opponent=bob.user)
    assert ann.result.followups
    (post,) = public(world)
    assert "challenges" in post.text
    sent = [each.json for each in world.env.http_requests if each.method == "POST"][-1]
    assert list(map(int, sent["allowed_mentions"]["users"])) == [bob.id]


async def test_a_slow_command_that_may_not_post_leaves_nothing_in_the_channel(
    world, ann, slow_deals
):
    for minutes in range(1, 7):
        last = await ann.slash("freecell race", minutes=minutes)
    assert "You can post again" in last.text
    assert len(public(world)) == 5


async def test_an_erasure_redraws_no_post_of_a_server_where_the_player_never_played(world, bob):
    await announce(world.person("Di", admin=True), channel=world.channel)
    await bob.slash("klondike daily")
    stranger = world.person("Cy", world.server("Elsewhere"))
    await stranger.slash("klondike new")
    await world.wait(MINUTE)
    before = world.sql("SELECT version FROM posts")
    await erase(stranger)
    assert world.sql("SELECT version FROM posts") == before
    await erase(bob)
    assert world.sql("SELECT version FROM posts") != before


async def test_a_post_whose_edit_was_refused_catches_up_with_no_press(world, ann, bob, won_race):
    await world.wait(20 * MINUTE)
    world.env.inject_error("PATCH", "/channels/*", status=400, code=50083, times=3)
    await erase(bob)
    await world.wait(5 * MINUTE)
    assert "Bob" in won_race.alt
    await world.restart()
    await world.wait(5 * MINUTE)
    assert "Bob" not in won_race.alt


async def test_a_winner_is_named_though_the_races_post_was_deleted(world, ann, bob):
    post = await ann.slash("klondike race")
    await ann.press("Join", on=post)
    await bob.press("Join", on=post)
    world.env.backend.delete_message(world.channel.id, post.id)
    await finish(bob, "klondike")
    await world.wait(2 * HOUR)
    (named,) = public(world)
    assert "**Bob** wins" in named.text


async def test_a_name_that_is_barred_while_a_press_is_answered_does_not_stay(
    world, ann, bob, monkeypatch
):
    table = await ann.slash("spider together")

    async def after_a_bar(*arguments, redraw=delivery._redraw):
        await admin.set_barred(world.services, Admin(1, "Di", guild.id, "Di"), bob.id, barred=True)
        return await redraw(*arguments)

    guild = world.guilds[world.channel.id]
    await bob.press("Deal", on=table)
    await world.wait(EDITED)
    with monkeypatch.context() as patch:
        patch.setattr(delivery, "_redraw", after_a_bar)
        await bob.press("Hint", on=table)
    assert "Bob" in table.text
    await world.wait(EDITED)
    assert "Bob" not in table.text


async def test_members_are_not_looked_up_past_the_gateways_limit(world, ann):
    asked = []

    async def look_up(players):
        asked.append(players)
        return dict.fromkeys(players, "Someone")

    async def check(player):
        guild = world.guilds[world.channel.id].id
        with world.env.time_context():
            await members.check(world.services, guild, [player], look_up, members.MOST_LOOK_UPS)

    for player in range(1, 131):
        await check(player)
    assert len(asked) == 100
    await world.wait(MINUTE)
    await check(131)
    assert len(asked) == 101
