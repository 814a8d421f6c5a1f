"""What a visitor sees before any press."""

import pytest

from engine.language import languages
from tests.browser.driver import DESKTOP, FULL_HD, PHONE, open_demo
from tests.browser.web_table import link_from, open_table

pytestmark = pytest.mark.browser

GAMES = "SELECT id, position FROM games"


def shows_cards_and_way_to_drag(demo, code="en"):
    way = demo.message().get_by_text(languages()[code].messages.gettext("Open in browser"))
    return demo.is_in_view(demo.message().locator("img")) and demo.is_in_view(way)


def test_it_shows_cards_and_the_way_to_drag_them_in_every_language_and_window(tmp_path):
    with open_demo(tmp_path, DESKTOP, first_visit=True) as demo:
        assert shows_cards_and_way_to_drag(demo)
        dealt, count = demo.sql(GAMES), demo.messages.count()
        for code, language in languages().items():
            demo.choose_language(language.name)
            assert shows_cards_and_way_to_drag(demo, code), code
            for window in (DESKTOP, FULL_HD, PHONE):
                demo.page.set_viewport_size(window)
                demo.page.reload()
                demo.settle()
                demo.screenshot(f"first-{code}")
                assert shows_cards_and_way_to_drag(demo, code), (code, window)
        assert (demo.sql(GAMES), demo.messages.count()) == (dealt, count)


def test_it_is_in_the_browsers_language_until_another_is_chosen(tmp_path):
    word = languages()["pt_BR"].messages.gettext
    with open_demo(tmp_path, first_visit=True, locale="pt-PT") as demo:
        demo.screenshot("portuguese-browser")
        assert shows_cards_and_way_to_drag(demo, "pt_BR")
        assert demo.button(word("Learn to play"), on=-2).count() == 1
        demo.see(word("Hello! I deal solitaire"))

        demo.choose_language("English")
        assert shows_cards_and_way_to_drag(demo)
        demo.see("Hello! I deal solitaire")
        demo.see("Daily Deal ·")
        demo.page.reload()
        demo.settle()
        assert shows_cards_and_way_to_drag(demo)


def test_its_game_outlives_a_restart_and_opens_in_the_browser(tmp_path):
    with open_demo(tmp_path, first_visit=True) as demo:
        demo.press("Deal")
        played, count = demo.sql(GAMES), demo.messages.count()
        demo.stop()
        demo.start()
        assert (demo.sql(GAMES), demo.messages.count()) == (played, count)
        table = open_table(demo.page.context.browser, link_from(demo))
        assert "1 move" in table.text()
