"""From the first press to a review and the web table, in other languages on a phone."""

import pytest

from engine.language import languages
from engine.notation import write_moves
from tests.browser.playing import solution
from tests.browser.web_table import open_table

pytestmark = pytest.mark.browser

NO_SIDEWAYS_SCROLL = "document.documentElement.scrollWidth <= innerWidth"


@pytest.mark.parametrize("code", ["de", "ru"])
def test_a_visitor_plays_in_the_language_that_they_choose(demo, code):
    language = languages()[code]
    word = language.messages.gettext
    demo.choose_language(language.name)
    demo.command("/solitaire play")
    demo.screenshot(f"{code}-home")
    demo.press(word("Learn to play"))
    demo.screenshot(f"{code}-lesson")

    demo.command("/spider new suits:2 deal:1")
    demo.press("8")
    demo.press(word("Hint"))
    demo.screenshot(f"{code}-hint")
    demo.press(word("Open in browser"))
    link = demo.message().get_by_role("link", name=word("Open the table")).get_attribute("href")
    table = open_table(demo.page.context.browser, link)
    table.press(word("Undo"))
    assert table.page.locator("html").get_attribute("lang") == code
    assert word("Go back") in table.text()
    assert table.page.evaluate(NO_SIDEWAYS_SCROLL)
    table.screenshot(code)
    table.page.context.close()

    demo.command(f"/spider move moves:{write_moves(solution('spider-2', 1))}")
    assert word("New game") in demo.text()
    demo.screenshot(f"{code}-won")
    demo.press(word("Review"))
    assert word("A graph of the chance of winning.") in demo.alt_text()
    demo.screenshot(f"{code}-review")
    demo.command("/solitaire settings")
    demo.screenshot(f"{code}-settings")
    demo.command("/klondike new draw:3 deal:2")
    demo.press(word("Next playable"))
    demo.screenshot(f"{code}-klondike")
