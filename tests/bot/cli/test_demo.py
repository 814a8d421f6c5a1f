"""The demo's message box and page, without a browser. `tests/browser` has the rest."""

import sqlite3
from contextlib import asynccontextmanager, closing
from gettext import NullTranslations
from types import SimpleNamespace

import aiohttp
import pytest
from babel import Locale
from discord import AppCommandOptionType as OptionType
from discord import app_commands
from yarl import URL

from bot.cli.startup import open_services
from bot.demo.acts import CHANGED, FORM_LOST, UNREADABLE
from bot.demo.address import keep_address, listen, listen_as_before
from bot.demo.locales import best_locale, describe_commands, locales
from bot.demo.page import WRONG_ADDRESS, serving
from bot.demo.simulation import simulate
from bot.demo.typed_commands import read_command
from bot.discord_ui.client import Spiderbot
from bot.discord_ui.commands import admin, players
from bot.model.refusal import Refusal
from bot.screens.names import plain, quoted
from bot.web.markup import read_markup
from engine.language import Language, languages


@pytest.fixture(scope="module")
def read():
    groups = [*players.groups(None), admin.group(None)]
    known = [c for group in groups for c in group.commands if isinstance(c, app_commands.Command)]
    named = {OptionType.user: {"Player 2": "second"}, OptionType.channel: {"cards": "channel"}}
    return lambda line: read_command(line, known, named)


@pytest.mark.parametrize(
    ("line", "name", "options"),
    [
        ("/spider new", "spider new", {}),
        ("/spider new suits:2", "spider new", {"suits": 2}),
        (" `/Spider  New Suits: 2 suits`\u200b\n", "spider new", {"suits": 2}),
        ("/freecell new deal:#617 public:True", "freecell new", {"deal": 617, "public": True}),
        ("/spider new suits:4 deal:", "spider new", {"suits": 4}),
        ("/spider move moves:8-1 deal", "spider move", {"moves": "8-1 deal"}),
        ("/spider move 8-1 deal", "spider move", {"moves": "8-1 deal"}),
        ("/spider stats player:@player 2", "spider stats", {"player": "second"}),
        (
            "/solitaire-admin announce channel:#cards",
            "solitaire-admin announce",
            {"channel": "channel"},
        ),
    ],
)
def test_a_command_is_read_as_people_type_or_paste_it(read, line, name, options):
    assert read(line) == (name, options)


@pytest.mark.parametrize(
    ("line", "pointer"),
    [
        ("hello", "Type /solitaire play"),
        ("spider new", "Did you mean /spider new"),
        ("/spidr new", "Did you mean /spider new"),
        ("/spider new 2", "by name: suits: deal: public:"),
        ("/spider new suit:2", "by name: suits:"),
        ("/spider new suits:1 suits:2", "each once"),
        ("/spider new suits:3", "one of 1 suit, 2 suits, 4 suits"),
        ("/spider new deal:first", "a whole number"),
        ("/spider move", "needs moves:"),
        ("/solitaire help me", "no options"),
    ],
)
def test_any_other_line_gets_a_pointer(read, line, pointer):
    with pytest.raises(Refusal, match=pointer):
        read(line)


def outline(nodes):
    """Markup in short: `tag(…)` for a style, and `[…]` for anything else but words."""

    def one(node):
        match node:
            case {"kind": "words", "text": text}:
                return text
            case {"kind": "styled", "tag": tag, "children": children}:
                return f"{tag}({outline(children)})"
            case {"kind": "link", "url": url, "children": children}:
                return f"[{outline(children)} → {url}]"
            case _:
                return f"[{' '.join(map(str, node.values()))}]"

    return "".join(map(one, nodes))


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("## Title\none\n\n-# small\n- item", "h2(Title)p(one)p()small(small)li(item)"),
        ("#1 and -3", "p(#1 and -3)"),
        ("**a *b*** ~~c~~ `**d**`", "p(strong(a em(b)) s(c) code(**d**))"),
        ("above\n```\n# 1\n 2\n```\nbelow", "p(above)pre(# 1\n 2)p(below)"),
        ("<t:60:R> </spider new:7>", "p([time 60 R] [command /spider new])"),
        ("<@1> <#2> <@3>", "p([mention @Ann] [mention #cards] [mention @unknown])"),
        ("[add me](https://example.org/a)", "p([add me → https://example.org/a])"),
        ("Here: https://discord.com/channels/1/2/3", "p(Here: [jump 3])"),
        ("<b>x</b> &amp; [y](javascript:z)", "p(<b>x</b> &amp; [y](javascript:z))"),
        (quoted("**<@1>**", 20), "pre(**<@1>**)"),
    ],
)
def test_markdown_is_read_as_discord_reads_it(text, drawn):
    assert outline(read_markup(text, {"@1": "Ann", "#2": "cards"})) == drawn


@pytest.mark.parametrize("name", ["**a** `b` ~~c~~", "<@1> <t:1:R>", "# [a](https://b.org)"])
def test_a_name_that_the_bot_has_escaped_is_shown_as_it_was_written(name):
    assert outline(read_markup(plain(name), {})).replace("\u200b", "") == f"p({name})"


class Tab:
    """What the page's script does, without the page."""

    def __init__(self, socket, welcome):
        self._socket, self._seats = socket, welcome["viewpoints"]
        self.messages = {message["id"]: message for message in welcome["messages"]}

    async def act(self, name="Player 1", in_dm=False, **act):
        """Gives the problem, if there is one."""
        (viewpoint,) = [s for s in self._seats if (s["playerName"], s["isDm"]) == (name, in_dm)]
        await self._socket.send_json(
            {"player": viewpoint["player"], "channel": viewpoint["channel"]} | act
        )
        while (event := await self._socket.receive_json())["kind"] != "answer":
            self.messages |= {message["id"]: message for message in event["written"]}
            for deleted in event["deleted"]:
                del self.messages[deleted]
        return event.get("problem")

    async def type(self, line, **where):
        return await self.act(kind="type", line=line, **where)


@asynccontextmanager
async def running(folder, language="en"):
    async with (
        open_services(folder / "demo.db") as services,
        simulate(services) as simulation,
        aiohttp.ClientSession() as browser,
    ):
        listener = await listen_as_before(services.database)
        address = await keep_address(services.database, listener)
        async with (
            serving(simulation, listener, address),
            browser.ws_connect(f"{address}feed", params={"language": language}) as socket,
        ):
            yield Tab(socket, await socket.receive_json()), browser, URL(address)


async def test_only_someone_with_the_pages_whole_address_can_play(tmp_path, compiled, errors):
    async with running(tmp_path) as (_, browser, address):
        async with browser.get(address) as page:
            assert "main.js" in await page.text()
        async with browser.get(address.origin()) as page:
            assert (page.status, await page.text()) == (404, WRONG_ADDRESS)
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await browser.ws_connect(address.with_path("/guess/feed"))


async def test_an_act_that_cannot_be_done_gets_a_reason_and_changes_nothing(
    tmp_path, compiled, errors
):
    async with running(tmp_path) as (tab, _, _):
        before = set(tab.messages)
        home = list(tab.messages)[-1]
        assert "Only an admin" in await tab.type("/solitaire-admin log", name="Player 2")
        assert "not work in a DM" in await tab.type("/solitaire-admin log", in_dm=True)
        assert "minutes" in await tab.type("/spider race minutes:0")
        assert await tab.act(kind="press", message=home, control="gone") == CHANGED
        assert await tab.act(kind="press", message="1", control="gone") == CHANGED
        assert await tab.act(kind="submit", values={"text": "deal"}) == FORM_LOST
        assert await tab.act(kind="dance") == UNREADABLE
        assert await tab.type("/spider new", player="1") == UNREADABLE
        assert set(tab.messages) == before
        assert await tab.type("/spider new") is None
        assert len(tab.messages) == len(before) + 1


@pytest.fixture
def _more_languages(monkeypatch):
    for code in ("de", "es", "pt_BR", "sv", "eo"):
        monkeypatch.setitem(
            languages(), code, Language(code, Locale.parse(code), NullTranslations())
        )
    locales.cache_clear()
    yield
    locales.cache_clear()


@pytest.mark.usefixtures("_more_languages")
def test_each_language_that_discord_has_is_offered_by_discords_tag():
    tags = {language.code: tag for tag, language in locales().items()}
    expected = {"en": "en-US", "de": "de", "es": "es-ES", "pt_BR": "pt-BR", "sv": "sv-SE"}
    assert expected.items() <= tags.items()
    assert "eo" not in tags


@pytest.mark.usefixtures("_more_languages")
async def test_an_interaction_has_its_visitors_locale(tmp_path, compiled, errors, monkeypatch):
    seen = []

    async def note(_, interaction):
        seen.append(interaction.locale.value)

    monkeypatch.setattr(Spiderbot, "on_interaction", note)
    async with running(tmp_path) as (tab, _, _):
        await tab.type("/spider new", locale="es-ES")
        await tab.type("/spider new")
        assert await tab.type("/spider new", locale="xx") == UNREADABLE
    assert seen[-2:] == ["es-ES", "en-US"]


def test_commands_are_listed_with_the_translations_that_they_have():
    suits = {"name": "suits", "description": "Suits", "name_localizations": {"de": "farben"}}
    new = {"name": "new", "description": "Deal", "description_localizations": {"de": "Geben"}}
    group = {"name": "spider", "options": [new | {"options": [suits]}]}
    backend = SimpleNamespace(commands={None: {"spider": group}})
    (command,) = describe_commands(backend, ["spider new"], "de")
    assert (command["label"], command["description"]) == ("spider new", "Geben")
    assert command["options"] == [{"name": "suits", "label": "farben", "description": "Suits"}]


async def test_a_new_demo_opens_on_a_table_and_its_players_are_still_newcomers(
    tmp_path, compiled, errors
):
    async with running(tmp_path) as (tab, _, _):
        await tab.type("/solitaire play")
        hello, daily, _, _, table, home = map(str, tab.messages.values())
    assert ("Hello!" in hello, "Daily Deal" in daily) == (True, True)
    assert ("'picture'" in table, "Learn to play" in home) == (True, True)


@pytest.mark.parametrize(
    ("wishes", "locale"),
    [
        (["pt-PT", "en"], "pt-BR"),
        (["zu", "de-AT", "en"], "de"),
        (["en-GB", "de"], "en-US"),
        (["zu", "", "../?"], "en-US"),
        ([], "en-US"),
    ],
)
def test_a_visitor_gets_the_first_of_their_languages_that_the_bot_speaks(wishes, locale):
    assert best_locale(wishes) == locale


async def test_the_first_table_gives_way_to_a_new_game_without_a_question(
    tmp_path, compiled, errors
):
    async with running(tmp_path) as (tab, _, _):
        await tab.type("/spider new suits:2")
        answer = list(tab.messages.values())[-1]
    assert "picture" in [part["kind"] for part in answer["parts"]]


def games_in(folder):
    with closing(sqlite3.connect(folder / "demo.db")) as database:
        return database.execute("SELECT id, position FROM games").fetchall()


async def test_a_next_run_in_another_language_shows_the_same_game(tmp_path, compiled, errors):
    async with running(tmp_path) as (first, _, _):
        pass
    dealt = games_in(tmp_path)
    async with running(tmp_path, "de") as (second, _, _):
        assert len(second.messages) == len(first.messages)
        assert languages()["de"].messages.gettext("Undo") in str(list(second.messages.values())[-1])
    assert (games_in(tmp_path), len(dealt)) == (dealt, 1)


async def test_choosing_a_language_keeps_what_the_visitor_asked_for(tmp_path, compiled, errors):
    async with running(tmp_path) as (tab, _, _):
        await tab.type("/solitaire help")
        before = list(tab.messages)
        assert await tab.act(kind="choose language", locale="de") is None
        assert list(tab.messages) == before


async def test_the_next_run_has_the_same_address_messages_and_pictures(tmp_path, compiled, errors):
    async def picture(tab, browser, address):
        table = list(tab.messages.values())[-1]
        (url,) = [part["url"] for part in table["parts"] if part["kind"] == "picture"]
        async with browser.get(address / url, raise_for_status=True) as answer:
            return await answer.read()

    async with running(tmp_path) as (first, browser, address):
        await first.type("/spider together suits:1")
        await first.type("/spider new", in_dm=True)
        drawn = await picture(first, browser, address)
    async with running(tmp_path) as (second, browser, new_address):
        assert new_address == address
        assert list(second.messages) == list(first.messages)
        assert list(second.messages.values())[-1] == list(first.messages.values())[-1]
        assert await picture(second, browser, address) == drawn


async def test_another_port_is_taken_if_the_last_one_is_busy(tmp_path):
    async with open_services(tmp_path / "demo.db") as services:
        with listen(0) as busy:
            await keep_address(services.database, busy)
            with await listen_as_before(services.database) as other:
                assert other.getsockname() != busy.getsockname()


async def test_the_champions_role_can_be_chosen(tmp_path, compiled, errors):
    async with running(tmp_path) as (tab, _, _):
        await tab.type("/solitaire-admin champion role:Champion")
        assert "The champion's role is" in str(tab.messages).replace("\\'", "'")
