"""The ways into a browser and out of it, and what it remembers in between."""

import json
import socket
from io import BytesIO

import aiohttp
import pytest
from PIL import Image
from yarl import URL

from tests.support.daily_posts import announce, public_posts
from tests.support.endings import DAY, lose, without_upkeep
from tests.support.loopback.tab import Tab
from tests.support.site import serving
from tests.support.world import BUTTON, open_world, walk

SIGNED_OUT = "This browser is not signed in"


async def home_link(person):
    await person.slash("solitaire play")
    return (await person.press("Play in browser")).parts(BUTTON)[0]["url"]


async def is_signed_in(tab):
    return (await tab.open())["kind"] == "view"


async def test_home_and_the_daily_post_give_a_private_link_to_home(world, ann, bob, open_link):
    await announce(world.person("Mod", admin=True), channel=world.channel)
    (post,) = public_posts(world)
    for person, source in ((ann, await ann.slash("solitaire play")), (bob, post)):
        answer = await person.press("Play in browser", on=source)
        assert (answer.private, "Play in browser" in source.labels) == (True, True)
        tab = await open_link(answer)
        assert tab.view["place"] == "home"
        assert f"Signed in as {person.user.name}." in tab.text


async def test_a_bot_with_no_address_names_no_browser(tmp_path, compiled, errors, shared_puzzles):
    async with open_world(tmp_path / "plain.db") as world:
        mod = world.person("Mod", admin=True)
        await announce(mod, channel=world.channel)
        own = [await mod.slash(f"solitaire {page}") for page in ("play", "settings")]
        labels = [label for seen in (*public_posts(world), *own) for label in seen.labels]
    assert "Play Spider" in labels
    assert not [label for label in labels if "browser" in label]


@pytest.mark.parametrize("is_newcomer", [True, False])
async def test_home_at_its_fullest_fits_in_a_message(ann, is_newcomer):
    if not is_newcomer:
        await lose(ann, "spider-1")
    for command in ("klondike new", "klondike daily", "freecell new", "freecell daily"):
        await ann.slash(command)
    home = await ann.slash("solitaire play")
    assert ("New to Spider?" in home.text, " more: " in home.text) == (is_newcomer, True)
    assert "Play in browser" in home.labels
    assert len(list(walk(home.message.components))) <= 40


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_the_cookie_is_kept_from_scripts_and_other_sites(tmp_path, compiled, session, scheme):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = URL(f"{scheme}://127.0.0.1:{listener.getsockname()[1]}/cards/")
        async with open_world(tmp_path / "db", 0, str(url)) as world, serving(world, listener):
            secret = URL(await home_link(world.person("Ann"))).fragment
            behind_the_proxy, origin = url.with_scheme("http"), {"Origin": str(url.origin())}
            answer = await session.post(behind_the_proxy / "sign-in", data=secret, headers=origin)
            cookie = answer.cookies["spiderbot"]
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Strict", "/cards/")
    assert (bool(cookie["secure"]), cookie["domain"]) == (scheme == "https", "")
    assert int(cookie["max-age"]) >= 60 * DAY
    assert cookie.value not in ("", secret)


async def test_sixty_days_away_end_it_and_each_visit_begins_them_again(world, ann, home_of):
    await without_upkeep(world)
    tab = await home_of(ann)
    for days, expected in ((59, True), (59, True), (60, False)):
        await tab.socket.close()
        world.set_clock(days * DAY)
        tab.address = ""
        assert await is_signed_in(tab) == expected


async def test_another_origin_can_neither_sign_in_nor_sign_out_nor_connect(
    world, ann, session, home_of
):
    tab, url = await home_of(ann), URL(world.services.web_url)
    keys = world.sql("SELECT * FROM browser_keys")
    for origin in ("https://elsewhere.example", str(url.with_port(1).origin()), "null", None):
        headers = {"Cookie": f"spiderbot={tab.key}"} | ({"Origin": origin} if origin else {})
        for step in ("sign-in", "sign-out"):
            async with session.post(url / step, data=tab.link.fragment, headers=headers) as answer:
                assert (answer.status, dict(answer.cookies)) == (403, {})
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(url / "line", headers=headers)
    assert world.sql("SELECT * FROM browser_keys") == keys


async def test_a_second_players_link_replaces_the_first(ann, bob, session, home_of):
    tab = await home_of(ann)
    anns_key = tab.key
    assert await tab.post("sign-in", URL(await home_link(bob)).fragment) == 200
    assert SIGNED_OUT in (await tab.go_home())["problem"]
    await tab.open()
    assert "Signed in as Bob" in tab.text
    assert await tab.post("sign-in", tab.link.fragment) == 410, "It is in the browser's history."
    tab.key = anns_key
    assert not await is_signed_in(tab)


async def test_sign_out_forgets_this_browser_and_its_link_and_no_other(ann, home_of):
    tab, other = await home_of(ann), await home_of(ann)
    key = tab.key
    assert (await tab.post("sign-out"), tab.key) == (204, "")
    assert await tab.post("sign-in", tab.link.fragment) == 410
    tab.key = key
    assert [await is_signed_in(each) for each in (tab, other)] == [False, True]


@pytest.mark.parametrize("place", ["discord", "browser"])
async def test_settings_count_the_browsers_and_sign_them_all_out(ann, bob, session, home_of, place):
    assert "not signed in on any browser" in (await ann.slash("solitaire settings")).text
    first, second, bobs = await home_of(ann), await home_of(ann), await home_of(bob)
    unused = Tab(session, await home_link(ann))
    if place == "discord":
        assert "signed in on 2 browsers" in (await ann.slash("solitaire settings")).text
        assert "not signed in on any browser" in (await ann.press("Sign out browsers")).text
    else:
        await first.press("Settings")
        assert "signed in on 2 browsers" in first.text
        assert SIGNED_OUT in (await first.press("Sign out browsers"))["problem"]
    tabs = first, second, unused, bobs
    assert [await is_signed_in(tab) for tab in tabs] == [False, False, False, True]


async def test_an_erasure_signs_out_a_page_that_shows_no_table(world, ann, home_of):
    tab = await home_of(ann)
    await ann.slash("solitaire forget")
    await ann.press("Erase everything")
    assert SIGNED_OUT in (await tab.next("end"))["problem"]
    await ann.slash("klondike new")
    assert (await is_signed_in(tab), world.sql("SELECT * FROM browser_keys")) == (False, [])


async def test_a_reload_returns_to_its_screen_even_after_a_restart(world, ann, session, home_of):
    tab = await home_of(ann)
    await tab.press("Help")
    help_ = tab.text
    assert ((await tab.open())["place"], tab.text) == ("help", help_)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        later = Tab(session, str(tab.link), through=listener.getsockname()[1])
        later.key, later.address = tab.key, tab.address
        async with serving(world, listener):
            assert ((await later.open())["place"], later.text) == ("help", help_)


async def test_an_address_that_was_not_given_to_this_player_here_leads_home(world, ann, home_of):
    tab = await home_of(ann)
    help_ = (await tab.press("Help"))["address"]
    await tab.go_home()
    settings = (await tab.press("Settings"))["address"]
    contents, signature = settings.partition(".")[0], help_.partition(".")[2]
    for address in (f"{contents}.{signature}", contents, f"{contents}.", "settings", "é.é"):
        assert (await tab.act("open", address=address))["place"] == "home"
    assert (await tab.act("open", address=settings))["place"] == "settings"
    for other in (world.person("Bob"), ann.in_dm()):
        theirs = await home_of(other)
        theirs.address = settings
        assert (await theirs.open())["place"] == "home"


async def test_the_manifest_names_icons_that_are_served_at_their_sizes(world, session):
    url = URL(world.services.web_url)
    async with session.get(url) as page:
        assert 'href="manifest.json"' in await page.text()
    async with session.get(url / "manifest.json") as answer:
        manifest = json.loads(await answer.read())
    assert answer.content_type == "application/manifest+json"
    assert (url.join(URL(manifest["start_url"])), manifest["display"]) == (url, "standalone")
    assert [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]
    for icon in manifest["icons"]:
        async with session.get(url / icon["src"]) as answer:
            width, height = Image.open(BytesIO(await answer.read())).size
        assert (answer.content_type, f"{width}x{height}") == (icon["type"], icon["sizes"])
