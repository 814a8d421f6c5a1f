import re

import pytest

from engine.notation import write_move
from tests.support.daily_posts import public_posts as public
from tests.support.endings import DAY, HOUR, MINUTE, board, finish

EDITED = 7


def pinged(world):
    """Whom the latest answer was allowed to ping."""
    answer = next(each for each in world.env.http_requests[::-1] if "callback" in each.path)
    return [int(user) for user in answer.json["data"]["allowed_mentions"].get("users", [])]


@pytest.fixture
async def duel(ann, bob):
    return await ann.slash("freecell race", opponent=bob.user, minutes=1)


async def test_a_duel_is_for_two_closes_when_both_are_done_and_keeps_their_score(world, ann, bob):
    post = await ann.slash("freecell race", opponent=bob.user)
    pings = [each.json["data"]["allowed_mentions"] for each in world.env.http_requests[-1:]]
    assert [list(map(int, each["users"])) for each in pings] == [[bob.id]]
    assert "between two other players" in (await world.person("Cy").press("Join", on=post)).text
    await ann.press("Join", on=post)
    await finish(ann, "freecell")
    await world.wait(EDITED)
    assert "Join" in post.enabled
    await bob.press("Join", on=post)
    await world.wait(MINUTE)
    ending = await finish(bob, "freecell", entered=50)
    assert "Final standings" in ending.text
    assert "Challenge" in ending.enabled
    await world.wait(EDITED)
    assert "Duels won: **Ann** 1 – 0 **Bob**" in post.text
    assert len(await board(ann, "freecell")) == 2

    assert "Only the two" in (await world.person("Di").press("Rematch", on=post)).text
    second = await bob.press("Rematch", on=post)
    assert f"**Bob** challenges <@{ann.id}>" in second.text
    assert "Duels won: **Bob** 0 – 1 **Ann**" in second.text
    assert f"/{second.id}" in (await ann.press("Rematch", on=public(world)[1])).text
    assert world.sql("SELECT count(*) FROM races") == [(2,)]


async def test_each_has_the_minutes_from_their_own_join_and_sees_no_result_before(
    world, ann, bob, duel
):
    await ann.press("Join", on=duel)
    await world.wait(41)
    await finish(ann, "freecell")
    await world.wait(23 * HOUR)
    for seen in (duel, await bob.press("Standings", on=duel)):
        assert "**Ann** has joined." in seen.text
        assert (seen.picture, "0:41" in seen.text) == (None, False)
    assert "Others are still playing" in (await ann.press("Challenge")).text

    await bob.press("Join", on=duel)
    await world.wait(30)
    assert "Ann, 0:41" in duel.alt
    await finish(bob, "freecell")
    await world.wait(EDITED)
    assert "**Bob** wins in 0:30" in duel.text


async def test_a_duel_closes_when_the_last_players_time_is_up(world, ann, bob, duel):
    await ann.press("Join", on=duel)
    await finish(ann, "freecell")
    await bob.press("Join", on=duel)
    await world.wait(MINUTE + EDITED)
    assert "**Ann** wins" in duel.text


async def test_help_cannot_win_a_duel(world, ann, bob, duel):
    await ann.press("Join", on=duel)
    await ann.press_all("Menu", "Rescue", "Take help", "Rescue", "Rescue")
    await bob.press("Join", on=duel)
    await bob.slash("freecell move", moves=" ".join(map(write_move, (await bob.solution())[:9])))
    await world.wait(MINUTE + EDITED)
    assert "**Bob** wins on progress" in duel.text
    assert "Ann, with help" in duel.alt


async def test_a_duel_that_is_never_taken_up_ends_after_a_day_and_is_no_win(world, ann, duel):
    await ann.press("Join", on=duel)
    await finish(ann, "freecell")
    await world.wait(DAY + EDITED)
    assert re.search(r"\*\*Ann\*\* won in .* Nobody else is in the standings", duel.text)
    assert "score" not in duel.text
    assert len(public(world)) == 1


@pytest.mark.parametrize("label", ["Decline", "Withdraw"])
async def test_only_its_own_player_calls_a_duel_off(world, ann, bob, duel, label):
    right, wrong = (bob, ann) if label == "Decline" else (ann, bob)
    for person in (wrong, world.person("Cy")):
        assert "Only the player who" in (await person.press(label, on=duel)).text
    await right.press(label, on=duel)
    assert "over already" in (await right.press(label, on=duel)).text
    assert "closed" in (await bob.press("Join", on=duel)).text
    await world.wait(EDITED)
    assert ("was declined" if label == "Decline" else "was withdrawn") in duel.text


async def test_a_host_who_is_playing_keeps_their_time_when_it_is_declined(world, ann, bob, duel):
    await ann.press("Join", on=duel)
    table = ann.screen
    await bob.press("Decline", on=duel)
    await world.wait(EDITED)
    assert ("was declined" in duel.text, "Join" in duel.enabled) == (True, False)
    assert "was declined. You can still finish" in (await ann.press("Hint", on=table)).text
    assert "1,493 points" in (await finish(ann, "freecell")).alt
    assert "Final standings" in ann.screen.text


@pytest.mark.parametrize("gone", ["left", "barred"])
async def test_nobody_waits_for_an_opponent_who_is_gone(world, ann, bob, duel, gone):
    if gone == "left":
        world.guilds[world.channel.id].remove_member(bob.actor)
    else:
        await world.person("Mod", admin=True).slash("solitaire-admin bar", player=bob.user)
    await ann.press("Standings", on=duel)
    await world.wait(EDITED)
    assert "did not take place" in duel.text


async def test_a_member_pings_another_once_a_day_unless_they_play(world, ann, bob, duel):
    guild = world.guilds[world.channel.id]
    await ann.slash("solitaire forget")
    await ann.press("Erase everything")
    ann.channel = guild.create_text_channel("elsewhere")
    second = await ann.slash("freecell race", opponent=bob.user)
    assert (second.private, pinged(world)) == (False, [])
    await bob.press("Join", on=second)
    await ann.slash("spider race", opponent=bob.user)
    assert pinged(world) == [bob.id]
    await world.wait(DAY - MINUTE)
    await ann.slash("klondike race", opponent=bob.user)
    assert pinged(world) == []
    await world.wait(2 * MINUTE)
    await ann.slash("freecell race", opponent=bob.user, minutes=2)
    assert pinged(world) == [bob.id]


async def test_nobody_is_asked_who_refuses_duels_or_is_barred(world, ann, bob):
    cy = world.person("Cy")
    await bob.switch("Duels")
    await world.person("Mod", admin=True).slash("solitaire-admin bar", player=cy.user)
    for opponent in (bob, cy):
        refused = await ann.slash("spider race", opponent=opponent.user)
        assert (refused.private, "does not take duels" in refused.text) == (True, True)


async def test_duels_that_are_ignored_do_not_stop_a_race(world, ann):
    for number in range(10):
        await ann.slash("freecell race", opponent=world.person(f"Foe {number}").user)
        await world.wait(3 * MINUTE)
    assert not (await ann.slash("freecell race")).private


async def test_the_second_join_ends_the_invitation_even_if_a_win_is_voided(world, ann, bob, duel):
    mod = world.person("Mod", admin=True)
    await ann.press("Join", on=duel)
    await finish(ann, "freecell")
    await bob.press("Join", on=duel)
    await world.wait(EDITED)
    await mod.slash("solitaire-admin results", player=ann.user)
    await mod.press("Void")
    await world.wait(EDITED)
    assert duel.labels == ["Join", "Standings", "Home"]
    assert "once both players have joined" not in duel.text


async def test_an_opponent_who_has_joined_cannot_decline(ann, bob, duel):
    await bob.press("Join", on=duel)
    assert "You have joined" in (await bob.press("Decline", on=duel)).text
    assert "You have withdrawn" in (await ann.press("Withdraw", on=duel)).text
