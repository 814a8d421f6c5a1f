"""How the web table handles: what players report of other tables, each as a check."""

import re
import time

import pytest

from engine.position import write_position
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.hand import QUICK, Hand
from tests.browser.web_table import ON_ITS_SIDE, position_of, turns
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
DRAWS = tables.klondike(
    "9H  9D  KS  ..  6D  6H  QH", "3C 4C 5C 6C 7C 8C 9C TC JC", "8S 8C 4D", "5S"
)
KLONDIKE = "/klondike new draw:3 deal:2"
AT_REST = "() => document.getAnimations().length === 0"


class SlowConnection:
    """Holds the bot's answers back while `is_held`, and can lose the connection."""

    def __init__(self):
        self.is_held, self.answers, self.connections = False, [], 0

    def before(self, page):
        page.route_web_socket("**/line", self._connected)

    def release(self):
        self.is_held = False
        for answer in self.answers:
            self.page_end.send(answer)
        self.answers.clear()

    def die(self):
        """Without a word to the page."""
        self._is_dead = True

    def _connected(self, page_end):
        self.page_end, self._is_dead = page_end, False
        self.connections += 1
        bot_end = page_end.connect_to_server()
        page_end.on_message(lambda message: None if self._is_dead else bot_end.send(message))
        bot_end.on_message(self._answered)

    def _answered(self, answer):
        if self.is_held:
            self.answers.append(answer)
        else:
            self.page_end.send(answer)


@pytest.fixture
def sit_at(demo, open_in_browser):
    def sit(position, window=PHONE, game="/spider new suits:2", **options):
        demo.command(game)
        demo.sql(f"UPDATE games SET position = '{write_position(position)}', line = ''")
        return open_in_browser(window, **options)

    return sit


def shows(table, position):
    piles = table.piles()
    columns = [piles[str(number)] for number in range(1, 11)]
    return columns == [
        ["##"] * down + [card.code for card in up] for down, up in position.table.columns
    ]


@pytest.mark.parametrize("window", [PHONE, DESKTOP])
def test_a_drop_needs_a_good_part_of_the_card_over_its_pile(demo, sit_at, window):
    table = sit_at(CHOICES, window)
    hand, before = Hand(table, has_mouse=window == DESKTOP), table.piles()
    run, wrong, right = hand.spot("1", 2), hand.spot("3"), hand.spot("4")

    for across in (-0.2, 0.2):
        hand.drag(run, run.over(wrong, across))
        table.settle()
        assert "cannot go onto" in table.page.locator("body").text_content()
    hand.drag(run, run.over(hand.spot("2"), -0.75))
    hand.drag(run, run.over(run, 0.45))
    hand.drag(run, run.over(hand.spot("f")))
    assert table.problem.text_content() == "That was not over a pile that takes cards."
    assert (table.piles(), turns(demo)) == (before, [])

    # More of the card may be over column 3, which does not take it.
    hand.drag(run, run.over(right, -0.6))
    table.settle()
    assert turns(demo) == ["1-4x2"]


def test_a_tap_plays_its_own_card_or_says_why_not(demo, sit_at):
    table = sit_at(CHOICES)
    hand = Hand(table)
    for pile, size, reason in [
        ("1", 4, "That card is face down."),
        ("1", 3, "That card is under cards that cannot move with it."),
        ("2", 1, "That card has nowhere to go."),
    ]:
        hand.tap(hand.spot(pile, size))
        assert table.problem.text_content() == reason
        table.screenshot(f"refused-{pile}-{size}")
    felt = hand.spot("1").moved(0, hand.spot("1").height)
    for spot in (felt, felt, felt.over(hand.spot("2"))):
        hand.tap(spot)
    table.settle()
    assert turns(demo) == []

    for pile, size, slide in [("1", 2, (7, 0)), ("2", 2, (0, 12)), ("4", 1, (-11, 11))]:
        hand.tap(hand.spot(pile, size), slide)
        table.settle()
    assert turns(demo) == ["1-2x2", "2-4x2", "4-5x1"]


def test_what_may_be_a_tap_or_a_drag_plays_nothing(demo, sit_at):
    table = sit_at(CHOICES)
    x, y = table.grip("1", 2)
    for way in ([(x + 20, y)], [(x, y + 14), (x, y)]):
        table.touch("Start", (x, y))
        for point in way:
            table.touch("Move", point)
        table.touch("End")
        table.settle()
        assert (table.problem.text_content(), turns(demo)) == ("Put back.", [])


def test_a_tap_for_a_menu_that_closes_unasked_presses_nothing(demo, open_in_browser):
    demo.command("/spider new suits:2 deal:1")
    table = open_in_browser()
    table.press("Menu")
    table.page.evaluate("""() => new MutationObserver((_, observer) => {
        const deal = document.querySelector("[data-role=deal]");
        if (!deal) return;
        const { x, y } = deal.getBoundingClientRect();
        window.isExposed = deal.contains(document.elementFromPoint(x + 9, y + 9));
        observer.disconnect();
    }).observe(document.querySelector("#controls"), { childList: true })""")
    demo.press("Back to the table here")
    demo.press("Deal")
    table.page.locator("[data-role=deal]").wait_for()
    assert table.page.evaluate("isExposed") is False


def test_a_tap_never_shifts_a_card_between_cells_but_a_long_press_can(demo, open_in_browser):
    demo.command("/freecell new deal:1")
    table = open_in_browser()
    hand = Hand(table)
    for pile in "1a":
        hand.tap(hand.spot(pile))
        table.settle()
    assert table.problem.text_content() == "That card moves only to a place that you choose."
    hand.long_press(hand.spot("a"))
    table.screenshot("long-press")
    hand.tap(hand.spot("c"))
    table.settle()
    assert turns(demo) == ["1-a", "a-c"]


def test_a_long_press_and_a_tap_make_a_move_that_no_tap_would(demo, sit_at):
    table = sit_at(DRAWS, game=KLONDIKE)
    hand = Hand(table)
    hand.tap(hand.spot("w", 2))
    assert "under cards" in table.problem.text_content()
    hand.tap(hand.spot("fs"))
    assert "a place that you choose" in table.problem.text_content()
    hand.long_press(hand.spot("fs"))
    hand.tap(hand.spot("6"))
    table.settle()
    assert turns(demo) == ["fs-6"]


@pytest.mark.parametrize("window", [PHONE, DESKTOP])
def test_a_triple_tap_is_one_tap_on_a_card_and_on_spiders_stock(demo, open_in_browser, window):
    demo.command("/spider new suits:1 deal:1")
    table = open_in_browser(window)
    hand = Hand(table, has_mouse=window == DESKTOP)
    for pile in ("2", "stock"):
        spot = hand.spot(pile)
        hand.tap(spot)
        for down in (-8, 4):
            table.settle()
            hand.tap(spot.moved(0, down), after=0.25)
    table.settle()
    assert (len(turns(demo)), turns(demo)[-1]) == (2, "deal")
    assert table.page.evaluate("visualViewport.scale") == 1


def test_klondikes_stock_and_undo_take_quick_taps(demo, sit_at):
    table = sit_at(DRAWS, game=KLONDIKE)
    hand = Hand(table)
    stock = hand.spot("stock")
    for _ in range(5):
        hand.tap(stock, slide=(0, 20), after=QUICK)
    table.settle()
    assert turns(demo) == ["draw"] * 5
    table.page.get_by_role("button", name="Undo").click(click_count=3)
    table.settle()
    assert (turns(demo)[5:], len(table.piles()["stock"])) == (["", "", ""], 3)


def test_a_tap_waits_for_the_moves_of_the_table_that_is_shown(demo, sit_at):
    connection = SlowConnection()
    table = sit_at(CHOICES, before=connection.before)
    hand, connection.is_held = Hand(table), True
    # The 7's best place is the 8 that it has just left, which no move that was sent names.
    table.swipe("1", "5")
    hand.tap(hand.spot("5"))
    table.page.keyboard.press("u")
    connection.release()
    table.settle()
    assert turns(demo) == ["1-5x1", "5-1x1", ""]

    connection.is_held = True
    table.swipe("1", "3")
    hand.tap(hand.spot("5"))
    connection.release()
    table.settle()
    assert (len(turns(demo)), "not played" in table.problem.text_content()) == (3, True)


def test_an_interrupted_touch_puts_the_cards_back(demo, sit_at):
    table = sit_at(CHOICES)
    start, end = table.grip("1", 2), table.grip("4")
    for ending in (["Cancel"], ["Start", end, table.grip("6")], ["Start", end, (20, 20)]):
        table.touch("Start", start)
        table.touch("Move", end)
        table.page.locator(".held").first.wait_for()
        table.touch(*ending)
        if len(ending) > 1:
            table.touch("End")
        table.settle()
        assert (turns(demo), table.page.locator(".held, .chosen-place").count()) == ([], 0)
        assert table.grip("1", 2) == start


def test_the_right_button_and_escape_put_the_cards_back(demo, sit_at):
    table = sit_at(CHOICES, DESKTOP)
    mouse, start = table.page.mouse, table.grip("1", 2)

    def right_click():
        mouse.down(button="right")
        mouse.up(button="right")

    for interrupt in (right_click, lambda: table.page.keyboard.press("Escape")):
        mouse.move(*start)
        mouse.down()
        mouse.move(*table.grip("4"))
        table.page.locator(".held").first.wait_for()
        interrupt()
        mouse.up()
        table.settle()
        assert (turns(demo), table.grip("1", 2)) == ([], start)


def test_a_sweep_selects_nothing_and_selected_text_spoils_no_drag(demo, sit_at):
    table = sit_at(CHOICES, DESKTOP)
    mouse, headline = table.page.mouse, table.page.locator("#headline").bounding_box()
    mouse.move(headline["x"] + 2, headline["y"] + 5)
    mouse.down()
    mouse.move(*table.grip("6"), steps=4)
    mouse.up()
    assert table.page.evaluate("`${getSelection()}`") == ""
    table.page.evaluate("getSelection().selectAllChildren(document.body)")
    table.drag("1", "4", 2)
    table.settle()
    assert (turns(demo), table.page.evaluate("`${getSelection()}`")) == (["1-4x2"], "")


def test_keys_work_on_any_layout(demo, sit_at):
    table = sit_at(CHOICES, DESKTOP)
    keyboard = table.page.context.new_cdp_session(table.page)
    ctrl, command, shift = 2, 4, 8
    here, moved = ["##", "9S"], ["##", "9S", "8S", "7S"]
    for keys, column in [
        ([("&", "Digit1", 0), ("é", "Digit2", 0)], moved),  # French
        ([("z", "KeyW", ctrl)], here),
        ([("y", "KeyZ", ctrl)], moved),  # German
        ([("я", "KeyZ", command)], here),  # Russian
        ([("Z", "KeyZ", command | shift)], moved),
        ([("ี", "KeyU", 0)], here),  # Thai
        ([("r", "KeyO", 0)], moved),  # Dvorak
        ([("u", "KeyU", ctrl), ("1", "Digit1", ctrl), ("4", "Digit4", ctrl)], moved),
    ]:
        for key, code, modifiers in keys:
            event = {"type": "rawKeyDown", "key": key, "code": code, "modifiers": modifiers}
            keyboard.send("Input.dispatchKeyEvent", event)
        table.settle()
        assert table.piles()["2"] == column, keys


def test_the_arrows_work_at_once_and_after_a_button(demo, sit_at):
    table = sit_at(CHOICES, DESKTOP)
    for key in ("ArrowRight", "Enter", "ArrowRight", "Enter"):
        table.page.keyboard.press(key)
    table.settle()
    table.page.get_by_role("button", name="Menu").focus()
    for key in ("ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        table.page.keyboard.press(key)
    table.settle()
    assert turns(demo) == ["1-2x2", "2-5x1"]


def test_a_screen_readers_press_on_a_pile_is_no_tap_on_the_card_there(demo, sit_at):
    table = sit_at(LONG, DESKTOP)
    for pile in "12":
        button = table.page.locator(f'[data-pile="{pile}"]')
        box = button.bounding_box()
        centre = {"clientX": box["x"] + box["width"] / 2, "clientY": box["y"] + box["height"] / 2}
        for kind in ("pointerdown", "pointerup", "click"):
            button.dispatch_event(kind, centre | {"isPrimary": True, "pointerId": 1, "detail": 1})
    table.settle()
    assert turns(demo) == ["1-2x1"]


@pytest.mark.parametrize(
    "comes_back",
    ["document.dispatchEvent(new Event('visibilitychange'))", "dispatchEvent(new Event('online'))"],
)
def test_a_page_that_comes_back_checks_its_connection_at_once(demo, sit_at, comes_back):
    connection = SlowConnection()
    table = sit_at(CHOICES, before=lambda page: (page.clock.install(), connection.before(page)))
    table.page.clock.pause_at(time.time() + 60)
    connections = connection.connections

    def come_back_and_move(source, target):
        table.page.evaluate(comes_back)
        table.swipe(source, target, 2)
        assert table.piles()[target][-2:] == ["8S", "7S"]

    come_back_and_move("1", "2")
    table.settle()
    table.page.clock.run_for(3000)
    assert (connection.connections, table.problem.text_content()) == (connections, "")

    connection.die()
    come_back_and_move("2", "4")
    table.page.clock.run_for(3000)
    table.see("The connection dropped")
    assert (turns(demo), shows(table, position_of(demo))) == (["1-2x2"], True)


def test_moves_show_before_their_answers_and_a_refused_one_is_withdrawn(demo, sit_at):
    connection = SlowConnection()
    table = sit_at(CHOICES, DESKTOP, before=connection.before)
    connection.is_held = True
    table.drag("1", "2", 2)
    table.drag("2", "5")
    table.page.keyboard.press("u")
    table.drag("2", "4", 2)
    assert table.piles()["4"] == ["##", "9H", "8S", "7S"]
    table.drag("4", "6", 2)
    table.drag("6", "2", 2)
    assert table.piles()["2"] == ["##", "9S", "8S", "7S"]
    connection.release()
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
    connection = SlowConnection()
    table = sit_at(CHOICES, before=connection.before)
    connection.is_held = True
    table.swipe("1", "2", 2)
    while not connection.answers:
        table.page.wait_for_timeout(10)
    connection.is_held = False
    connection.page_end.close()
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
    hand = Hand(table)
    for window in (PHONE, ON_ITS_SIDE, PHONE):
        table.page.set_viewport_size(window)
        table.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        hand.spot("1")
        table.screenshot("long")
        hand.tap(hand.spot("1"))
        table.settle()
        assert table.piles()["2"] == ["8H", "7S"]
        table.press("Undo")


@pytest.mark.parametrize("by", ["the system", "the page"])
def test_animations_can_be_turned_off(sit_at, by):
    table = sit_at(CHOICES, reduced_motion="reduce" if by == "the system" else "no-preference")
    if by == "the page":
        table.press("Sounds, animations and keys")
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


def test_an_erasure_clears_the_page_and_signs_the_browser_out(demo, sit_at):
    table = sit_at(CHOICES)
    demo.command("/solitaire forget")
    demo.press("Erase everything")
    table.see("This browser is not signed in")
    assert table.page.evaluate("sessionStorage.length + localStorage.length") == 0
    assert table.page.locator("[data-card]").count() == 0
    table.screenshot("dead")
    table.reload()
    assert "This browser is not signed in" in table.text()


def test_a_held_key_and_a_dragged_stock_do_no_more_than_was_meant(demo, open_in_browser):
    demo.command("/spider new suits:1 deal:1")
    table = open_in_browser(DESKTOP)
    mouse, keyboard = table.page.mouse, table.page.keyboard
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
    assert turns(demo) == ["deal"]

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
