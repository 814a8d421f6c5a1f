"""Spider's review by win chance, as a player meets it."""

import json
import re

import pytest

from bot.actions.action import read_action
from bot.discord_ui.request import DiscordRequest
from bot.handlers.router import press
from bot.render.text import alt_text
from bot.screens.deals import home_button, retired
from bot.screens.table_view import scene_of
from bot.store import games
from bot.usecases.services import Player
from engine.explain.recap import name_cards, name_move
from engine.notation import write_moves
from engine.piles import DEAL
from engine.solve.answer import Budget
from engine.solve.solver import plan, solve
from engine.turns import Act, path
from tests.bot.discord_ui.test_privacy import export, forget
from tests.bot.discord_ui.test_studying import resign
from tests.support.careless import careless_game
from tests.support.losing import (
    BEFORE_A_BAD_STACK_MOVE,
    COVERED_TOO_SOON,
    DEALT_OUT,
    FILLED_WRONGLY,
)


async def follow_hint(person, plans):
    for _ in range(plans):
        game = (await person.saved()).game
        await person.slash("spider move", moves=write_moves(plan(game.rules, game.table)))


@pytest.fixture
async def hasty(ann):
    """Ann deals with cards still to turn over, and resigns. Gives the table that she dealt onto."""
    await ann.slash("spider new", suits=2, deal=5)
    await follow_hint(ann, 1)
    before = (await ann.saved()).game
    await ann.press("Deal")
    await follow_hint(ann, 4)
    await resign(ann)
    return before


@pytest.fixture
async def thrown(ann):
    await ann.slash("spider new", suits=2, deal=9)
    await ann.slash("spider move", moves=DEALT_OUT)
    await resign(ann)


async def first_mistake(person):
    page = await person.press("Review")
    return await person.press(page.labels[0])


async def test_the_review_opens_with_the_move_that_decided_the_game(ann, thrown):
    page = await ann.press("Review")
    assert page.private
    assert page.picture.startswith(b"\x89PNG")
    assert "After the deal at move 14" in page.alt
    assert re.match(
        r"\*\*Review.*\n\*\*The game turned at move 2[345]\.\*\*\n"
        r"Dealing cut the chance of winning from \d+% to \d+%\. "
        r"The deal came too soon: a card could still be turned over\. Better: ",
        page.text,
    )
    assert re.search(r"Accuracy: [1-5]?\d%\.\*\* \d+ of \d+ choices were", page.text)
    assert re.search(r"Worst luck:.* move \d+ .* \d+%.* to \d+%", page.text)
    assert "Undo" not in page.text


async def test_a_move_is_blamed_for_what_it_did_and_the_deal_that_it_forced_is_not(ann):
    await ann.slash("spider new", suits=2, deal=244)
    await ann.slash("spider move", moves=COVERED_TOO_SOON)
    await resign(ann)
    page = await ann.press("Review")
    assert "Move 18" not in page.labels
    assert "Moving A♥ from column 4 to 3 cut the chance" in (await ann.press("Move 17")).text


async def test_a_stack_move_is_blamed_whole_on_the_table_that_the_player_saw(ann):
    await ann.slash("spider new", suits=2, deal=13)
    await ann.slash("spider move", moves=BEFORE_A_BAD_STACK_MOVE)
    before = (await ann.saved()).game
    await ann.slash("spider move", moves="7-10x4")
    after = (await ann.saved()).game
    await resign(ann)
    page = await ann.press_all("Review", "Move 14")
    cards = name_cards(before.table.columns[6].up[-4:])
    assert f"**Moves 14 to 16:** Moving {cards} from column 7 to 10 cut" in page.text
    assert page.alt.endswith(alt_text(scene_of(before.rules, before.table)))
    page = await ann.press("Played")
    assert "After moves 14 to 16, as played" in page.text
    assert page.alt == alt_text(scene_of(after.rules, after.table))
    await ann.press("Try it")
    assert (await ann.saved()).game.position == before.position


async def test_where_both_fill_the_empty_column_the_reason_is_what_goes_there(ann):
    await ann.slash("spider new", suits=1, deal=109)
    await ann.slash("spider move", moves=FILLED_WRONGLY)
    await resign(ann)
    page = await ann.press_all("Review", "Move 64")
    assert "41%. The better line uses an empty column for K♠ instead. Better:" in page.text


async def test_tidy_is_blamed_by_its_name(world, ann):
    _, turns = careless_game(2, 1)
    nth = next(nth for nth, turn in enumerate(turns) if turn.act is Act.TIDY)
    moves, length = sum(path(turns[:nth]), ()), len(turns[nth].moves)
    await ann.slash("spider new", suits=2, deal=1)
    await ann.slash("spider move", moves=write_moves(moves))
    game = (await ann.saved()).game
    await ann.press("Tidy")
    await resign(ann)
    await ann.press_all("Review", "With every card known")
    # Tidy is seldom a mistake, so one is planted.
    better = write_moves(plan(game.rules, game.table))
    planted = {"at": len(moves), "length": length, "better": better}
    chances = {"before": 0.6, "after": 0.3, "with_better": 0.6}
    world.sql(
        "UPDATE reviews SET findings = json_set(findings, '$.mistakes', json(?))"
        " WHERE view = 'win-chance'",
        json.dumps([planted | chances]),
    )
    page = await ann.press_all("Win chance", f"Move {len(moves) + 1}")
    assert "Tidy cut the chance of winning from 60% to 30%. Better:" in page.text
    assert page.alt.endswith(alt_text(scene_of(game.rules, game.table)))
    assert f"Tidied, in {length} moves." in (await ann.press("Played")).text


async def test_a_saved_review_of_single_moves_is_worked_out_again(world, ann, hasty):
    page = await ann.press("Review")
    saved = world.sql("SELECT findings FROM reviews")
    world.sql("UPDATE reviews SET findings = json_remove(findings, '$.mistakes[0].length')")
    assert "Dealing cut the chance" in (await ann.press(page.labels[0])).text
    assert world.sql("SELECT findings FROM reviews") == saved


@pytest.mark.parametrize(
    ("luck", "in_overview", "in_verdict"),
    [
        (0.99, "raised the chance to 99%", "lucky cards then raised the chance from 30% to 99%"),
        (0.01, "lowered the chance to 1%", "unlucky cards then lowered the chance from 30% to 1%"),
    ],
)
async def test_a_mistake_and_its_luck_are_told_together(
    world, ann, hasty, luck, in_overview, in_verdict
):
    page = await ann.press("Review")
    findings = json.loads(world.sql("SELECT findings FROM reviews")[0][0])
    _, dealt, following, *_ = findings["choices"]
    findings["choices"] = [dealt | {"after": 0.3}, following | {"before": luck}]
    findings["mistakes"][0]["after"] = 0.3
    world.sql("UPDATE reviews SET findings = ?", json.dumps(findings))
    assert in_verdict in (await ann.press(page.labels[0])).text
    overview = (await ann.press("Back")).text
    assert f"move {dealt['end']} was a mistake that left a chance of 30%" in overview
    assert in_overview in overview
    assert in_verdict not in overview


async def test_a_good_game_that_was_given_up_is_said_to_be(ann):
    await ann.slash("spider new", suits=1, deal=5)
    await follow_hint(ann, 2)
    await resign(ann)
    page = await ann.press("Review")
    assert "given up with the chance of winning still at" in page.text
    assert "No move was clearly a mistake" in page.text


async def test_played_shows_the_cards_that_a_deal_brought(ann, hasty):
    await first_mistake(ann)
    page = await ann.press("Played")
    assert f"After move {hasty.tally.moves + 1}, as played" in page.text
    dealt = hasty.rules.play(hasty.position, DEAL).table
    assert page.alt == alt_text(scene_of(hasty.rules, dealt))


async def test_the_better_line_is_stepped_through_and_never_shows_its_new_card(ann, hasty):
    told = (await first_mistake(ann)).text
    page = await ann.press("Better line")
    moves = len(page.options) - 1
    assert re.search(r"Better: (?:a line of )?(\d+) move", told)[1] == str(moves)
    for number in range(1, moves + 1):
        assert f"Move {number} of {moves}" in page.text
        page = await ann.press("Next")
    assert "A face-down card would now turn over" in page.text
    assert "Next" not in page.enabled
    showing = [str(card) for _, up in hasty.table.columns for card in up]
    assert sorted(re.findall(r"\w+[♠♥]", page.alt)) == sorted(showing)


async def test_a_list_jumps_along_a_long_line_whose_deal_stays_hidden(world, ann):
    await ann.slash("spider new", suits=2, deal=60)
    await ann.press_all("Deal", "Deal")
    await resign(ann)
    page = await ann.press("Review")
    world.sql(
        "UPDATE reviews SET findings"
        " = json_set(findings, '$.mistakes[0].at', 1, '$.mistakes[0].better', ?)",
        "8-3x1 3-8x1 " * 15 + "deal",
    )
    await ann.press(page.labels[0])
    page = await ann.press("Better line")
    assert "Move 25 of 31" in (await ann.choose(list(page.options)[-1])).text
    page = await ann.choose("31. Deal")
    assert "4 deals left" in page.alt
    assert "Next" not in page.enabled


async def test_trying_it_starts_before_the_mistake_and_hint_gives_the_better_line(ann, hasty):
    await first_mistake(ann)
    steps = (await ann.press("Better line")).options
    assert "Hint shows the better line" in (await ann.press("Try it")).text
    await ann.press("Hint")
    saved = await ann.saved()
    assert saved.game.position == hasty.position
    assert saved.practice
    assert len(saved.advice.plan) == len(steps) - 1
    assert f"1. {name_move(hasty.table, saved.advice.plan[0])}" in steps


async def test_a_bystander_at_a_shared_table_is_told_of_no_play_of_their_own(world, ann, bob):
    await bob.switch("Text")
    table = await ann.slash("spider together", suits=1)
    game = (await games.load(world.services.database.read, 1)).game
    await ann.type_moves(write_moves(solve(game.rules, game.start, Budget(1000)).moves))
    await world.wait(5)
    page = await bob.press("Review", on=table)
    said = page.text
    assert "A win" in said
    assert page.picture is None
    said += (await bob.press("With every card known")).text
    assert re.search(r"The game was won in \d+ moves\. ", said)
    assert not re.search(r"\byour?\b", said, re.IGNORECASE)


async def test_a_button_of_an_earlier_review_gets_the_general_answer_that_leads_home(world, ann):
    request = DiscordRequest(world.services, Player(ann.id, "Ann", None))
    assert (await press(request, read_action("mistake-after:1:0:1"))).screen == retired()
    assert retired().blocks[-1].buttons == [home_button()]


async def test_trying_again_asks_before_it_replaces_a_practice_game_under_way(ann, hasty):
    mistake = await first_mistake(ann)
    await ann.press_all("Try it", "Deal")
    question = await ann.press("Try it", on=mistake)
    assert (await ann.saved()).game.position != hasty.position
    await ann.press(question.labels[0])
    assert (await ann.saved()).game.position == hasty.position


async def test_the_verdict_with_every_card_known_is_the_second_view(ann, hasty):
    page = await ann.press_all("Review", "With every card known")
    assert "still winnable" in page.text
    assert "Dealing cut the chance" in (await ann.press("Win chance")).text


async def test_the_review_is_worked_out_once(world, ann, hasty):
    page = await ann.press("Review")
    world.sql("UPDATE reviews SET findings = json_set(findings, '$.mistakes', json('[]'))")
    assert "not in this game's review" in (await ann.press(page.labels[0], on=page)).text
    again = await ann.press("With every card known", on=page)
    assert "No move was clearly a mistake" in (await ann.press("Win chance", on=again)).text


async def test_the_review_is_exported_and_erased_with_the_player(world, ann, hasty):
    await ann.press("Review")
    (game,) = json.loads(await export(ann))["games"]
    assert len(json.loads(game["reviews"][0]["findings"])["mistakes"]) == 1
    await forget(ann)
    assert not world.sql("SELECT * FROM reviews")


async def test_text_mode_has_the_same_review_without_pictures(ann, hasty):
    await ann.switch("Text")
    page = await ann.press("Review")
    assert "After the deal at move" in page.text
    page = await ann.press(page.labels[0])
    assert "The better line begins with" in page.text
    assert (await ann.press("Better line")).picture is None


async def test_the_review_says_where_undo_had_shown_hidden_cards(ann):
    await ann.slash("spider new", suits=2, deal=5)
    await ann.press_all("Deal", "Undo", "Deal")
    await resign(ann)
    page = await ann.press("Review")
    assert "By move 3, Undo or Restart had shown hidden cards" in page.text
    assert "the move may have had a reason" in page.text


async def test_a_game_with_no_move_has_only_the_verdict(ann):
    await ann.slash("spider new", suits=1, deal=5)
    await resign(ann)
    page = await ann.press("Review")
    assert "still winnable" in page.text
    assert "Win chance" not in page.labels


async def test_stats_follow_the_accuracy_of_reviewed_games_but_not_of_practice(ann):
    await ann.switch("Text")
    said = []
    for chosen, deals in (({}, 0), ({"deal": 5}, 1), ({}, 2)):
        await ann.slash("spider new", suits=1, **chosen)
        await ann.press_all(*["Deal"] * deals)
        await follow_hint(ann, 5)
        await resign(ann)
        said += re.findall(r"Accuracy: (\d+%)", (await ann.press("Review")).text)
    assert said[0] == "100%" != said[2]
    page = await ann.slash("spider stats")
    assert f"Accuracy, oldest first: {said[0]}, {said[2]}" in page.text
    await ann.switch("Text")
    assert len((await ann.slash("spider stats")).message.attachments) == 2
