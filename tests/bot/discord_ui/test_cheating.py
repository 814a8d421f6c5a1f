"""One account cannot gain by hiding, withdrawing, delaying or repeating a result."""

import pytest

from tests.support.daily_posts import public_posts
from tests.support.endings import DAY, MINUTE, board, finish, lose, plant_ending, wait_until, win

EDITED = 7


@pytest.fixture
async def duel(ann, bob):
    return await ann.slash("klondike race", opponent=bob.user)


async def all_that_tells_of(host, reader, duel):
    """Every screen that the reader can open, and all that the host's figures are made from."""
    await reader.world.wait(EDITED)
    screens = [
        await reader.slash("klondike leaderboard"),
        await reader.slash("klondike stats", player=host.user),
        await reader.press("Standings", on=duel),
        await host.slash("solitaire badges"),
        duel,
    ]
    return [(each.text, each.picture) for each in screens]


@pytest.mark.parametrize("ending", ["win", "resign", "help", "time"])
async def test_nothing_tells_how_a_sealed_attempt_went(world, ann, bob, ending):
    await win(ann)
    duel = await ann.slash(
        "klondike race", opponent=bob.user, minutes=1 if ending == "time" else 1440
    )
    await world.wait(MINUTE)
    await ann.press("Join", on=duel)
    table = await ann.press("Draw")
    before = await all_that_tells_of(ann, bob, duel)
    ann.screen = table
    if ending == "win":
        assert "stays out of your stats" in (await finish(ann, "klondike", moves=60)).text
    elif ending == "resign":
        await ann.press_all("Menu", "Resign", "Resign")
    elif ending == "help":
        await ann.press_all("Menu", "Rescue", "Take help")
    await world.wait(2 * MINUTE)
    assert await all_that_tells_of(ann, bob, duel) == before

    await bob.press("Join", on=duel)
    await world.wait(EDITED)
    figures = world.sql("SELECT won, in_a_row FROM records WHERE player = ?", ann.id)
    assert figures == [(2, 2) if ending == "win" else (1, 0)]


@pytest.mark.parametrize("how", ["Join", "Decline", "silence"])
async def test_a_sealed_win_is_paid_once_however_the_invitation_ends(world, ann, bob, duel, how):
    await ann.press("Join", on=duel)
    await finish(ann, "klondike")
    assert await board(bob) == []
    if how != "silence":
        await bob.press(how, on=duel)
    await world.wait(DAY + MINUTE)
    await world.restart()
    ((points,),) = world.sql("SELECT points FROM results WHERE player = ?", ann.id)
    assert await board(bob, period="all") == [f"🥇 Ann · {points:,}"]


@pytest.mark.parametrize("label", ["Withdraw", "Decline"])
async def test_joining_commits_a_player(world, ann, bob, duel, label):
    first, second = (ann, bob) if label == "Withdraw" else (bob, ann)
    await first.press("Join", on=duel)
    await first.press_all("Draw", "Menu", "Resign", "Resign")
    assert "can no longer call it off" in (await first.press(label, on=duel)).text
    await second.press("Join", on=duel)
    await finish(second, "klondike")
    await world.wait(EDITED)
    assert f"**{second.user.name}** wins" in duel.text


async def test_leaving_the_server_for_a_moment_withdraws_no_loss(world, ann, bob, duel):
    await ann.press("Join", on=duel)
    await ann.press_all("Draw", "Menu", "Resign", "Resign")
    world.guilds[world.channel.id].remove_member(ann.user)
    await world.wait(2 * MINUTE)
    await bob.press("Standings", on=duel)
    await world.person("Ann", user=ann.user).slash("spider new")
    await bob.press("Join", on=duel)
    await finish(bob, "klondike")
    await world.wait(EDITED)
    assert "**Ann** 0 – 1 **Bob**" in duel.text


async def test_duels_that_finish_in_the_other_order_keep_one_score(world, ann, bob, duel):
    later = await ann.slash("freecell race", opponent=bob.user)
    for post, game in ((later, "freecell"), (duel, "klondike")):
        for person in (ann, bob):
            await person.press("Join", on=post)
            await finish(person, game, entered=1 if person is ann else 99)
        await world.wait(EDITED)
    scores = [each.text.rpartition("Duels won: ")[2] for each in public_posts(world)[2:]]
    assert scores == ["**Ann** 1 – 0 **Bob**", "**Ann** 2 – 0 **Bob**"]


async def test_a_duels_welcome_tells_of_no_clock_before_start(bob, duel):
    bob.reads_welcome = True
    welcome = await bob.press("Join", on=duel)
    assert ("Start" in welcome.labels, "closes" in welcome.text) == (True, False)


@pytest.mark.parametrize("game", ["spider", "klondike", "freecell"])
async def test_a_hint_on_an_untouched_deal_loses_nothing(world, ann, game):
    for _ in range(4):
        await ann.slash(f"{game} new")
        assert "1 move " in (await ann.press("Hint")).text
        assert "0 moves" in (await ann.press_all("Menu", "New game")).text
    assert world.sql("SELECT * FROM records") == []


async def leave_a_bad_race_open(person, minutes):
    await person.press("Join", on=await person.slash("klondike race", minutes=minutes))
    await person.press("Draw")


@pytest.mark.parametrize(("before", "after"), [(2, 3), (1, 5)])
async def test_a_loss_that_is_put_off_parts_the_wins_before_it_from_those_after(
    world, ann, before, after
):
    for _ in range(before):
        await win(ann)
    await leave_a_bad_race_open(ann, 1440)
    for _ in range(after):
        await world.wait(1)
        await win(ann)
    await world.wait(DAY)
    assert len(world.sql("SELECT * FROM badges WHERE badge = 'hot-hand'")) == (after == 5)
    assert world.sql("SELECT in_a_row, most_in_a_row FROM records") == [(0, after)]


async def test_sealed_wins_cannot_be_saved_up_past_the_losses_between_them(world, ann, bob):
    for _ in range(3):
        await ann.press("Join", on=await ann.slash("klondike race", opponent=bob.user))
        await finish(ann, "klondike")
        await lose(ann)
        await world.wait(15 * MINUTE)
    await world.wait(DAY + MINUTE)
    assert world.sql("SELECT won, in_a_row, most_in_a_row FROM records") == [(3, 0, 0)]


async def test_a_sealed_win_counts_on_the_day_that_it_was_played(world, ann, bob):
    await wait_until(world, "01-01 12:00")
    await ann.press("Join", on=await ann.slash("klondike race", opponent=bob.user))
    await finish(ann, "klondike")
    await world.wait(DAY + MINUTE)
    assert world.sql("SELECT day FROM entries") == [("2026-01-01",)]


async def test_an_opponent_who_joins_and_is_barred_is_not_named(world, bob, duel):
    await bob.press("Join", on=duel)
    await world.person("Di", admin=True).slash("solitaire-admin bar", player=bob.user)
    await world.wait(EDITED)
    assert "challenges Someone" in duel.text


async def test_winning_the_game_that_was_put_off_gives_the_whole_row(world, ann):
    await leave_a_bad_race_open(ann, 1440)
    race = ann.screen
    for _ in range(5):
        await win(ann)
    await ann.press("Draw", on=race)
    assert "Hot Hand" in (await finish(ann, "klondike")).alts[-1]
    assert world.sql("SELECT most_in_a_row FROM records") == [(6,)]


@pytest.fixture
async def challenge(ann):
    await ann.slash("klondike new", deal=7)
    await finish(ann, "klondike")
    return await ann.press("Challenge")


async def test_the_same_cards_get_one_challenge(world, bob, challenge):
    await bob.press("Join", on=challenge)
    await finish(bob, "klondike")
    assert (await bob.press("Challenge")).text.endswith(f"/{challenge.id}")
    assert len(public_posts(world)) == 1


async def test_practising_on_a_challenges_number_first_gives_no_place(world, bob, challenge):
    await bob.slash("klondike new", deal=7)
    assert "is not ranked" in (await bob.press("Join", on=challenge)).text
    await finish(bob, "klondike")
    await world.wait(EDITED)
    assert "Bob" not in challenge.alt


async def test_practising_after_joining_a_challenge_gives_no_place(world, bob, challenge):
    table = await bob.press("Join", on=challenge)
    await bob.slash("klondike new", deal=7)
    await finish(bob, "klondike")
    await bob.press("Draw", on=table)
    await finish(bob, "klondike", moves=60)
    assert world.sql("SELECT outcome, unplaced FROM racers WHERE player = ?", bob.id) == [
        ("won", 1)
    ]


async def test_a_host_cannot_enter_their_best_of_several_attempts(ann):
    await ann.slash("klondike new", deal=7)
    plant_ending(ann, "klondike", moves=5)
    await ann.press_all("Menu", "Resign", "Resign")
    await ann.slash("klondike new", deal=7)
    await finish(ann, "klondike")
    assert "Nobody has joined" in (await ann.press("Challenge")).alt
