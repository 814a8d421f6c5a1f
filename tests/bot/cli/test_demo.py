"""The demo's message box and page, without a browser. `tests/browser` has the rest."""

import aiohttp
import pytest
from discord import app_commands
from yarl import URL

from bot.cli.demo.page import listen, serving
from bot.cli.demo.simulation import simulate
from bot.cli.demo.typed_commands import read_command
from bot.cli.startup import open_services
from bot.model.refusal import Refusal
from bot.ui.commands import admin, players


@pytest.fixture(scope="module")
def read():
    groups = [*players.groups(None), admin.group(None)]
    known = [c for group in groups for c in group.commands if isinstance(c, app_commands.Command)]
    return lambda line: read_command(line, known, {"Player 2": "second"}, {"cards": "channel"})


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


async def test_only_someone_with_the_pages_whole_address_can_play(tmp_path, compiled, errors):
    async with (
        open_services(tmp_path / "demo.db") as services,
        simulate(services) as simulation,
        serving(simulation, listen(0)) as address,
        aiohttp.ClientSession(URL(address).origin()) as browser,
    ):
        whole = URL(address).fragment

        async def send(line, secret=whole, player=0):
            typed = {"player": str(simulation.preview.viewers[player].id), "line": line}
            headers = {"X-Simcord-Capability": secret}
            async with browser.post("/line", json=typed, headers=headers) as answer:
                return await answer.json() if answer.ok else answer.status

        assert await send("/freecell new", secret="guess") == 401
        assert await send("/spider new suits:2") == {}
        assert "Only an admin" in (await send("/solitaire-admin log", player=1))["problem"]
        dealt = await services.database.read.rows("SELECT variant FROM games")
        assert [row["variant"] for row in dealt] == ["spider-2"]
        async with browser.get("/") as page:
            assert "/demo.js" in await page.text()
        async with browser.get("/api/state") as state:
            assert state.status == 401
