"""`spiderbot setup`, run as a person runs it, against the stand-in."""

import asyncio
import base64
import io
import os

import discord as library
import pytest
import tzlocal
from PIL import Image

from bot.cli.main import main
from bot.runtime.config import load_config
from tests.support.loopback.faults import Fault
from tests.support.loopback.payloads import APPLICATION, ENTRY_POINT, NEW_APPLICATION, TOKEN
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import stand_in

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs file modes and a terminal")


@pytest.fixture
async def discord(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("SPIDERBOT_TIMEZONE", raising=False)
    async with stand_in(tmp_path) as discord:
        monkeypatch.setattr(library.http.Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
        discord.api.application = dict(NEW_APPLICATION)
        yield discord


@pytest.fixture
def setup(discord, monkeypatch, capsys):
    """Answer with these lines. Gives all that was printed, and the words of any failure."""

    def run():
        try:
            main(["setup"])
        except SystemExit as failure:
            return str(failure)

    async def setup(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        failure = await asyncio.to_thread(run)
        printed = capsys.readouterr().out
        assert TOKEN not in f"{printed}{failure}"
        return printed, failure

    return setup


@pytest.fixture
def machine_in(monkeypatch):
    def move(zone):
        monkeypatch.setenv("TZ", zone)
        # The library remembers the first zone that it finds.
        tzlocal.reload_localzone()

    return move


@pytest.fixture
def dotenv(tmp_path):
    return tmp_path / ".env"


@posix_only
async def test_setup_at_a_terminal_ends_with_a_bot_that_answers(discord, dotenv, compiled):
    import pty

    ours, theirs = pty.openpty()
    terminal = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process = await asyncio.create_subprocess_exec(
        *discord.program("setup"),
        env=discord.environment(DISCORD_TOKEN="", TZ="America/Sao_Paulo"),
        start_new_session=True,
        **terminal,
    )
    os.close(theirs)
    shown = b""
    for prompt, answer in [
        (b"not be shown", TOKEN),
        (b"avatar? [Y/n]", ""),
        (b'begin."? [Y/n]', ""),
        (b"Go ahead?", ""),
        (b"America/Sao_Paulo? [Y/n]", ""),
        (b"browser too? [y/N]", ""),
        (b"Now start the bot", None),
    ]:
        while prompt not in shown:
            shown += await asyncio.to_thread(os.read, ours, 4096)
        if answer is not None:
            assert discord.api.edits == 0 or b"Sao_Paulo" in shown
            os.write(ours, f"{answer}\n".encode())
    assert await process.wait() == 0
    os.close(ours)
    assert TOKEN.encode() not in shown
    assert f"client_id={APPLICATION}&scope=bot".encode() in shown
    assert dotenv.stat().st_mode & 0o777 == 0o600

    # Someone has ticked Activities as well.
    discord.api.commands.append(ENTRY_POINT)
    bot = await discord.start(DISCORD_TOKEN="")
    ann = Person(discord, 1)
    await ann.press("Draw 1", on=(await ann.slash("solitaire play")).message)
    assert "Drew" in (await ann.press("Draw")).text
    assert ENTRY_POINT in discord.api.commands
    assert f"Made a new, empty database: {bot.database}" in bot.log
    assert "The day turns at midnight in America/Sao_Paulo." in bot.log
    assert "ERROR" not in bot.log


async def test_both_installs_and_the_profile_are_set_and_a_second_run_changes_nothing(
    discord, setup, dotenv
):
    assert (await setup(TOKEN, "y", "y", "y", ""))[1] is None
    application, saved = discord.api.application, dotenv.read_bytes()
    installs = application["integration_types_config"]
    assert [installs[key]["oauth2_install_params"]["scopes"] for key in "01"] == [
        ["bot", "applications.commands"],
        ["applications.commands"],
    ]
    asked = library.Permissions(int(installs["0"]["oauth2_install_params"]["permissions"]))
    assert (asked.send_messages, asked.administrator) == (True, False)
    assert "/solitaire play" in application["description"]
    assert application["icon"] == discord.api.user["avatar"]
    picture = base64.b64decode(application["icon"].partition(",")[2])
    assert Image.open(io.BytesIO(picture)).size == (512, 512)

    printed, failure = await setup("n", "y", "y")
    assert ("nothing to change" in printed, failure) == (True, None)
    assert (discord.api.edits, dotenv.read_bytes()) == (2, saved)


async def test_what_the_operator_has_chosen_is_kept(discord, setup):
    mine = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "64"}}
    discord.api.application |= {"description": "Mine", "integration_types_config": {"0": mine}}
    discord.api.user["avatar"] = "mine"
    await setup(TOKEN, "")
    application = discord.api.application
    params = application["integration_types_config"]["0"]["oauth2_install_params"]
    assert ("bot" in params["scopes"], int(params["permissions"]) & 64) == (True, 64)
    assert (application["description"], discord.api.user["avatar"]) == ("Mine", "mine")


@pytest.mark.parametrize(
    "before",
    [
        "# mine\nSPIDERBOT_DATABASE=games é.db\nDISCORD_TOKEN=\nOTHER='a b'",
        "\ufeffDISCORD_TOKEN=old.token\r\nSPIDERBOT_DATABASE=games é.db\r\n# mine\r\nOTHER='a b'",
        "discord_token=not a token\n# mine\nOTHER='a b'\nSPIDERBOT_DATABASE=games é.db",
        "OTHER='a b'\n# mine\nSPIDERBOT_DATABASE=games é.db",
    ],
)
@posix_only
async def test_the_token_is_saved_beside_what_else_is_there(setup, dotenv, before):
    dotenv.write_bytes(before.encode())
    assert (await setup(f' "Bot {TOKEN}\u200b" ', "n", "n", "y"))[1] is None
    config, after = load_config(), dotenv.read_text(encoding="utf-8")
    assert (config.discord_token.get_secret_value(), config.database.name) == (TOKEN, "games é.db")
    assert ("# mine" in after, "OTHER='a b'" in after, "old.token" in after) == (True, True, False)
    assert dotenv.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("machine", "answers", "zone"),
    [
        ("America/Sao_Paulo", [""], "America/Sao_Paulo"),
        ("Europe/London", ["y"], "Europe/London"),
        ("America/Sao_Paulo", ["n", "München"], "Europe/Berlin"),
        ("America/Sao_Paulo", ["n", ""], "UTC"),
        ("Etc/UTC", ["USA", "no", "new york"], "America/New_York"),
        ("UTC", [""], "UTC"),
        ("Etc/GMT+5", ["UTC-5"], "UTC-05:00"),
    ],
)
@posix_only
async def test_a_zone_is_asked_for_once(setup, machine_in, dotenv, machine, answers, zone):
    machine_in(machine)
    printed, failure = await setup(TOKEN, "n", "n", "y", *answers)
    assert (f"Saved SPIDERBOT_TIMEZONE={zone} in" in printed, failure) == (True, None)
    assert dotenv.read_text() == f"DISCORD_TOKEN={TOKEN}\nSPIDERBOT_TIMEZONE={zone}\n"

    printed, _ = await setup("n", "n", "n", "Tokyo")
    assert f"midnight in {zone}, as SPIDERBOT_TIMEZONE says." in printed
    assert "There is nothing to change" in printed
    assert load_config().timezone == zone


@pytest.mark.parametrize("error", [None, LookupError("Conflicting configurations")])
async def test_a_machine_with_no_known_zone_asks_for_a_place(setup, monkeypatch, error):
    def no_zone():
        if error:
            raise error

    monkeypatch.setattr("bot.cli.setup_zone.get_localzone_name", no_zone)
    printed, _ = await setup(TOKEN, "n", "n", "y", "Berln", "Berlin")
    assert ("this machine's" in printed, "Did you mean Berlin?" in printed) == (False, True)
    assert load_config().timezone == "Europe/Berlin"


@pytest.mark.parametrize("answers", [(), ("n",), ("n", "Narnia", "IST", "y", "Berlin")])
@posix_only
async def test_without_an_answer_no_zone_is_saved(setup, machine_in, dotenv, answers):
    machine_in("Asia/Tokyo")
    printed, failure = await setup(TOKEN, "n", "n", "y", *answers)
    assert ("in UTC, until you set SPIDERBOT_TIMEZONE" in printed, failure) == (True, None)
    assert "TIMEZONE" not in dotenv.read_text()


@pytest.mark.parametrize(
    ("answers", "saved"),
    [
        (("y", ' "Cards.Example.org" '), "https://cards.example.org/"),
        (("y", "http://example.org", "https://example.org/cards"), "https://example.org/cards/"),
        (("y", ""), None),
        (("",), None),
    ],
)
async def test_it_offers_the_browser_and_saves_its_address(setup, monkeypatch, answers, saved):
    monkeypatch.setenv("SPIDERBOT_TIMEZONE", "UTC")
    printed, failure = await setup(TOKEN, "n", "n", "y", *answers)
    assert (load_config().web_url, failure) == (saved, None)
    assert ("Caddy" in printed and "Tailscale" in printed) == (answers[0] == "y")
    printed, _ = await setup("n", "n")
    assert ("in a browser too?" in printed) == (saved is None)


async def test_a_zone_in_the_environment_is_left_alone(setup, dotenv, monkeypatch):
    monkeypatch.setenv("SPIDERBOT_TIMEZONE", "UTC")
    await setup(TOKEN, "n", "n", "y", "y", "Berlin")
    assert "TIMEZONE" not in dotenv.read_text()


@posix_only
async def test_enter_alone_does_not_move_the_day_of_a_bot_in_use(setup, machine_in, tmp_path):
    machine_in("Asia/Tokyo")
    (tmp_path / "spiderbot.db").touch()
    printed, _ = await setup(TOKEN, "n", "n", "y", "", "")
    assert ("when few are playing" in printed, "Asia/Tokyo? [y/N]" in printed) == (True, True)
    assert load_config().timezone == "UTC"


@pytest.mark.parametrize(
    "answers",
    [(), (TOKEN,), (TOKEN, "y", "y", "maybe", "no"), ("wrong", "not a token", "", TOKEN)],
    ids=["closed input", "no answer", "declined", "wrong tokens"],
)
async def test_without_a_token_and_a_yes_nothing_changes(discord, setup, dotenv, answers):
    assert "nothing was changed" in (await setup(*answers))[1].lower()
    assert (discord.api.edits, dotenv.exists()) == (0, False)


async def test_a_wrong_token_in_the_environment_is_named(setup, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "wrong")
    assert "in the environment does not work" in (await setup(TOKEN))[1]


async def test_what_cannot_be_mended_is_named_with_its_page(discord, setup):
    discord.api.application |= {
        "interactions_endpoint_url": "https://example.invalid",
        "bot_require_code_grant": True,
        "bot_public": False,
    }
    printed, failure = await setup(TOKEN, "n", "n", "y")
    assert "only you can add the bot" in printed
    assert "Interactions Endpoint URL" in failure
    assert f"{APPLICATION}/bot" in failure
    assert discord.api.application["integration_types_config"] == {"0": {}, "1": {}}


async def test_if_discord_refuses_the_edit_the_token_is_kept_for_the_next_try(discord, setup):
    discord.api.faults.append(Fault("PATCH /applications", 400, 50035))
    assert (await setup(TOKEN, "y", "y", "y"))[1].startswith("Discord refused")
    assert (await setup("y", "y", "y"))[1] is None


async def test_a_bot_whose_commands_are_refused_starts_and_says_why(discord, compiled):
    bot = await discord.start()
    assert await bot.stop() == 0
    assert "`spiderbot setup`" in bot.log
    assert "integration type is not enabled" in bot.log
    assert "Traceback" not in bot.log
