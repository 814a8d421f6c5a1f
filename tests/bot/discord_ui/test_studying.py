from io import BytesIO

import pytest
from PIL import Image

from bot.usecases import review
from engine.rules import wins
from tests.support.losing import LOSING, lose


async def resign(person):
    await person.press_all("Menu", "Resign")
    return person.screen if "Review" in person.screen.labels else await person.press("Resign")


async def verdict(person):
    """Spider's review opens on the win chance, and has the verdict as its second view."""
    page, second_view = await person.press("Review"), "With every card known"
    return await person.press(second_view) if second_view in page.labels else page


async def reviewed(person):
    return await review.review(person.world.services, person.id, (await person.saved()).id)


@pytest.mark.parametrize("game", LOSING)
async def test_the_review_names_the_losing_move_and_offers_a_line_that_wins(ann, game):
    await lose(ann, game)
    await resign(ann)
    page = await verdict(ann)
    planted = LOSING[game]
    assert f"**lost here**, at move {len(planted.good.split()) + 1}." in page.text
    assert f"The move was {planted.words}." in page.text
    assert "sees every card" in page.text
    assert page.private
    assert page.picture.startswith(b"\x89PNG")
    found = await reviewed(ann)
    played = found.saved.game
    assert wins(played.rules, played.start, found.opening(len(found.line)))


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
    assert "still winnable" in (await verdict(ann)).text


async def test_a_win_is_compared_with_par_and_the_par_line_wins(ann):
    await ann.slash("spider new", suits=2, deal=1)
    await ann.slash("spider move", moves="deal undo")
    await ann.win()
    page, found = await verdict(ann), await reviewed(ann)
    assert f"was won in {found.saved.game.tally.moves - 2} moves, leaving out" in page.text
    assert f"Par, our shortest solution, is {len(found.line)}" in page.text
    assert wins(found.saved.game.rules, found.saved.game.start, found.line)


async def test_the_winning_line_is_stepped_through_and_played_on_as_practice(world, ann):
    await lose(ann, "freecell")
    ending = await resign(ann)
    await ann.slash("freecell new", deal=5)
    await ann.press("1")
    await ann.press("Review", on=ending)
    step = await ann.press_all("Winning line", "+10", "Next", "Previous")
    assert "Move 11 of" in step.text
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
