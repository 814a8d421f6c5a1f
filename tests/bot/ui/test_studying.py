from io import BytesIO

import pytest
from PIL import Image

from bot.usecases import review
from engine.rules import wins
from tests.support.losing import LOSING, lose


async def resign(person):
    await person.press_all("Menu", "Resign")
    return person.screen if "You resigned" in person.screen.text else await person.press("Resign")


async def reviewed(person):
    return await review.review(person.world.services, person.id, (await person.saved()).id)


@pytest.mark.parametrize("game", LOSING)
async def test_the_review_names_the_losing_move_and_offers_a_line_that_wins(ann, game):
    await lose(ann, game)
    await resign(ann)
    page = await ann.press("Review")
    planted = LOSING[game]
    assert f"**lost here**, at move {len(planted.good.split()) + 1}." in page.text
    assert f"You played {planted.words}." in page.text
    assert "sees every card" in page.text
    assert page.private
    assert page.picture.startswith(b"\x89PNG")
    found = await reviewed(ann)
    played = found.saved.game
    assert wins(played.rules, played.start, found.opening(len(found.survey.line)))


async def test_a_deal_with_no_solution_was_lost_from_the_start(ann):
    await ann.slash("freecell new", deal=11982)
    await ann.press("1")
    await resign(ann)
    page = await ann.press("Review")
    assert "lost from the start" in page.text
    assert page.labels == ["Replay", "Challenge"]


async def test_a_game_resigned_too_soon_was_still_winnable(ann):
    await ann.slash("spider new", deal=1)
    await ann.press("8")
    await resign(ann)
    assert "still winnable" in (await ann.press("Review")).text


async def test_a_win_is_compared_with_par_and_the_par_line_wins(ann):
    await ann.slash("spider new", suits=2, deal=1)
    await ann.slash("spider move", moves="deal undo")
    await ann.win()
    page, found = await ann.press("Review"), await reviewed(ann)
    assert f"You won in {found.saved.game.tally.moves - 2} moves, leaving out" in page.text
    assert f"Par, our shortest solution, is {len(found.survey.line)}" in page.text
    assert wins(found.saved.game.rules, found.saved.game.start, found.survey.line)


async def test_the_winning_line_is_stepped_through_and_played_on_as_practice(world, ann):
    await lose(ann, "freecell")
    ending = await resign(ann)
    await ann.slash("freecell new", deal=5)
    await ann.press("1")
    await ann.press("Review", on=ending)
    step = await ann.press_all("Winning line", "+10", "Next", "Previous")
    assert "move 11 of" in step.text
    await world.restart()
    table = await ann.press("Play from here")
    await ann.press("Play from here", on=step)
    assert world.sql("SELECT count(*) FROM games WHERE kind = 'played-on'") == [(1,)]
    assert "0 moves" in table.text
    assert "practice" in table.text
    assert "You won" in (await ann.win()).text
    assert "Challenge" not in ann.screen.labels
    assert "#5" in (await ann.slash("freecell resume")).text


async def test_history_pages_through_played_games_with_a_review_each(world, ann):
    assert "listed here" in (await ann.slash("solitaire history")).text
    for number in range(1, 9):
        await ann.slash("spider new", deal=number)
        if number > 1:
            await ann.press("Start new game")
        await ann.press("Deal")
    page = await ann.slash("solitaire history")
    assert page.labels.count("Review") == 6
    assert page.text.index("#7") < page.text.index("#2")
    assert "#1 " in (await ann.press("Older")).text
    assert "Review: Spider · 1 suit** · #1" in (await ann.press("Review")).text


async def test_a_replay_leaves_out_undone_detours_and_can_be_shared(ann):
    async def replay(moves):
        await ann.slash("spider new", deal=1)
        await ann.slash("spider move", moves=moves)
        await resign(ann)
        return await ann.press("Replay")

    straight, winding = await replay("8-1 deal"), await replay("deal deal undo undo 8-1 deal")
    assert straight.private
    assert straight.picture == winding.picture
    assert Image.open(BytesIO(straight.picture)).n_frames >= 3
    shared = await ann.press("Share to channel")
    assert not shared.private
    assert shared.picture == straight.picture


async def test_only_its_player_can_study_a_public_game(ann, bob):
    await ann.slash("spider new", public=True)
    ending = await resign(ann)
    for label in ("Review", "Replay", "Challenge", "New game"):
        assert "someone else's game" in (await bob.press(label, on=ending)).text


@pytest.fixture
async def post(world, ann):
    """A challenge of a random relaxed deal, which Ann took 400 seconds to win."""
    await ann.switch("Relaxed rule")
    await ann.slash("spider new")
    for _ in range(4):
        await world.wait(100)
        await ann.slash("spider move", moves="deal undo")
    await ann.win()
    return await ann.press("Challenge")


async def test_three_players_finish_a_challenge_across_a_restart(world, ann, bob, post):
    cy, deal = world.person("**Cy**"), (await ann.saved()).deal
    assert not post.private
    assert str(deal.number) not in post.text
    await bob.slash("spider new", suits=2, deal=9)
    await bob.press("Deal")
    table = await bob.press("Play this deal", on=post)
    assert table.private
    assert "Challenge: Spider · 1 suit** · 0 moves · score 0 · relaxed\n" in table.text
    assert (await bob.saved()).deal.cards == deal.cards
    await ann.press("Standings", on=post)
    assert "Bob · still playing" in post.text
    await world.restart()
    assert "`1` **Bob**" in (await bob.win()).text
    await cy.press("Play this deal", on=post)
    await cy.press_all("Menu", "Rescue", "Use Rescue")
    await cy.win()
    await ann.press("Standings", on=post)
    places = [line for line in post.text.splitlines() if line.startswith("`")]
    assert [line.split(" · ")[0] for line in places] == [
        *("`1` **Bob**", "`2` **Ann**", r"`3` **\*\*Cy\*\***")
    ]
    assert "6:40" in places[1]
    assert places[2].endswith("assisted")
    assert "1 move · score 0 · #9" in (await bob.slash("spider resume")).text


async def test_only_a_first_attempt_stands_and_a_second_is_practice(bob, post):
    await bob.press("Play this deal", on=post)
    await bob.press("Deal")
    assert "1 move ·" in (await bob.press("Play this deal", on=post)).text
    await resign(bob)
    assert "practice" in (await bob.press("Play this deal", on=post)).text
    assert "Bob · resigned" in (await bob.win()).text


async def test_a_second_challenge_asks_before_it_replaces_the_first(ann, bob, post):
    await ann.slash("spider new")
    await resign(ann)
    second = await ann.press("Challenge")
    await bob.press("Play this deal", on=post)
    assert (await bob.press("Play this deal", on=second)).labels == ["Start new game", "Resume"]
    await bob.press("Start new game")
    assert (await bob.saved()).seat.challenge == 2


async def test_a_replay_waits_a_day_for_a_challenger_and_then_makes_the_deal_practice(
    world, ann, bob, post
):
    await bob.press("Play this deal", on=post)
    await ann.slash("solitaire history")
    replay = await ann.press_all("Review", "Replay")
    assert "would spoil it" in (await ann.press("Share to channel")).text
    assert "practice" not in (await bob.press("Deal")).text
    await world.wait(24 * 3600)
    await ann.press("Share to channel", on=replay)
    assert "practice" in (await bob.press("Deal")).text
    assert "practice" in (await world.person("Cy").press("Play this deal", on=post)).text


async def test_studying_the_same_cards_at_another_table_makes_an_attempt_practice(ann, bob, post):
    attempt = await bob.press("Play this deal", on=post)
    await bob.slash("spider new", deal=(await ann.saved()).deal.number)
    assert "practice" in (await bob.press("Deal", on=attempt)).text


async def test_a_challenge_of_a_chosen_deal_is_practice_for_all(ann, bob):
    await ann.slash("spider new", deal=1)
    await resign(ann)
    post = await ann.press("Challenge")
    assert "it is practice" in post.text
    assert "#1" not in (await bob.press("Play this deal", on=post)).text
    assert "earns no points" in (await bob.win()).text
    assert "`1` **Bob**" in bob.screen.text


async def test_a_challenge_says_if_nobody_has_checked_its_deal(ann, bob):
    await ann.switch("Solvable deals only")
    await ann.slash("spider new")
    await resign(ann)
    post = await ann.press("Challenge")
    assert "No solution is known" in post.text
    assert "No solution is known" in (await bob.press("Play this deal", on=post)).text
