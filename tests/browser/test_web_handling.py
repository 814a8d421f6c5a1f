"""How the web table handles: what players report of other tables, each as a check."""

import re
import time

import pytest

from engine.position import write_position
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.web_table import ON_ITS_SIDE, position_of
from tests.support import tables

pytestmark = pytest.mark.browser

# The 8 and 7 of spades may go to columns 2 and 4, and the 7 alone to column 5.
CHOICES = tables.spider("""
    ##  ##  ##  ##  ##  ##
    KH  9S  2H  9H  8H  4H
    8S
    7S
""")
LONG = tables.spider("\n".join(["## 8H", "KS", *["4H", "9S"] * 13, "2S", "7S"]))
AT_REST = "() => document.getAnimations().length === 0"


class SlowLine:
    """Holds the bot's answers back while `is_held`, and can lose the connection."""

    def __init__(self):
        self.is_held, self.answers = False, []

    def before(self, page):
        page.route_web_socket("**/line", self._connected)

    def release(self):
        self.is_held = False
        for answer in self.answers:
            self.page_end.send(answer)
        self.answers.clear()

    def _connected(self, page_end):
        self.page_end = page_end
        page_end.connect_to_server().on_message(self._answered)

    def _answered(self, answer):
        if self.is_held:
            self.answers.append(answer)
        else:
            self.page_end.send(answer)


@pytest.fixture
def sit_at(demo, open_in_browser):
    def sit(position, window=PHONE, **options):
        demo.command("/spider new suits:2")
        demo.sql(f"UPDATE games SET position = '{write_position(position)}', line = ''")
        return open_in_browser(window, **options)

    return sit


def turns(demo):
    return [moves for (moves,) in demo.sql("SELECT moves FROM turns ORDER BY number")]


def shows(table, position):
    piles = table.piles()
    columns = [piles[str(number)] for number in range(1, 11)]
    return columns == [
        ["##"] * down + [card.code for card in up] for down, up in position.table.columns
    ]


def test_drops_taps_and_interrupted_touches(demo, sit_at):
    table = sit_at(CHOICES)
    start, (x, y), (wrong, _), (right, _) = (table.piles(), *map(table.grip, "134"))

    for ending in (["End"], ["Cancel"], ["Start", (x, y + 40), (200, 400)]):
        table.touch("Start", table.grip("1", 2))
        table.touch("Move", (right, y + 40) if ending != ["End"] else (x + 3, y + 60))
        table.touch(*ending)
        if len(ending) > 1:
            table.touch("End")
        assert (table.piles(), table.page.locator(".held, .chosen-place").count()) == (start, 0)

    table.swipe("1", "3", 2)
    table.see("cannot go onto")
    assert (table.piles(), turns(demo)) == (start, [])

    # The pointer and most of the card are over column 3, which does not take it.
    table.touch("Start", table.grip("1", 2))
    table.touch("Move", (wrong + (right - wrong) * 0.3, y + 80))
    table.touch("End")
    table.settle()
    table.press("Undo")

    for pile in "124":
        table.tap(pile, 2 if pile != "4" else 1)
        table.settle()
    assert turns(demo) == ["1-4x2", "", "1-2x2", "2-4x2", "4-5x1"]
    assert table.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]


def test_moves_show_before_their_answers_and_a_refused_one_is_withdrawn(demo, sit_at):
    line = SlowLine()
    table = sit_at(CHOICES, DESKTOP, before=line.before)
    line.is_held = True
    table.drag("1", "2", 2)
    table.drag("2", "5")
    table.page.keyboard.press("u")
    table.drag("2", "4", 2)
    assert table.piles()["4"] == ["##", "9H", "8S", "7S"]
    table.drag("4", "6", 2)
    table.drag("6", "2", 2)
    assert table.piles()["2"] == ["##", "9S", "8S", "7S"]
    line.release()
    table.settle()
    assert turns(demo) == ["1-2x2", "2-5x1", "", "2-4x2"]
    assert shows(table, position_of(demo))
    assert "not played" in table.problem.text_content()

    # Quick Undo and Redo, in the midst of the glides.
    table.page.keyboard.type("uurrurur")
    table.settle()
    table.page.wait_for_function(AT_REST)
    table.drag("4", "5")
    table.settle()
    assert (turns(demo)[-1], shows(table, position_of(demo))) == ("4-5x1", True)


def test_a_move_is_made_once_across_a_lost_connection_and_a_kill(demo, sit_at):
    line = SlowLine()
    table = sit_at(CHOICES, before=line.before)
    line.is_held = True
    table.swipe("1", "2", 2)
    while not line.answers:
        table.page.wait_for_timeout(10)
    line.is_held = False
    line.page_end.close()
    table.see("The connection dropped")
    assert (turns(demo), shows(table, position_of(demo))) == (["1-2x2"], True)

    demo.process.kill()
    table.see("Reconnecting")
    table.swipe("2", "4", 2)
    assert table.piles()["4"] == ["##", "9H"]
    demo.process.start()
    table.settle()
    table.swipe("2", "4", 2)
    table.settle()
    assert turns(demo) == ["1-2x2", "2-4x2"]


def test_a_column_of_thirty_is_reached_whichever_way_up(demo, sit_at):
    table = sit_at(LONG)
    for window in (PHONE, ON_ITS_SIDE, PHONE):
        table.page.set_viewport_size(window)
        table.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        table.grip("1")
        table.screenshot("long")
        table.tap("1")
        table.settle()
        assert table.piles()["2"] == ["8H", "7S"]
        table.press("Undo")


@pytest.mark.parametrize("by", ["the system", "the page"])
def test_animations_can_be_turned_off(sit_at, by):
    table = sit_at(CHOICES, reduced_motion="reduce" if by == "the system" else "no-preference")
    if by == "the page":
        table.press("Keys and animations")
        table.screenshot("about")
        assert table.serious_findings() == []
        table.page.get_by_label("Animations", exact=True).uncheck()
        table.page.reload()
        table.settle()
    table.page.evaluate("Element.prototype.animate = () => { throw new Error('animated'); }; 0")
    table.tap("1", 2)
    table.settle()
    assert table.piles()["2"] == ["##", "9S", "8S", "7S"]


def test_a_screen_reader_is_told_the_piles_and_where_cards_can_go(sit_at):
    table = sit_at(CHOICES, DESKTOP)
    column = "Column 1: 1 face down, king of hearts, 8 of spades, 7 of spades"
    table.page.get_by_role("button", name=column).focus()
    table.page.keyboard.press("Enter")
    said = table.page.locator("#said").text_content()
    assert said == "8 of spades, 7 of spades. Can go to: Column 2, Column 4."
    for key in ("ArrowRight", "Enter"):
        table.page.keyboard.press(key)
    table.settle()
    assert table.piles()["2"] == ["##", "9S", "8S", "7S"]


def test_an_erasure_clears_the_page_and_what_the_browser_kept(demo, sit_at):
    table = sit_at(CHOICES)
    assert table.page.evaluate("sessionStorage.length") == 2
    demo.command("/solitaire forget")
    demo.press("Erase everything")
    table.see("press Open in browser")
    assert table.page.evaluate("sessionStorage.length + localStorage.length") == 0
    assert not table.page.locator("#table").is_visible()
    table.screenshot("dead")


def test_a_double_click_a_held_key_and_a_dragged_stock_do_no_more_than_was_meant(
    demo, open_in_browser
):
    demo.command("/spider new suits:1 deal:1")
    table = open_in_browser(DESKTOP)
    mouse, keyboard = table.page.mouse, table.page.keyboard
    mouse.dblclick(*table.grip("2"), delay=40)
    table.settle()
    assert len(turns(demo)) == 1

    stock = table.grip("stock")
    mouse.move(*stock)
    mouse.down()
    mouse.move(*table.grip("5"))
    mouse.move(*stock)
    mouse.up()
    for _ in range(5):
        keyboard.down("s")
    keyboard.up("s")
    table.settle()
    assert turns(demo)[1:] == ["deal"]

    table.press("Menu")
    table.page.get_by_role("button", name="Resign").focus()
    for _ in range(3):
        keyboard.down("Enter")
        table.settle()
    keyboard.up("Enter")
    assert table.page.evaluate("document.activeElement.className") != "danger"


def test_the_clock_runs_between_moves_and_stops_for_a_long_break(sit_at):
    table = sit_at(CHOICES, before=lambda page: page.clock.install())
    timer = table.page.get_by_role("timer")
    table.page.clock.fast_forward("01:00")
    timer.filter(has_text=re.compile(r"^1:\d\d$")).wait_for()
    table.page.clock.fast_forward("10:00")
    timer.filter(has_text="2:00").wait_for()


def test_the_second_half_of_a_double_click_cannot_resign(sit_at):
    table = sit_at(CHOICES, DESKTOP, before=lambda page: page.clock.install())
    table.drag("1", "2", 2)
    table.press("Menu")
    table.page.clock.pause_at(time.time() + 5)
    table.press("Resign")
    resign = table.page.get_by_role("button", name="Resign")
    resign.click(force=True)
    table.settle()
    assert "Resign this game?" in table.text()
    table.page.clock.resume()
    table.press("Resign")
    table.see("New game")


def test_the_ending_of_a_shared_table_reaches_the_page(demo, open_in_browser):
    demo.command("/klondike together")
    demo.press("Draw")
    demo.press("Menu")
    table = open_in_browser()
    demo.command("/klondike together")
    for label in ("Menu", "Resign", "Resign"):
        demo.press(label)
    table.see("Played by")
    assert table.page.locator("#stopwatch").text_content() == ""
    table.screenshot("shared-ending")
