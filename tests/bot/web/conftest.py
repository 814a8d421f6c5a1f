import socket

import aiohttp
import pytest

from tests.support.loopback.stand_in import until
from tests.support.loopback.tab import Tab
from tests.support.site import serving
from tests.support.world import BUTTON, open_world


@pytest.fixture
async def world(request, tmp_path, compiled, errors, shared_puzzles):
    """The bot in the simulator, with its web table on a real port."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/cards/"
        path = tmp_path / "spiderbot.db"
        async with open_world(path, request.node.name, url) as world, serving(world, listener):
            yield world


@pytest.fixture
async def session():
    """Each `Tab` holds its own cookie."""
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        yield session


@pytest.fixture
def link_of():
    async def link_of(person):
        """To the table on their screen, which they then bring back."""
        page = await person.press("Open in browser")
        assert page.private or person.channel is None
        link = page.parts(BUTTON)[0]["url"]
        await person.press("Back to the table here")
        return link

    return link_of


@pytest.fixture
def tab_of(session, link_of):
    async def tab_of(person):
        tab = Tab(session, await link_of(person))
        await tab.open()
        return tab

    return tab_of


@pytest.fixture
def open_link(session):
    async def open_link(message):
        tab = Tab(session, message.parts(BUTTON)[0]["url"])
        await tab.open()
        return tab

    return open_link


@pytest.fixture
def home_of(open_link):
    async def home_of(person):
        await person.slash("solitaire play")
        return await open_link(await person.press("Play in browser"))

    return home_of


@pytest.fixture
def until_checked(world):
    async def until_checked(person):
        """Wait for the look-up of a member that opening a page starts."""
        query = "SELECT 1 FROM members WHERE player = ? AND checked_at"
        await until(lambda: world.sql(query, person.id))

    return until_checked
