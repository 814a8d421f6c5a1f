"""The page in its browser's language, and then in its player's."""

import json
import re
from gettext import NullTranslations

import pytest
from babel import Locale

from bot.actions.play import BackToTable, Undo
from bot.model.saved_game import Revision
from bot.screens.screen import Button
from bot.usecases import browser
from bot.web.controls import pressed
from bot.web.files import STATIC
from bot.web.messages import Press
from bot.web.words import browsers_language, page_words
from engine.language import ENGLISH, Language, languages
from tests.support.loopback.tab import Tab


class Marked(NullTranslations):
    def gettext(self, message):
        return f"</script>{message}"


MARKED = Language("de", Locale("de"), Marked())


@pytest.fixture(autouse=True)
def _marked(monkeypatch):
    monkeypatch.setitem(languages(), MARKED.code, MARKED)


@pytest.fixture
def choose(monkeypatch):
    """Sets the language of every player."""
    visit = browser.visit

    def choose(language):
        async def visit_in_language(services, secret, shown):
            found = await visit(services, secret, shown)
            return found and found._replace(language=language)

        monkeypatch.setattr(browser, "visit", visit_in_language)

    return choose


def kinds(tab):
    return [json.loads(each)["kind"] for each in tab.received]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", MARKED),
        ("xx, de;q=0.5", MARKED),
        ("en-GB,de;q=0.9", ENGLISH),
        *((header, ENGLISH) for header in ("", "*", ";,;q=")),
    ],
)
def test_a_browser_gets_the_first_of_its_languages_that_the_bot_has(header, language):
    assert browsers_language(header) is language


def test_the_page_has_words_for_all_that_it_names():
    source = "".join(path.read_text(encoding="utf-8") for path in STATIC.iterdir())
    named = re.findall(r'(?:say\(|data-text=|data-aria-label=)"(\w+)"', source)
    assert set(named) <= page_words()["texts"].keys()


async def test_the_page_and_a_dead_link_are_in_the_browsers_language(world, session):
    url = world.services.web_url
    async with session.get(url) as english:
        headers = {"Accept-Language": "de", "If-None-Match": english.headers["ETag"]}
    async with session.get(url, headers=headers) as response:
        page = await response.text()
    assert response.headers["Vary"] == "Accept-Encoding, Accept-Language"
    assert '<html lang="de">' in page
    words = json.loads(re.search(r'application/json">(.*?)</script>', page)[1])
    assert words["texts"]["title"] == "</script>Solitaire"
    tab = Tab(session, f"{url}#dead")
    tab.language = words["language"]
    assert (await tab.open())["problem"].startswith("</script>This browser")


async def test_the_words_are_sent_only_to_a_page_that_lacks_them(ann, tab_of, choose):
    await ann.slash("klondike new")
    choose(MARKED)
    tab = await tab_of(ann)
    await tab.act("stock")
    await tab.open()
    assert (kinds(tab), tab.language) == (["words", "view", "view", "view"], "de")


async def test_a_press_by_its_old_label_counts_and_brings_the_new_language(ann, tab_of, choose):
    await ann.slash("klondike new")
    await ann.press("Draw")
    tab = await tab_of(ann)
    await tab.press("Menu")
    choose(MARKED)
    await tab.press("New game")
    assert (tab.language, tab.labels[-1]) == ("de", "</script>Resume")
    choose(ENGLISH)
    await tab.press("</script>Resume")
    assert (tab.language, "Menu" in tab.labels) == ("en", True)
    choose(MARKED)
    assert (await tab.press("Nothing"))["problem"].startswith("</script>That was meant for")


def test_two_buttons_with_one_label_are_told_apart():
    undo, back = Undo(Revision(1, 1)), BackToTable(Revision(1, 1))
    controls = [Button("Zurück", undo, enabled=False), Button("Zurück", back)]
    presses = [Press(kind="press", view=1, label="Zurück", nth=nth) for nth in range(3)]
    assert [pressed(press, controls) for press in presses] == [None, back, None]
