"""Browsers that are too old for the web table, or that keep nothing for it."""

import pytest

from bot.web.words import page_words
from engine.language import languages, speaking
from tests.browser.driver import DESKTOP
from tests.browser.web_table import link_from

pytestmark = pytest.mark.browser

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {
        get() { throw new DOMException("Access is denied.", "SecurityError"); },
    });"""
WITHOUT_STYLE = """{
    const supports = CSS.supports;
    CSS.supports = (...asked) => !asked[0].includes("%s") && supports(...asked);
}"""
TOO_OLD = {
    "Safari 15": WITHOUT_STYLE % "overscroll-behavior",
    "Chrome 104": WITHOUT_STYLE % ":modal",
    "Firefox 103": "delete Array.prototype.findLast",
}


def test_with_storage_blocked_a_game_goes_on_after_its_link_has_expired(demo, open_in_browser):
    sockets = []

    def connect(socket):
        socket.connect_to_server()
        sockets.append(socket)

    def block(page):
        page.add_init_script(BLOCK_STORAGE)
        page.route_web_socket("**/line", connect)

    demo.command("/klondike new draw:1 deal:2")
    table = open_in_browser(DESKTOP, before=block)
    table.press("Draw")
    demo.skip(3600)
    with table.page.expect_websocket():
        sockets[0].close()
    table.settle()
    table.press("Draw")
    assert len(table.piles()["stock"]) == 22


def test_with_storage_blocked_animations_stay_off_until_a_reload(demo, open_in_browser):
    demo.command("/klondike new")
    table = open_in_browser(before=lambda page: page.add_init_script(BLOCK_STORAGE))
    setting = table.page.locator("#animations")
    setting.dispatch_event("click")
    # Each change of the system's setting makes the page read its own again.
    table.page.emulate_media(reduced_motion="reduce")
    table.page.locator("#animations:disabled").wait_for(state="attached")
    table.page.emulate_media(reduced_motion="no-preference")
    table.page.locator("#animations:enabled").wait_for(state="attached")
    assert (setting.is_checked(), table.errors) == (False, [])


def test_the_demo_works_with_storage_blocked(demo):
    demo.page.add_init_script(BLOCK_STORAGE)
    demo.page.reload()
    demo.settle()
    demo.command("/spider new suits:2 deal:1")
    assert demo.button("Undo").is_visible()


def test_an_old_browser_is_told_so_in_its_language_and_nothing_else_runs(demo):
    demo.command("/klondike new")
    link = link_from(demo)
    for (browser, script), code in zip(TOO_OLD.items(), ("en", "de", "fr"), strict=True):
        page, errors = demo.page.context.browser.new_page(locale=code), []
        page.on("pageerror", lambda error, errors=errors: errors.append(error))
        page.add_init_script(script)
        page.goto(link)
        with speaking(languages()[code]):
            words = page_words()["texts"]["tooOld"]
        shown = page.locator("html").get_attribute("lang"), page.locator("body").inner_text()
        assert (shown, errors) == ((code, words), []), browser
