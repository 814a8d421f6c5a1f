import re

import pytest

from engine.notation import write_moves
from tests.support.endings import DAY, board, finish, lose, win

EDITED = 7


@pytest.fixture
async def ending(ann):
    """A random relaxed deal, which Ann took 400 seconds to win."""
    await ann.switch("Relaxed rule")
    return await win(ann, "spider-1", seconds=400)


@pytest.fixture
async def post(ann, ending):
    return await ann.press("Challenge", on=ending)


async def test_a_challenge_ranks_first_attempts_alike_and_pays_nothing(world, ann, bob, post):
    cy, deal = world.person("Cy"), (await ann.saved()).deal
    assert not post.private
    assert str(deal.number) not in post.text
    table = await bob.press("Join", on=post)
    assert table.private
    assert all(word in table.text for word in ("Challenge: Spider", "relaxed", "practice"))
    assert (await bob.saved()).deal.cards == deal.cards
    await world.restart()
    await world.wait(40 * DAY)
    assert "🥇 **Bob**" in (await finish(bob, "spider", seconds=100)).text
    await cy.press("Join", on=post)
    await finish(cy, "spider", seconds=0, rescues=1)
    await world.wait(7)
    assert "🥈 **Ann** · 6:40" in cy.screen.text
    assert "`–` **Cy** · with help" in cy.screen.text
    assert "Cy, with help" in post.alt
    assert [row.split()[1] for row in await board(ann, "spider", period="all")] == ["Ann"]


async def test_sharing_a_replay_changes_nobodys_game(world, ann, bob):
    await ann.slash("freecell new")
    await ann.press("1")
    await world.wait(100)
    ending = await ann.win()
    post = await ann.press("Challenge")
    await bob.press("Join", on=post)
    before = world.sql("SELECT * FROM games")
    await ann.press("Replay", on=ending)
    assert not (await ann.press("Share to channel")).private
    assert world.sql("SELECT * FROM games") == before
    assert "🥇 **Bob**" in (await finish(bob, "freecell", seconds=45, entered=0)).text


async def test_a_challenge_is_posted_once(ann, ending, post):
    again = await ann.press("Challenge", on=ending)
    assert again.private
    assert again.text.endswith(str(post.id))


async def test_a_second_attempt_is_a_practice_game_that_is_not_ranked(world, bob, post):
    await bob.press("Join", on=post)
    await bob.press("Deal")
    assert "1 move " in (await bob.press("Join", on=post)).text
    assert "uses up your attempt" in (await bob.press_all("Menu", "Resign")).text
    await bob.press("Resign")
    await bob.press("Join", on=post)
    await bob.press("Deal")
    assert "1 move " in (await bob.press("Join", on=post)).text
    assert "attempt" not in (await bob.press_all("Menu", "Resign")).text
    await finish(bob, "spider")
    await world.wait(EDITED)
    assert "Bob, resigned" in post.alt


async def test_trying_again_asks_before_it_ends_a_practice_game(ann, post):
    await lose(ann, "spider-1")
    other = await ann.press("Challenge")
    await ann.press("Join", on=other)
    await ann.press("Deal")
    assert (await ann.press("Join", on=post)).labels == ["Start new game", "Resume"]
    assert "0 moves" in (await ann.press("Start new game")).text


async def test_a_challenge_keeps_its_number_secret_and_says_if_no_solution_is_known(ann, bob):
    await ann.slash("freecell new", deal=11982)
    await ann.press_all("1", "Menu", "Resign", "Resign")
    post = await ann.press("Challenge")
    table = await bob.press("Join", on=post)
    assert "No solution is known" in post.text
    assert "No solution is known" in table.text
    assert "11982" not in post.text + table.text


async def test_a_challenge_that_another_has_played_outlives_its_poster(world, ann, bob, post):
    attempt = await bob.press("Join", on=post)
    await ann.slash("solitaire forget")
    await ann.press("Erase everything")
    await world.wait(EDITED)
    assert "Ann" not in post.text
    assert ("Bob" in post.alt, "Ann" in post.alt) == (True, False)
    assert "0 moves" in (await world.person("Cy").press("Join", on=post)).text
    assert "1 move " in (await bob.press("Deal", on=attempt)).text


async def test_its_poster_is_ranked_by_the_furthest_that_they_came(world, ann):
    await ann.slash("spider new", suits=1)
    await ann.slash("spider move", moves=write_moves((await ann.solution())[:60]))
    post = await ann.press_all("Menu", "Restart", "Menu", "Resign", "Resign", "Challenge")
    assert int(re.search(r"Ann, resigned · (\d+)%", post.alt)[1]) > 20


async def test_a_challenge_outlasts_the_game_that_it_was_made_from(world, ann, bob):
    await ann.slash("freecell new")
    post = await ann.press_all("Menu", "Resign", "Challenge")
    await bob.press("Join", on=post)
    for _ in range(7):
        await ann.slash("freecell new")
    assert world.sql("SELECT id FROM games WHERE id = 1") == []
    assert "🥇 **Bob**" in (await finish(bob, "freecell")).text
