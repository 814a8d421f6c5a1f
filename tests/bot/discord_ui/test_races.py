import re
from itertools import pairwise

import pytest

from bot.screens.races import LANES, PAGE
from bot.store import recent_games
from tests.support.endings import HOUR, MINUTE, board, finish
from tests.support.world import Seen

EDITED = 7
"""Seconds within which a live post catches up."""


def public(world):
    stored = world.env.backend.messages[world.channel.id].values()
    return [seen for seen in (Seen(world, message) for message in stored) if not seen.private]


def edits(world):
    return [each for each in world.env.http_requests if each.method == "PATCH"]


async def resign(person):
    return await person.press_all("Menu", "Resign", "Resign")


async def advance(person, moves):
    for move in (await person.solution())[:moves]:
        await person.play(move)


@pytest.fixture
async def race(ann):
    return await ann.slash("klondike race")


@pytest.mark.parametrize("game", ["spider", "klondike", "freecell"])
async def test_racers_get_the_same_unnumbered_cards_and_keep_their_own_games(ann, bob, game):
    await bob.slash(f"{game} new", deal=9)
    post = await ann.slash(f"{game} race")
    assert not post.private
    assert (await ann.press("Join", on=post)).private
    assert "Race: " in (await bob.press("Join", on=post)).text
    hers, his = await ann.saved(), await bob.saved()
    assert hers.deal.cards == his.deal.cards
    assert hers.deal.number is None
    assert await bob.solution()
    assert "Race: " in (await bob.slash(f"{game} resume")).text
    assert "#9" in (await bob.press(bob.screen.labels[0])).text


async def test_a_race_is_ranked_by_each_racers_own_clock_and_names_its_winner_once(
    world, ann, bob, race
):
    cy = world.person("**Cy**")
    await ann.press("Join", on=race)
    await world.wait(5 * MINUTE)
    await bob.press("Join", on=race)
    await world.wait(4 * MINUTE)
    await finish(ann, "klondike")
    assert "🥇 **Bob** · 4:00" in (await finish(bob, "klondike")).text
    await cy.press("Join", on=race)
    await world.restart()
    await world.wait(EDITED)
    assert race.alt == "3 players · 2 won. Bob, 4:00. Ann, 9:00. **Cy**, 0%"
    assert "wins" not in race.text

    await world.wait(21 * MINUTE)
    await world.restart()
    await world.wait(HOUR)
    _, named = public(world)
    assert "🏆 **Bob** wins in 4:00 and 150 moves." in named.text
    assert "🏆 **Bob** wins" in race.text
    assert race.enabled == ["Standings", "Rematch", "Home", "Winner's replay"]
    assert r"**\*\*Cy\*\***" in (await ann.press("Standings", on=race)).text
    assert [row.split()[1] for row in await board(ann)] == ["Bob", "Ann"]


async def test_those_who_do_not_win_are_ranked_by_progress_at_the_deadline(world, ann, bob):
    post = await ann.slash("spider race", suits=1, minutes=5)
    await bob.press("Join", on=post)
    await advance(bob, 2)
    await ann.press("Join", on=post)
    await advance(ann, 12)
    await ann.press_all("Menu", "Restart")
    await world.wait(5 * MINUTE + EDITED)
    assert re.search(r"🏆 \*\*Ann\*\* wins on progress, with \d+%", post.text)
    final = post.text, post.picture
    assert "earns no points" in (await finish(bob, "spider")).text
    await world.wait(EDITED)
    assert (post.text, post.picture) == final
    assert await board(bob, "spider") == []


async def test_a_race_that_closed_while_the_bot_was_down_takes_nobody_new(world, ann, bob, race):
    await world.bot.race_deadlines.alarm.stop()
    await world.wait(HOUR)
    assert "has closed" in (await bob.press("Join", on=race)).text
    await world.restart()
    await world.wait(EDITED)
    assert "There is no winner" in race.text
    assert len(public(world)) == 1


async def test_joining_twice_gives_the_same_game_and_no_second_attempt(world, bob, race):
    await bob.press("Join", on=race)
    await bob.press("Draw")
    assert "Drew" in (await bob.press("Join", on=race)).text
    await resign(bob)
    assert "You resigned" in (await bob.press("Join", on=race)).text
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_a_post_is_edited_at_most_once_in_five_seconds_and_ends_true(world, ann, race):
    await ann.press("Join", on=race)
    times = []
    for _ in range(30):
        world.sql("UPDATE racers SET progress = progress + 1")
        world.sql("UPDATE posts SET version = version + 1")
        await ann.slash("solitaire settings")
        before = len(edits(world))
        await world.wait(1)
        times += [world.env.now().timestamp()] * (len(edits(world)) - before)
    await world.wait(EDITED)
    assert len(times) >= 5
    assert min(later - earlier for earlier, later in pairwise(times)) >= 5
    assert "Ann, 30%" in race.alt
    count = len(edits(world))
    await world.wait(MINUTE)
    assert len(edits(world)) == count


async def test_nothing_of_an_open_race_can_be_shown_to_a_channel(world, ann, bob, race):
    await bob.press("Join", on=race)
    assert (await bob.slash("klondike resume", public=True)).private
    await bob.press("Draw")
    ending = await resign(bob)
    assert "still playing these cards" in (await bob.press("Challenge")).text
    await bob.press("Replay", on=ending)
    assert "still playing these cards" in (await bob.press("Share to channel")).text
    await world.wait(EDITED)
    assert [seen.id for seen in public(world)] == [race.id]
    assert not re.search("[♣♦♥♠]", race.text + race.alt)


async def test_a_race_needs_other_people(world, ann):
    assert "someone else" in (await ann.slash("spider race", opponent=ann.user)).text
    robot = world.env.create_user("Robot", bot=True)
    world.guilds[world.channel.id].add_member(robot)
    assert "Bots do not play" in (await ann.slash("spider race", opponent=robot)).text
    assert "a server or a group" in (await ann.in_dm().slash("spider race")).text
    assert world.sql("SELECT count(*) FROM races") == [(0,)]


async def test_one_member_cannot_fill_a_channel_with_races(world, ann, bob):
    for minutes in range(1, 8):
        last = await ann.slash("freecell race", opponent=bob.user, minutes=minutes)
    assert "You can post again" in last.text
    assert len(public(world)) == 5
    assert world.sql("SELECT count(*) FROM races") == [(5,)]


async def test_a_barred_host_is_not_named_on_their_race_until_readmitted(world, ann, race):
    admin = world.person("Di", admin=True)
    await admin.slash("solitaire-admin bar", player=ann.user)
    await world.wait(EDITED)
    assert "Someone has started a solitaire race" in race.text
    await admin.slash("solitaire-admin readmit", player=ann.user)
    await world.wait(EDITED)
    assert "**Ann** has started a solitaire race" in race.text


async def test_the_solvers_win_takes_no_place(world, ann, bob, race):
    await ann.press("Join", on=race)
    await finish(ann, "klondike", rescues=1)
    await bob.press("Join", on=race)
    await world.wait(HOUR)
    assert "no winner" in race.text
    assert "Ann, with help" in race.alt


async def test_where_the_bot_may_not_edit_a_press_refreshes_the_post(world, ann, bob, race):
    await world.restart()
    world.env.inject_error("PATCH", "/channels/*", status=403, code=50001, times=None)
    await ann.press("Join", on=race)
    await world.wait(MINUTE)
    await ann.press("Draw")
    await world.wait(MINUTE)
    assert "Ann" not in race.alt
    assert len(edits(world)) == 2
    assert "Draw" in (await bob.press("Join", on=race)).enabled
    await world.wait(EDITED)
    assert race.alt.startswith("2 players")


async def test_play_goes_on_when_the_post_is_deleted(world, ann, bob, race):
    await ann.press("Join", on=race)
    await bob.press("Join", on=race)
    world.env.backend.delete_message(world.channel.id, race.id)
    await world.wait(MINUTE)
    assert "🥇 **Bob**" in (await finish(bob, "klondike")).text
    await world.wait(HOUR)
    assert len(edits(world)) == 1


async def test_a_post_whose_sending_was_cut_short_is_taken_on_at_a_press(world, ann, race):
    world.sql("UPDATE posts SET message = NULL")
    await world.restart()
    await ann.press("Join", on=race)
    await world.wait(EDITED)
    assert "Ann, 0%" in race.alt


async def test_a_race_of_five_hundred_stays_readable(world, ann, race):
    await ann.press("Join", on=race)
    world.sql(
        "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 499)"
        " INSERT INTO players (id, name) SELECT i, printf('%.32c', iif(i % 2, '*', '名')) FROM n"
    )
    world.sql(
        "INSERT INTO racers (race, player, outcome, progress, unplaced, helped, seconds, moves)"
        " SELECT 1, id, 'won', 100, 0, 0, 4000 + id, 1000 FROM players WHERE id < 500"
    )
    world.sql("UPDATE races SET guild = NULL")
    world.sql("UPDATE posts SET guild = NULL")
    await world.wait(EDITED)
    assert race.alt.endswith(f"and {500 - LANES} more")
    assert "Racer B is " in race.text
    assert "You are **500th** of 500." in (await ann.press("Standings", on=race)).text
    assert f"`{PAGE + 1}`" in (await ann.press("Next")).text


async def test_a_race_starts_from_the_home_screen(ann):
    await ann.slash("solitaire play")
    choices = await ann.press("Race")
    post = await ann.press("4 suits")
    assert not post.private
    assert "Race: Spider · 4 suits" in post.text
    assert (await ann.press("4 suits", on=choices)).text.endswith(f"/{post.id}")


async def test_resume_puts_a_race_that_has_closed_behind_todays_daily(world, ann, race):
    await ann.press("Join", on=race)
    await ann.press("Draw")
    await ann.slash("klondike daily")
    await world.wait(HOUR)
    assert "Daily" in (await ann.slash("klondike resume")).text
    assert "Resume Klondike · closed" in ann.screen.labels


async def test_races_and_tables_that_were_left_unfinished_do_not_pile_up(world, ann, monkeypatch):
    monkeypatch.setattr(recent_games, "MOST_LEFT", 2)
    await ann.slash("freecell daily")
    await ann.press("Join", on=await ann.slash("freecell race", minutes=1440))
    for _ in range(4):
        await ann.press("Join", on=await ann.slash("freecell race", minutes=1))
        await world.wait(11 * MINUTE)
    await ann.slash("freecell together")
    kept = world.sql("SELECT kind, race FROM games ORDER BY id")
    assert kept == [
        ("daily", None),
        ("race", 1),
        ("race", 3),
        ("race", 4),
        ("race", 5),
        ("together", None),
    ]


async def test_races_that_are_left_stay_in_the_count_of_games_played(world, ann, monkeypatch):
    monkeypatch.setattr(recent_games, "MOST_LEFT", 1)
    for _ in range(4):
        await ann.press("Join", on=await ann.slash("klondike race", minutes=1))
        await ann.press("Draw")
        await world.wait(3 * MINUTE)
    assert "0 won of 4 played" in (await ann.slash("klondike stats")).alt


async def test_an_ending_leads_to_the_races_result(world, bob, race):
    await bob.press("Join", on=race)
    ending = await finish(bob, "klondike")
    await world.wait(HOUR)
    assert "Final standings" in (await bob.press("Standings", on=ending)).text
    assert not (await bob.press("Challenge", on=ending)).private
