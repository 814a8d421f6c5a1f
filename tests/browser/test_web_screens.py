"""The screens around the table: the ways between them, their sounds, and how they fit."""

import time

import pytest

from engine.notation import read_moves
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.measuring import cut_off, turn_to
from tests.browser.web_dailies import WINS_FREECELL, plant_dailies
from tests.browser.web_table import ON_ITS_SIDE, position_of, turns
from tests.support.losing import COVERED_TOO_SOON

pytestmark = pytest.mark.browser

WINDOWS = [{"width": 320, "height": 568}, PHONE, ON_ITS_SIDE, DESKTOP]
CONTROLS = ":is(header, footer, #sheet) :is(button, select, input, [role=slider]):visible"
# `scrollIntoView` would also scroll a box that a player cannot.
SCROLL_TO = """(element) => {
    const middle = (each) => each.getBoundingClientRect().y + each.offsetHeight / 2;
    for (let box = element.parentElement; box; box = box.parentElement)
        if (getComputedStyle(box).overflowY === "auto")
            box.scrollTop += middle(element) - middle(box);
}"""
SCROLL_BACK = "document.querySelectorAll('*').forEach((box) => { box.scrollTop = 0; })"
COUNT_SOUNDS = """window.sounds = 0;
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...when) { sounds++; start.apply(this, when); };
}"""
ABOUT = "Sounds, animations and keys"
LANDMARKS = {
    "Home": "#sheet button:text-is('Sign out')",
    "table": "#bar",
    "Menu": "#controls button:text-is('Rescue')",
    "ending": "#result",
    "review": "#plot",
}


@pytest.fixture
def badly_played(demo):
    demo.command("/spider new suits:2 deal:244")
    demo.command(f"/spider move moves:{COVERED_TOO_SOON}")


def expect(table, screen):
    table.page.locator(LANDMARKS[screen]).wait_for()
    table.page.wait_for_function(
        "(isCovered) => history.state?.isCovered === isCovered", arg=screen == "Menu"
    )
    table.settle()
    shown = [name for name, mark in LANDMARKS.items() if table.page.locator(mark).is_visible()]
    assert (shown, table.problem.text_content()) == ([screen], "")


def test_back_forward_and_a_reload_keep_their_places(demo, badly_played, open_home):
    table = open_home()
    back, forward, reload = table.page.go_back, table.page.go_forward, table.reload

    def walk(*steps):
        for step, screen in steps:
            if isinstance(step, str):
                table.press(step)
            else:
                step()
            expect(table, screen)

    played = turns(demo)
    walk((reload, "Home"), ("Spider · 2 suits", "table"), (reload, "table"))
    walk(("Menu", "Menu"), (back, "table"), (back, "Home"), (forward, "table"))
    walk(("Menu", "Menu"), (reload, "table"), (back, "Home"), (forward, "table"))
    assert turns(demo) == played
    table.press("Menu", "Resign")
    walk(("Resign", "ending"), (reload, "ending"), ("Review", "review"), (reload, "review"))
    walk(("Home", "Home"), (back, "review"), (back, "ending"), (back, "Home"))
    walk((forward, "ending"), (forward, "review"), (forward, "Home"))
    assert demo.sql("SELECT outcome FROM games") == [("resigned",)]


def test_back_leaves_an_open_menu_for_the_screen_that_was_asked_for(badly_played, open_home):
    table = open_home()
    table.press("Spider · 2 suits", "Menu", "Resign", "Resign", "New game", "Menu")
    expect(table, "Menu")
    table.page.evaluate("history.go(-2)")
    expect(table, "ending")
    table.page.go_forward()
    expect(table, "table")


def test_a_second_enter_at_an_ending_presses_nothing(demo, badly_played, open_in_browser):
    table = open_in_browser(DESKTOP)
    table.press("Menu", "Resign")
    table.button("Resign").focus()
    for _ in range(2):
        table.page.keyboard.press("Enter")
        expect(table, "ending")
    assert demo.sql("SELECT outcome FROM games") == [("resigned",)]


def test_a_review_keeps_its_step_through_a_restart(demo, badly_played, open_in_browser):
    table = open_in_browser(DESKTOP)
    table.press("Menu", "Resign", "Resign", "Review", "The start", "Next", "Next")
    demo.stop()
    demo.start()
    table.settle()
    assert table.step() == 2


def test_a_page_from_another_version_reloads_itself(demo, badly_played, open_in_browser):
    table = open_in_browser()
    table.page.evaluate("document.body.dataset.version = 'old'")
    demo.stop()
    with table.page.expect_event("load"):
        demo.start()
    expect(table, "table")
    assert table.page.locator("body").get_attribute("data-version") != "old"


def test_home_catches_up_once_its_question_is_closed(demo, open_home):
    table = open_home()
    table.press("Klondike")
    table.see("New to Klondike?")
    demo.command("/freecell new")
    table.press("Back")
    expect(table, "Home")
    table.see("Carry on")
    demo.command("/klondike new draw:3")
    table.button("Klondike · draw 3").wait_for()


def test_sounds_can_be_turned_off_and_stay_off(demo, open_in_browser):
    demo.command("/klondike new draw:1 deal:2")
    table = open_in_browser(before=lambda page: page.add_init_script(COUNT_SOUNDS))

    def is_a_draw_heard():
        table.page.evaluate("sounds = 0")
        table.press("Draw")
        return table.page.evaluate("sounds") > 0

    assert is_a_draw_heard()
    for is_on in (False, True):
        table.press(ABOUT)
        table.page.get_by_label("Sounds", exact=True).set_checked(is_on)
        table.press("Back")
        assert is_a_draw_heard() == is_on
        table.reload()
        assert is_a_draw_heard() == is_on


def test_a_replay_plays_by_itself_pauses_and_stops_at_its_end(badly_played, open_in_browser):
    table = open_in_browser(before=lambda page: page.clock.install())
    clock = table.page.clock
    table.press("Menu", "Resign", "Resign")
    table.button("Replay").click(trial=True)
    clock.pause_at(time.time() + 5)
    table.press("Replay")
    dealt = table.piles()
    assert (table.step(), len(dealt["stock"])) == (0, 50)
    clock.run_for(2000)
    table.press("Pause")
    paused = table.step(), table.piles()
    assert (0 < paused[0] < 18, paused[1] != dealt) == (True, True)
    table.screenshot("replay")
    clock.run_for(5000)
    assert (table.step(), table.piles()) == paused
    table.press("Play")
    clock.run_for(20_000)
    assert (table.step(), len(table.piles()["stock"])) == (18, 20)
    assert table.button("Play").is_visible()


def test_a_double_tap_on_home_or_an_ending_does_one_thing(demo, badly_played, open_home):
    sent = []

    def watch(page):
        page.clock.install()
        page.on("websocket", lambda socket: socket.on("framesent", lambda act: sent.append(act)))

    table = open_home(before=watch)
    page = table.page

    def double_tap(label):
        table.button(label).click(trial=True)
        box = table.button(label).bounding_box()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
        sent.clear()
        for slide in (0, 6):
            page.touchscreen.tap(box["x"] + box["width"] / 2 + slide, box["y"] + box["height"] / 2)
            table.settle()
            page.clock.run_for(250)
        page.clock.resume()
        assert (len(sent), table.problem.text_content()) == (1, ""), (label, sent)

    double_tap("Spider · 2 suits")
    table.press("Menu", "Resign", "Resign")
    for label in ("Review", "Home", "Settings", "Home", "Draw 1"):
        double_tap(label)
    table.press("Draw", "Menu", "Resign", "Resign")
    double_tap("New game")
    assert demo.sql("SELECT count(*) FROM games") == [(3,)]
    assert "0 moves" in table.text()


def out_of_reach(table):
    """The controls that cannot be seen whole, even by scrolling."""
    controls, found = table.page.locator(CONTROLS), []
    assert controls.count()
    for nth in range(controls.count()):
        controls.nth(nth).evaluate(SCROLL_TO)
        found += cut_off(table, f"{CONTROLS} >> nth={nth}")
    return found


def test_each_screen_passes_axe_and_has_its_buttons_in_reach(demo, badly_played, open_home):
    plant_dailies(demo)
    table, faults = open_home(DESKTOP, reduced_motion="reduce"), {}

    def check(screen):
        for window in WINDOWS:
            turn_to(table, window)
            table.page.evaluate(SCROLL_BACK)
            table.screenshot(screen)
            faults[screen, window["width"]] = out_of_reach(table)
            if window in (PHONE, DESKTOP):
                faults[screen, window["width"]] += table.serious_findings()

    def check_ending(name):
        table.page.locator("#verdict strong").wait_for()
        # An ending takes no press until there has been time to see it.
        table.button("Review").click(trial=True)
        check(name)

    table.press("FreeCell", "Start")
    for move in read_moves(WINS_FREECELL):
        table.play(position_of(demo).table, move, table.drag)
    check_ending("win")
    table.press("Home")
    check("home")
    table.press("Settings")
    check("settings")
    table.press("Home", "Spider · 2 suits", "Menu", "Resign", "Resign")
    check_ending("loss")
    table.press("Review")
    check("review")
    table.press("Home", "Leaderboard")
    check("board")
    table.press("Home")
    table.button("Sign out").click()
    table.see("This browser is not signed in")
    check("signed-out")
    assert {where: found for where, found in faults.items() if found} == {}
