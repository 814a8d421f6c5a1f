"""An evening's play from one link, and a return the next day, all without Discord."""

from datetime import UTC, datetime

import pytest

from engine.cards import DECK, write_cards
from engine.games.catalog import SOLITAIRES, VARIANTS
from engine.notation import read_moves, write_moves
from engine.puzzles.attempt import Attempt
from engine.puzzles.lessons import LESSONS
from engine.puzzles.notation import write_puzzle
from engine.shuffle import shuffle
from engine.solve.answer import Budget
from engine.solve.solver import solve
from tests.browser.conftest import DAY
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.web_table import bare_address, open_tab, position_of
from tests.support.losing import COVERED_TOO_SOON

pytestmark = pytest.mark.browser

PUZZLE = LESSONS[0].puzzle
KINGS_FIRST = sorted(DECK, key=lambda card: -card.rank)
DEALS = {
    "spider": shuffle(VARIANTS["spider-2"].rules().deck, 244),
    "klondike": shuffle(VARIANTS["klondike-1"].rules().deck, 2),
    # Only two kings, at the ends of columns 3 and 4, keep every card from going home.
    "freecell": (*KINGS_FIRST[2:], *KINGS_FIRST[:2]),
}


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
    table.see("The game turned at move")
    table.screenshot("evening-loss")

    go_on(table, "Daily Klondike")
    table.press("Draw", "Menu", "Resign", "Resign")

    go_on(table, "Daily FreeCell")
    play("3-a 4-b")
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


def plant_dailies(demo):
    now = float(demo.page.locator("body").get_attribute("data-time"))
    today = datetime.fromtimestamp(now, UTC).date()
    demo.sql(f"REPLACE INTO daily_puzzles VALUES ('{today}', '{write_puzzle(PUZZLE)}')")
    for key, cards in DEALS.items():
        rules = VARIANTS[SOLITAIRES[key].daily].rules()
        line = write_moves(solve(rules, rules.lay_out(cards), Budget(2000)).moves)
        demo.sql(
            f"REPLACE INTO daily_deals VALUES ('{today}', '{key}', '{write_cards(cards)}', '{line}')"
        )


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
