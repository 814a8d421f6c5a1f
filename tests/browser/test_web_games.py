"""Whole games, puzzles and lessons at the web table."""

import pytest

from engine.notation import write_pile
from engine.piles import DEAL
from engine.puzzles.lessons import LESSONS
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.web_table import ON_ITS_SIDE, link_from, open_table, win

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(
    ("variant", "options", "screen", "way"),
    [
        ("spider-1", "suits:1", DESKTOP, "drag"),
        ("klondike-3", "draw:3", ON_ITS_SIDE, "drag"),
        ("freecell", "", PHONE, "drag"),
        ("spider-2", "suits:2", PHONE, "swipe"),
        ("klondike-1", "draw:1", DESKTOP, "type_move"),
    ],
)
def test_a_game_is_won(demo, open_in_browser, variant, options, screen, way):
    demo.command("/solitaire settings")
    demo.press("Auto-move: on")
    demo.command(f"/{variant.partition('-')[0]} new {options}")
    table = open_in_browser(screen)
    assert table.serious_findings() == []
    win(demo, table, variant, getattr(table, way))
    assert "You won" in table.text()
    assert "counts on this server's" in table.text()
    assert table.page.evaluate("document.getAnimations().length") > 50
    table.screenshot(f"{variant}-won")
    assert table.serious_findings() == []
    table.press("New game")
    dealt = table.piles()
    table.page.reload()
    table.settle()
    assert (table.piles(), "0 moves" in table.text()) == (dealt, True)


def test_the_lessons_are_taught_by_dragging_and_lead_to_a_puzzle(demo, open_in_browser):
    demo.press("Learn to play")
    table = open_in_browser()
    for number, lesson in enumerate(LESSONS):
        table.screenshot(f"lesson-{number}")
        for move in lesson.puzzle.answer:
            assert "utton" not in table.text()
            if move == DEAL:
                table.press("Deal")
            else:
                table.swipe(write_pile(move.source), write_pile(move.target), move.size)
                table.settle()
        assert str(lesson.by_dragging.moral) in table.text()
        table.press("Next lesson" if lesson != LESSONS[-1] else "Try a puzzle")
    table.screenshot("puzzle")
    assert table.serious_findings() == []
    table.press("Answer", "Give up", "Next")
    assert "Answer, move 2 of" in table.text()


def test_a_game_goes_from_discord_to_the_browser_and_back(demo):
    demo.command("/spider new suits:2 deal:1")
    demo.press("8")
    with demo.page.context.expect_page() as opening:
        link = link_from(demo)
        demo.message().get_by_role("link").click()
    opening.value.get_by_text("1 move").wait_for()
    # A phone opens it inside Discord first, and then in its own browser.
    table = open_table(demo.page.context.browser, link)
    table.tap("stock")
    opening.value.get_by_text("2 moves").wait_for()
    demo.command("/spider resume")
    assert "Dealt a card to each column" in demo.text()
    demo.press("Undo")
    table.see("Took back the deal")
    assert len(table.piles()["stock"]) == 50


def test_a_race_shows_its_rivals_and_its_post_follows_a_move(demo, open_in_browser):
    demo.command("/spider race suits:1")
    tables = []
    for player in (1, 2):
        demo.view_as(player)
        demo.press("Join", on="has started a solitaire race")
        demo.press("Start")
        tables.append(open_in_browser())
    first, second = tables
    second.press("Hint", "Play hint", "Menu", "Rescue")
    assert "With help, this game becomes practice" in second.text()
    second.screenshot("question")
    second.press("Take help")
    first.page.locator("#rivals li", has_text="Player 2").get_by_text("with help").wait_for()
    first.screenshot("race")
    assert first.serious_findings() == []
    demo.skip(15)
    demo.page.locator("img[alt*='Player 2, with help']").wait_for()
