"""An evening's play from one link, and a return the next day, all without Discord."""

import pytest

from engine.notation import read_moves
from engine.puzzles.attempt import Attempt
from tests.browser.conftest import DAY
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.web_dailies import PUZZLE, WINS_FREECELL, plant_dailies
from tests.browser.web_table import bare_address, open_tab, position_of
from tests.support.losing import COVERED_TOO_SOON

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_one_link_gives_the_dailies_a_review_the_settings_and_tomorrow(demo, open_home, screen):
    plant_dailies(demo)
    table = open_home(screen)
    way = table.swipe if screen == PHONE else table.drag

    def play(moves):
        for move in read_moves(moves):
            table.play(position_of(demo).table, move, way)

    table.press("Daily Puzzle")
    for made, move in enumerate(PUZZLE.answer):
        table.play(Attempt(PUZZLE, PUZZLE.answer[:made]).table, move, way)
    assert "Solved at the first try!" in table.text()
    table.screenshot("evening-puzzle")

    go_on(table, "Daily Spider")
    play(COVERED_TOO_SOON)
    table.press("Menu", "Resign", "Resign")
    table.page.locator("#verdict strong").wait_for()
    table.screenshot("evening-loss")

    go_on(table, "Daily Klondike")
    table.press("Draw", "Menu", "Resign", "Resign")

    go_on(table, "Daily FreeCell")
    play(WINS_FREECELL)
    assert "You won!" in table.text()
    table.screenshot("evening-win")
    assert demo.sql("SELECT variant, outcome FROM games WHERE day IS NOT NULL ORDER BY id") == [
        ("spider-2", "resigned"),
        ("klondike-1", "resigned"),
        ("freecell", "won"),
    ]

    table.press("Home")
    assert table.button("Daily Puzzle ✓").count() == table.button("FreeCell ✓").count() == 1
    table.screenshot("evening-home")
    table.press("Spider", "Review")
    at_the_mistake = choose_the_mistake_on_the_graph(table)
    table.press("Better line")
    step_through_the_line(table, at_the_mistake)
    table.press("Try it")
    assert table.piles() == at_the_mistake
    play("4-3x1")
    assert table.piles()["3"] == [*at_the_mistake["3"], "AH"]
    table.screenshot("evening-try")

    table.press("Home", "Settings", "Auto-move: on")
    context, address = table.page.context, bare_address(table.page.url)
    table.page.close()
    demo.skip(DAY)

    table = open_tab(context, address)
    assert table.button("Daily Puzzle").count() == table.button("FreeCell").count() == 1
    assert "1-day streak" in table.text()
    table.screenshot("evening-tomorrow")
    table.press("Settings")
    assert table.button("Auto-move: off").is_visible()


def go_on(table, label):
    """By an ending's main button, and past the welcome to a game that is new to the player."""
    assert table.page.locator("footer button.main").all_inner_texts() == [label]
    table.press(label, "Start")


def choose_the_mistake_on_the_graph(table):
    """Gives the piles as they were before it."""
    graph = table.page.get_by_role("slider")
    graph.click(position={"x": 1, "y": 20})
    assert (table.step(), len(table.piles()["stock"])) == (0, 50)
    graph.locator("i").last.click()
    assert (table.step(), len(table.piles()["stock"])) == (16, 30)
    assert "Move 17:" in table.text()
    table.screenshot("evening-review")
    return table.piles()


def step_through_the_line(table, start):
    assert table.piles() == start
    table.press("Next")
    second = table.piles()
    assert (table.step(), second != start) == (1, True)
    table.screenshot("evening-line")
    table.press("Previous")
    assert table.piles() == start
    for key, piles in (("ArrowRight", second), ("ArrowLeft", start), ("ArrowRight", second)):
        table.page.keyboard.press(key)
        assert table.piles() == piles
