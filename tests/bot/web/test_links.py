"""What a link lets in, for how long, and what anyone else gets."""

import json
import re

import aiohttp
import pytest

from bot.store.browser_keys import MOST_OF_A_PLAYER
from bot.web.connection import MOST_WAITING, Connection
from tests.support.endings import DAY, MINUTE, without_upkeep
from tests.support.loopback.tab import Tab
from tests.support.world import open_world

NEW_LINK = "press Play in browser"


def everything(world):
    tables = world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return [world.sql(f"SELECT * FROM {name}") for (name,) in tables]


async def test_every_table_offers_it(ann):
    for command in ("spider new", "freecell daily", "spider puzzle", "klondike together"):
        assert (await ann.slash(command)).labels[-1] == "Open in browser"
    assert (await ann.press("Draw")).labels[-1] == "Open in browser"


async def test_a_public_table_stays_and_gives_a_private_link_to_its_player_alone(ann, bob):
    public = await ann.slash("klondike new", public=True)
    assert "someone else's game" in (await bob.press("Open in browser", on=public)).text
    page = await ann.press("Open in browser")
    assert (page.private, page.labels[0]) == (True, "Open the table")
    assert "Draw" in public.labels


async def test_a_bot_with_no_address_offers_nothing(tmp_path, compiled):
    async with open_world(tmp_path / "plain.db") as world:
        assert "Open in browser" not in (await world.person("Ann").slash("spider new")).labels


async def test_a_link_is_soon_over_but_a_page_that_opened_it_goes_on(world, ann, session, link_of):
    await without_upkeep(world)
    await ann.slash("spider new")
    link = await link_of(ann)
    first, second, late = (Tab(session, link) for _ in range(3))
    assert [(await tab.open())["kind"] for tab in (first, second)] == ["view", "view"]
    await second.socket.close()
    await world.wait(11 * MINUTE)
    assert NEW_LINK in (await late.open())["problem"]
    world.set_clock(6 * DAY)
    assert (await first.press("Deal"))["kind"] == "view"
    world.set_clock(55 * DAY)
    assert [(await tab.open())["kind"] for tab in (first, second)] == ["view", "end"]
    stored = repr(everything(world))
    assert first.key not in stored
    assert first.link.fragment not in stored


@pytest.mark.parametrize("fragment", ["", "x", "A" * 32])
async def test_a_bad_link_says_how_to_get_a_new_one(world, session, fragment):
    end = await Tab(session, f"{world.services.web_url}#{fragment}").open()
    assert (NEW_LINK in end["problem"], end["forGood"]) == (True, True)


async def test_a_link_is_exported_and_dies_with_an_erasure(world, ann, session, tab_of):
    await ann.slash("spider new")
    tab = await tab_of(ann)
    export = (await ann.slash("solitaire export")).picture.decode()
    assert sorted(row["is_link"] for row in json.loads(export)["browser_keys"]) == [0, 1]
    await ann.slash("solitaire forget")
    await ann.press("Erase everything")
    assert NEW_LINK in (await tab.next("end"))["problem"]
    assert (await Tab(session, str(tab.link)).open())["kind"] == "end"
    assert world.sql("SELECT * FROM players") == []


async def test_a_page_that_has_yet_to_hear_of_an_erasure_cannot_play(ann, tab_of, monkeypatch):
    monkeypatch.setattr(Connection, "notice", lambda *_: None)
    await ann.slash("spider new")
    tab = await tab_of(ann)
    await ann.slash("solitaire forget")
    await ann.press("Erase everything")
    assert NEW_LINK in (await tab.act("stock"))["problem"]


async def test_someone_who_has_left_the_server_cannot_play_on_in_it(
    world, ann, bob, tab_of, until_checked
):
    await bob.press("Menu", on=await ann.slash("klondike together"))
    tab = await tab_of(bob)
    await until_checked(bob)
    world.guilds[world.channel.id].remove_member(bob.actor)
    await world.wait(MINUTE)
    assert "cannot use just now" in (await tab.act("stock"))["problem"]


async def test_a_player_keeps_only_their_latest_links(ann, session, link_of):
    await ann.slash("spider new")
    links = [await link_of(ann) for _ in range(MOST_OF_A_PLAYER + 1)]
    assert [(await Tab(session, link).open())["kind"] for link in links[:2]] == ["end", "view"]


async def test_a_page_cannot_press_what_only_discord_may_do(world, tab_of):
    admin = world.person("Di", admin=True)
    await admin.slash("klondike daily")
    tab = await tab_of(admin)
    for label in ("Draw", "Menu", "Resign", "Resign"):
        await tab.press(label)
    before = everything(world)
    for label in ("Share", "Challenge", "Export", "forget", "Erase everything"):
        assert (await tab.press(label))["kind"] == "refusal"
    assert everything(world) == before


MOVE = {"kind": "move", "view": 1, "source": "1", "target": "2", "size": 1, "card": "AS"}
MALFORMED = [
    *("", "null", "[]", "{", "[" * 5000, '{"kind": "draws"}', '{"kind": "stock", "view": "1"}'),
    '{"kind": "press", "view": 1, "label": "\\ud800"}',
    json.dumps({"kind": "hello", "link": "", "key": ""}),
    json.dumps({"kind": "press", "view": 1, "label": "Other moves", "value": "draws 99999999"}),
    json.dumps({"kind": "press", "view": 1, "label": "Draw", "value": "x" * 5000}),
    *(json.dumps(MOVE | {"size": size}) for size in (0, -1, 1.5, 10**30, True)),
    *(json.dumps(MOVE | {"source": pile}) for pile in ("0", "99", "f", "stock", "1\n", "a", "10")),
    json.dumps(MOVE | {"view": 10**30}),
]


async def test_any_message_gets_a_clear_error_and_changes_nothing(
    world, ann, tab_of, until_checked
):
    await ann.slash("klondike new")
    tab = await tab_of(ann)
    await until_checked(ann)
    before = everything(world)
    for text in MALFORMED:
        await tab.socket.send_str(text.replace('"view": 1,', f'"view": {tab.number},'))
        assert (await tab.answer())["problem"], text
    await tab.socket.send_bytes(b"\xff")
    assert "changed nothing" in (await tab.answer())["problem"]
    assert everything(world) == before
    assert (await tab.act("stock"))["foreseen"]
    await tab.socket.send_str("x" * 40_000)
    assert (await tab.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_a_page_that_sends_too_much_at_once_is_told_and_closed(ann, tab_of):
    await ann.slash("klondike new")
    tab = await tab_of(ann)
    for _ in range(3 * MOST_WAITING):
        await tab.send("stock")
    assert "too much at once" in (await tab.next("end"))["problem"]


async def test_other_sites_can_neither_frame_nor_drive_the_page(world, session):
    url = world.services.web_url
    for origin in ("https://elsewhere.example", "null", None):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(f"{url}line", origin=origin)
    async with session.get(url) as response:
        assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]
        hosts = set(re.findall(r"(?:https?:|wss?:|[\"'(])//([\w.-]+)", await response.text()))
        assert hosts == {"www.w3.org"}, "Only SVG's namespace, which is never fetched."
        etag = response.headers["ETag"]
    async with session.get(url, headers={"If-None-Match": etag}) as response:
        assert response.status == 304
    for name in ("metrics", "health", "index.html", "..%2Fsite.py"):
        async with session.get(url + name) as response:
            assert response.status == 404
