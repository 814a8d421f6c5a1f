"""Links, the browser that remembers them, and signing out."""

import json
import shutil

import pytest

from tests.browser.measuring import cut_off
from tests.browser.web_table import bare_address, home_link_from, link_from, open_tab, open_table

pytestmark = pytest.mark.browser

SIGNED_OUT = "This browser is not signed in"
EXPIRED = "That link has expired"
BLOCK_SITE_DATA = {"profile": {"default_content_setting_values": {"cookies": 2}}}


def paste(table, text):
    table.page.get_by_label("Or paste your link here").fill(text)
    table.press("Sign in")


def sign_out(table):
    with table.page.expect_navigation():
        table.button("Sign out").click()
    table.see(SIGNED_OUT)


def test_sign_out_forgets_the_browser_its_other_tabs_and_its_link(demo):
    link = home_link_from(demo)
    table = open_table(demo.page.context.browser, link)
    context = table.page.context
    other = open_tab(context, bare_address(link))
    other.press("Draw 1")
    sign_out(table)
    other.see(SIGNED_OUT)
    assert (context.cookies(), other.page.locator("[data-card]").count()) == ([], 0)
    for address in (bare_address(link), link):
        assert SIGNED_OUT in open_tab(context, address).text()


def test_a_pasted_link_signs_in_and_rubbish_is_refused(demo, open_home):
    table = open_home()
    sign_out(table)
    address = bare_address(table.page.url)
    for rubbish in ("", "my link", address, f"{address}#short", "#" + "x" * 33, "🂡" * 500):
        paste(table, rubbish)
        assert "That is not one of my links" in table.problem.text_content(), rubbish
    table.screenshot("rubbish")
    paste(table, f"{address}#{'x' * 32}")
    table.see(EXPIRED)
    for wrapping in ("  {} ", '"{}"', "“<{}>”."):
        paste(table, wrapping.format(home_link_from(demo)))
        table.see("Signed in as")
        assert table.problem.text_content() == ""
        sign_out(table)


def test_a_second_players_link_replaces_the_first_in_every_tab(demo, open_in_browser):
    demo.command("/klondike new")
    first = open_in_browser()
    first.press("Draw")
    demo.view_as(2)
    second = open_tab(first.page.context, home_link_from(demo))
    assert "Signed in as Player 2" in second.text()
    first.see("Signed in as Player 2")
    assert (first.page.locator("[data-card]").count(), "Carry on" in first.text()) == (0, False)
    first.page.go_back()
    first.settle()
    assert "Signed in as Player 2" in first.text()
    demo.view_as(1)
    demo.command("/solitaire settings")
    assert "You are not signed in on any browser" in demo.text()


def test_an_expired_link_says_so_and_signs_nobody_in_or_out(demo):
    browser, link = demo.page.context.browser, home_link_from(demo)
    context = open_table(browser, link).page.context
    demo.skip(3600)
    known, unknown = open_tab(context, link), open_table(browser, link)
    for table, words in ((known, "Signed in as"), (unknown, SIGNED_OUT)):
        assert (words in table.text(), EXPIRED in table.problem.text_content()) == (True, True)
    known.screenshot("expired-signed-in")
    unknown.screenshot("expired-signed-out")
    known.page.locator("#sheet").evaluate("(sheet) => sheet.scrollTo(0, sheet.scrollHeight)")
    assert cut_off(known, "#problem, .account button") == []
    known.press("Settings")
    assert known.problem.text_content() == ""


def test_with_cookies_and_storage_blocked_a_tab_plays_for_as_long_as_it_is_open(demo, tmp_path):
    preferences = tmp_path / "profile/Default/Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(json.dumps(BLOCK_SITE_DATA))
    demo.command("/klondike new draw:1 deal:2")
    link, chromium = link_from(demo), demo.page.context.browser.browser_type
    with chromium.launch_persistent_context(
        tmp_path / "profile", executable_path=shutil.which("chromium")
    ) as context:
        table = open_tab(context, link)
        assert table.page.evaluate("() => { try { localStorage } catch { return true } }")
        table.press("Draw")
        table.reload()
        table.see("1 move")
        demo.skip(3600)
        demo.stop()
        table.see("Reconnecting")
        demo.start()
        table.settle()
        table.press("Draw")
        assert (len(table.piles()["stock"]), context.cookies()) == (22, [])
        table.reload()
        table.see(EXPIRED)
        assert SIGNED_OUT in table.text()
