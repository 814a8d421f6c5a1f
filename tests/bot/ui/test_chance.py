"""Spider's review by win chance, as a player meets it."""

import json
import re

import pytest

from engine.notation import write_moves
from engine.piles import DEAL
from engine.solve.solver import plan
from tests.bot.ui.test_privacy import export, forget
from tests.bot.ui.test_studying import resign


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


async def test_the_review_shows_the_graph_the_mistake_and_luck_against_play(ann, hasty):
    page = await ann.press("Review")
    assert page.private
    assert page.picture.startswith(b"\x89PNG")
    assert f"After the deal at move {hasty.tally.moves + 1}" in page.alt
    assert re.search(r"Luck came to \*\*.+\*\* in all, and your play to \*\*−\d+\*\*", page.text)
    assert f"1. Move {hasty.tally.moves + 1}: " in page.text
    assert "You dealt too soon. The better line turns over a card" in page.text
    assert "when you stopped" in page.text
    assert "Undo" not in page.text


@pytest.mark.parametrize("number", [8, 9, 11])
async def test_the_first_chance_luck_and_play_add_up_to_the_last_chance(ann, number):
    await ann.slash("spider new", suits=2, deal=number)
    await ann.press_all("Deal", "Deal")
    await resign(ann)
    text = (await ann.press("Review")).text.replace("−", "-")
    figures = re.search(r"at (\d+)%.*?([+-]?\d+).*?([+-]?\d+).*still (\d+)%", text, re.S)
    began, luck, play, ended = map(int, figures.groups())
    assert began + luck + play == ended


async def test_a_mistake_shows_both_lines_and_where_each_leads(ann, hasty):
    page = await ann.press_all("Review", "See 1")
    assert re.search(r"Played: \d+%\. Deal\. Better: \d+%", page.alt)
    pictures = {page.picture, (await ann.press("Better")).picture}
    assert "After the better line" in ann.screen.text
    pictures.add((await ann.press("Played")).picture)
    assert len(pictures) == 3
    assert "Luck came to" in (await ann.press("Back")).text


async def test_trying_it_again_starts_before_the_mistake_and_hint_gives_the_better_line(ann, hasty):
    await ann.press_all("Review", "See 1", "Try it again", "Hint")
    saved = await ann.saved()
    assert saved.game.position == hasty.position
    assert saved.practice
    assert saved.advice.plan == plan(hasty.rules, hasty.table) != (DEAL,)


async def test_trying_again_asks_before_it_replaces_a_practice_game_under_way(ann, hasty):
    mistake = await ann.press_all("Review", "See 1")
    await ann.press_all("Try it again", "Deal")
    question = await ann.press("Try it again", on=mistake)
    assert (await ann.saved()).game.position != hasty.position
    await ann.press(question.labels[0])
    assert (await ann.saved()).game.position == hasty.position


async def test_the_verdict_with_every_card_known_is_the_second_view(ann, hasty):
    page = await ann.press_all("Review", "With every card known")
    assert "still winnable" in page.text
    assert "Luck came to" in (await ann.press("Win chance")).text


async def test_the_review_is_worked_out_once(world, ann, hasty):
    page = await ann.press("Review")
    world.sql("UPDATE chance_reviews SET mistakes = '[]'")
    assert "not in this game's review" in (await ann.press("See 1", on=page)).text
    again = await ann.press("With every card known", on=page)
    assert "No choice was clearly a mistake" in (await ann.press("Win chance", on=again)).text


async def test_the_review_is_exported_and_erased_with_the_player(world, ann, hasty):
    await ann.press("Review")
    (game,) = json.loads(await export(ann))["games"]
    assert len(json.loads(game["chance_reviews"][0]["mistakes"])) == 1
    await forget(ann)
    assert not world.sql("SELECT * FROM chance_reviews")


async def test_text_mode_has_the_same_review_without_pictures(ann, hasty):
    await ann.switch("Text")
    page = await ann.press("Review")
    assert "After the deal at move" in page.text
    page = await ann.press("See 1")
    assert re.search(r"Played: \d+%\*\*\nDeal\n\*\*Better: \d+%", page.text)


async def test_the_review_says_where_undo_had_shown_hidden_cards(ann):
    await ann.slash("spider new", suits=2, deal=5)
    await ann.press_all("Deal", "Undo", "Deal")
    await resign(ann)
    page = await ann.press("Review")
    assert "hidden cards before 1 choice, the first at move 3" in page.text
    assert "you may have known better" in page.text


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
        said += re.findall(r"Accuracy \*\*(\d+%)", (await ann.press("Review")).text)
    assert said[0] == "100%" != said[2]
    page = await ann.slash("spider stats")
    assert f"Accuracy, oldest first: {said[0]}, {said[2]}" in page.text
    await ann.switch("Text")
    assert len((await ann.slash("spider stats")).message.attachments) == 2
