"""What a review says about a lost game, how that agrees with Rescue, and playing on from it."""

import pytest

from bot.screens.review import verdict as verdict_screen
from bot.usecases import review
from engine.explain.line_of_play import line_of_play
from engine.notation import write_moves
from engine.piles import DRAW
from engine.rules import play_all, wins
from engine.solve.answer import Budget, Result
from engine.solve.solver import plan, solve
from engine.turns import Act, Turn
from tests.bot.discord_ui.test_studying import resign, reviewed, verdict
from tests.support.losing import LOSING, lose

AMEND = "UPDATE reviews SET findings = json_set(findings, ?, ?)"
PLAYED_ON = "SELECT count(*), sum(turns) FROM games WHERE kind = 'played-on'"


async def review_of(person):
    await resign(person)
    return await verdict(person)


async def hint_keeps_the_win(person):
    await person.press("Hint")
    saved = await person.saved()
    after = play_all(saved.game.rules, saved.game.position, saved.advice.plan)
    return solve(saved.game.rules, after, Budget(1000)).result is Result.WON


@pytest.fixture
async def misled(ann):
    """Ann has followed Hint to its end in a draw-three deal, where one of its moves loses."""
    await ann.switch("Auto-move")
    await ann.slash("klondike new", draw=3, deal=105)
    game = (await ann.saved()).game
    position, moves = game.position, ()
    while step := plan(game.rules, position.table):
        position, moves = play_all(game.rules, position, step), moves + step
    await ann.slash("klondike move", moves=write_moves(moves))


async def test_a_game_that_rescue_wins_only_after_a_long_search_is_still_winnable(ann):
    await ann.slash("spider new", suits=4, deal=339)
    await ann.slash("spider move", moves="8-4 5-1 8-10 9-6 9-5")
    assert "**still winnable** when it ended" in (await review_of(ann)).text


async def test_rescue_goes_back_to_the_position_before_the_move_that_the_review_blames(ann, misled):
    page = await ann.press_all("Menu", "Rescue")
    await ann.press(next(label for label in page.labels if label.startswith("Go back ")))
    winnable = await ann.saved()
    assert await hint_keeps_the_win(ann)
    await ann.slash(
        "klondike move", moves=write_moves(plan(winnable.game.rules, winnable.game.table))
    )
    assert "lost here" in (await review_of(ann)).text
    assert (await reviewed(ann)).position(0) == winnable.game.position


@pytest.mark.parametrize(
    ("first_lost", "words"),
    [
        (None, "whether the game was lost later"),
        (14, "proved lost after move 14. I could not tell which"),
    ],
)
async def test_no_move_is_blamed_without_a_proof(world, ann, first_lost, words):
    await lose(ann, "freecell")
    await review_of(ann)
    world.sql(AMEND, "$.first_lost", first_lost)
    page = await ann.press_all("Winning line", "Back")
    assert "still winnable after move 12" in page.text
    assert words in page.text
    assert "The move was" not in page.text


async def test_moves_are_numbered_as_the_table_counted_them(ann):
    options, good, losing, _, _ = LOSING["freecell"]
    await ann.switch("Auto-move")
    await ann.slash("freecell new", **options)
    await ann.press("Hint")
    assert "16 moves" in (await ann.slash("freecell move", moves=f"1-a undo {good} {losing}")).text
    assert "**lost here**, at move 16." in (await review_of(ann)).text


@pytest.mark.parametrize("way_back", ["Restart", "Undo"])
async def test_a_lost_game_that_was_taken_back_to_the_deal_is_reviewed_as_played(ann, way_back):
    await lose(ann, "klondike")
    if way_back == "Restart":
        await ann.press_all("Menu", "Restart")
    else:
        await ann.slash("klondike move", moves="undo " * 8)
    page = await review_of(ann)
    assert "this is the last try" in page.text
    assert "**lost here**, at move 7." in page.text
    await ann.press("Replay")
    assert "8 moves long" in ann.screen.alt


async def test_a_losing_press_of_several_moves_is_shown_on_the_table_before_it(ann):
    await lose(ann, "klondike")
    await resign(ann)
    saved, moves = await ann.saved(), (await reviewed(ann)).played.moves
    # The last draw and the losing move are one press, as when a card is picked from the list.
    presses = [*((move,) for move in moves[:5]), moves[5:7], moves[7:]]
    played = line_of_play([Turn(Act.MOVE, 0, each) for each in presses])
    found = review.Review(saved, played, review.judge(saved, moves))
    study, game = verdict_screen(found).blocks[0], saved.game
    assert study.news == "The game was **lost here**, at move 6."
    step = study.steps()[study.shown]
    assert step.scene.table == found.table(0) == play_all(game.rules, game.start, moves[:5]).table
    assert step.words.startswith("**Moves 6 to 7:** Draw, then A♣ · waste → foundation\n")
    assert "The winning line begins the same way, but its move 2 is" in step.words
    assert study.still()[0].startswith("The move was Draw, then ")
    assert wins(game.rules, game.start, found.opening(len(found.line)))


async def test_a_game_without_moves_has_no_plot(ann):
    await ann.slash("spider new", deal=1)
    await ann.press("Hint")
    page = await review_of(ann)
    assert "A win begins with" in page.text
    assert "Move by move" not in page.alt


async def test_undo_steps_back_one_move_at_a_time_from_where_play_went_on(world, ann):
    await lose(ann, "freecell")
    await review_of(ann)
    found = await reviewed(ann)
    assert "Hint knows the winning line" in (await ann.press("Play from here")).text
    await world.restart()
    game = found.saved.game
    for left in (11, 10):
        await ann.press("Undo")
        earlier = play_all(game.rules, game.start, found.played.moves[:left])
        assert (await ann.saved()).game.position == earlier


async def test_hint_does_not_repeat_the_losing_move_even_after_an_undo(ann, misled):
    assert "lost here" in (await review_of(ann)).text
    await ann.press("Play from here")
    assert await hint_keeps_the_win(ann)
    await ann.slash("klondike move", moves="draw undo")
    assert await hint_keeps_the_win(ann)


async def test_playing_on_again_and_again_stores_no_more(world, ann):
    await ann.switch("Auto-move")
    await ann.slash("freecell new", deal=1)
    await ann.slash("freecell move", moves="1-a " + "a-b b-a " * 200)
    await review_of(ann)
    await ann.press("Play from here")
    assert world.sql(PLAYED_ON) == [(1, 1)]
    for _ in range(4):
        await review_of(ann)
        await ann.press("Play from here")
    assert world.sql(PLAYED_ON) == [(2, 3)]


async def test_a_played_on_game_with_a_move_of_its_own_is_kept(world, ann):
    await lose(ann, "freecell")
    page = await review_of(ann)
    await ann.press_all("Play from here", "Undo")
    await resign(ann)
    await ann.press("Play from here", on=page)
    assert world.sql(PLAYED_ON)[0][0] == 2


async def test_a_position_too_far_from_the_deal_cannot_be_played_on(world, ann, monkeypatch):
    monkeypatch.setattr(review, "MOST_OPENING_MOVES", 11)
    await lose(ann, "freecell")
    await review_of(ann)
    assert "too far to play on from" in (await ann.press("Play from here")).text
    assert world.sql(PLAYED_ON) == [(0, None)]


async def test_an_old_button_past_the_end_of_the_line_leads_to_its_last_step(world, ann):
    await lose(ann, "freecell")
    await review_of(ann)
    step = await ann.press("Winning line")
    line = (await reviewed(ann)).survey.line
    world.sql(AMEND, "$.line", write_moves(line[:3]))
    assert "Move 3 of 3" in (await ann.press("+10", on=step)).text


async def test_draws_do_not_use_up_a_rescue(world, ann):
    await ann.slash("klondike new", draw=3, deal=105)
    draws = 0
    for _ in range(4):
        page = await ann.press_all("Menu", "Rescue")
        ((moves,),) = world.sql("SELECT moves FROM turns ORDER BY number DESC LIMIT 1")
        names = moves.split()
        draws += names.count(write_moves((DRAW,)))
        assert len(names) - names.count("draw") == 5
        assert names[-1] != "draw"
        assert "\n11. " not in page.text
    assert draws > 5


async def test_a_losing_move_that_hint_would_have_made_is_not_blamed(ann, misled):
    page = await review_of(ann)
    assert "**lost here**" in page.text
    assert "The losing move was no mistake: Hint would have made it too." in page.text


async def test_the_same_move_is_not_excused_in_practice_where_hint_avoids_it(ann, misled):
    await review_of(ann)
    found = await reviewed(ann)
    await ann.press("Play from here")
    await ann.type_moves(write_moves(found.played.moves[found.fork :]))
    page = await review_of(ann)
    assert "**lost here**" in page.text
    assert "no mistake" not in page.text


async def test_a_losing_move_of_the_players_own_is_not_excused(ann):
    await lose(ann, "freecell")
    assert "no mistake" not in (await review_of(ann)).text
