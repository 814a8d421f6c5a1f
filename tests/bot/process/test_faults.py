"""One real process lives through every fault here, so each test also shows that it recovers."""

import asyncio
import resource
import sqlite3
import sys
from contextlib import closing

import pytest
import pytest_asyncio

from bot.cli.main import main
from bot.runtime.admission import MOST_IN_PROGRESS, MOST_OF_ONE_PLAYER
from tests.bot.process.seats import get, saved_turns, seated
from tests.support.loopback.faults import GIBBERISH, HANG_UP, Fault
from tests.support.loopback.payloads import APPLICATION, EPHEMERAL
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import TOKEN, stand_in, until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord(tmp_path_factory, compiled):
    async with stand_in(tmp_path_factory.mktemp("faults")) as discord:
        yield discord


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(discord, port):
    bot = await discord.start(
        SPIDERBOT_MONITOR_PORT=str(port), SPIDERBOT_LOG_LEVEL="debug", REPLAY_BYTES=str(7 << 20)
    )
    yield bot
    assert await bot.stop() == 0
    assert TOKEN not in bot.log
    assert "secret-" not in bot.log


@pytest_asyncio.fixture(loop_scope="module")
async def ann(discord, bot):
    return await seated(discord)


async def test_a_move_costs_one_request(bot, ann):
    exchange = await ann.press("Draw")
    assert (exchange.requests, ann.place.revision, saved_turns(bot, ann)) == (1, 1, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_is_explained_and_play_goes_on_once_there_is_room(bot, ann, port):
    limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        assert "I could not save that" in (await ann.press("Draw")).text
        assert await get(port, "/health") == (503, "Cannot write to the database.\n")
    finally:
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
    assert saved_turns(bot, ann) == 0
    assert await get(port, "/health") == (200, "ok\n")
    await ann.press("Draw")
    assert saved_turns(bot, ann) == ann.place.revision == 1


async def test_a_locked_database_is_explained_in_time_and_never_queues_without_end(discord, bot):
    crowd = [await seated(discord) for _ in range(MOST_IN_PROGRESS // 4 + 1)]
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        answers = await asyncio.gather(*(each.press("Draw") for each in crowd * 4))
    turned_away = [answer for answer in answers if "too many clicks" in answer.text]
    waited = [answer for answer in answers if "database is busy" in answer.text]
    assert (len(turned_away), len(waited)) == (4, MOST_IN_PROGRESS)
    assert {answer.requests for answer in turned_away} == {1}
    assert all(answer.message["flags"] & EPHEMERAL for answer in answers)
    await crowd[-1].press("Draw")
    assert [saved_turns(bot, each) for each in crowd[-2:]] == [0, 1]


async def test_a_slow_answer_shows_progress_and_then_edits_the_table(bot, ann):
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        click = await ann.begin_press("Draw")
        await until(lambda: click.progress_after)
    table = ann.table["id"]
    await ann.see(click)
    await until(lambda: list(click.messages) == [table])
    assert (ann.table["id"], ann.place.revision) == (table, 1)


async def test_a_slow_new_message_takes_the_place_of_its_progress_note(bot, ann):
    page = (await ann.slash("solitaire help")).message
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        click = await ann.begin_press("Play Klondike", on=page)
        await until(lambda: click.progress_after)
    await ann.see(click)
    assert list(click.messages.values()) == [ann.table]
    assert ann.table["flags"] & EPHEMERAL


async def test_a_7_mib_replay_arrives_over_5_mbit_while_others_play(discord, bot, ann, monkeypatch):
    bob = await seated(discord)
    await ann.press("Menu")
    await ann.press("Resign")
    monkeypatch.setattr(discord.api, "uplink", 5e6)
    replay = await ann.begin_press("Replay")
    await until(lambda: replay.progress_after)
    await bob.press("Draw")
    assert (bob.place.revision, replay.message) == (1, None)
    await replay.wait()
    assert replay.message["attachments"][0]["size"] >= 7 << 20
    assert (list(replay.messages.values()), replay.requests) == ([replay.message], 2)
    assert replay.message["flags"] & EPHEMERAL


async def test_where_uploads_are_limited_the_table_is_text(discord, bot, ann, monkeypatch):
    monkeypatch.setattr(discord.api, "uploads_limited", True)
    for exchange in (await ann.press("Draw"), await ann.slash("klondike resume")):
        assert "♥" in exchange.text
        assert "would not take my upload" in exchange.text
        assert not exchange.message["attachments"]
    assert ann.place.revision == 1
    assert "could not attach" in (await ann.slash("solitaire export")).text


async def test_a_post_that_discord_makes_private_is_owned_up_to(discord, bot):
    discord.private_servers.add(8 << 22)
    exchange = await Person(discord, 4243, guild=8 << 22).slash("klondike new", public=True)
    await until(lambda: "only you can see it" in exchange.text)
    assert len(exchange.messages) == 2
    exchange = await Person(discord, 4244).slash("klondike new", public=True)
    assert not exchange.message["flags"] & EPHEMERAL


async def test_a_server_without_the_bot_scope_is_given_the_cause_and_the_link(discord, bot):
    admin = Person(discord, 4245, guild=9 << 22)
    for exchange in (
        await admin.slash("solitaire-admin announce", channel=str(admin.guild + 1)),
        await admin.slash("solitaire-admin log"),
        await admin.slash("spider leaderboard"),
    ):
        assert "I am not a member of this server" in exchange.text
        assert f"client_id={APPLICATION}&scope=bot+applications.commands" in exchange.text


async def test_a_select_that_is_answered_with_a_new_message_is_reset(discord, bot, ann):
    exchange = await Person(discord, 4246).choose_first(on=ann.table)
    table, refusal = exchange.messages.values()
    assert (table, refusal["flags"] & EPHEMERAL) == (ann.table, EPHEMERAL)

    discord.api.faults.append(Fault("callback", 403, 50001))
    exchange = await Person(discord, 4246).choose_first(on=ann.table)
    assert [each["components"] for each in exchange.messages.values()] == [refusal["components"]]


async def test_installed_to_a_user_it_plays_in_a_server_that_the_bot_is_not_in(discord, bot):
    visitor = Person(discord, 4242, guild=7 << 22)
    assert (await visitor.slash("klondike new", deal=2)).message["flags"] & EPHEMERAL
    await visitor.press("Draw")
    assert saved_turns(bot, visitor) == 1
    assert "best" in (await visitor.slash("klondike leaderboard")).text.splitlines()[0].lower()


async def test_a_flood_from_one_player_plays_once_and_leaves_others_alone(discord, bot, ann):
    bob = await seated(discord)
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        flood = [await ann.begin_press("Draw") for _ in range(2 * MOST_IN_PROGRESS)]
        assert "Rescue" in (await bob.press("Menu")).text
    await until(lambda: sum(bool(click.text) for click in flood) > MOST_OF_ONE_PLAYER)
    assert any("too fast" in click.text for click in flood)
    assert saved_turns(bot, ann) == 1


@pytest.mark.parametrize(
    "fault",
    [Fault("callback", 429, retry_after=0.05), Fault("callback", 500), Fault("callback", HANG_UP)],
    ids=["429", "500", "hang-up"],
)
async def test_a_passing_fault_at_discord_is_retried_and_the_move_is_played_once(
    discord, bot, ann, fault
):
    discord.api.faults.append(fault)
    exchange = await ann.press("Draw")
    assert (exchange.requests, ann.place.revision, saved_turns(bot, ann)) == (2, 1, 1)
    assert exchange.message["attachments"][0]["size"] > 10_000


@pytest.mark.parametrize(
    "fault",
    [
        Fault("callback", GIBBERISH),
        Fault("callback", 404, 10062),
        Fault("callback", 400, 40060),
        Fault("callback", 429),
        Fault("callback", 403, 40333),
    ],
    ids=["gibberish", "expired", "answered already", "banned", "cloudflare"],
)
async def test_a_move_that_cannot_be_shown_is_kept_and_the_next_click_redraws(
    discord, bot, ann, fault
):
    discord.api.faults.append(fault)
    lost = await ann.begin_press("Draw")
    await until(lambda: not discord.api.faults)
    assert "earlier position" in (await ann.press("Draw")).text
    assert (lost.requests, ann.place.revision, saved_turns(bot, ann)) == (1, 1, 1)


async def test_the_table_comes_as_a_new_private_message_if_its_own_was_deleted(discord, bot, ann):
    deleted = ann.table["id"]
    exchange = await ann.begin_press("Draw")
    exchange.is_source_deleted = True
    await ann.see(exchange)
    assert ann.table["id"] != deleted
    assert ann.table["flags"] & EPHEMERAL
    assert ann.place.revision == saved_turns(bot, ann) == 1


async def test_an_answer_that_discord_finds_invalid_is_logged_and_apologised_for(discord, bot, ann):
    discord.api.faults.append(Fault("callback", 400, 50035))
    assert "Something went wrong on my side" in (await ann.press("Draw")).text
    await until(lambda: "Could not answer an interaction" in bot.log)


async def test_a_dropped_gateway_fails_the_health_check_until_it_is_resumed(
    discord, bot, ann, port
):
    discord.gateway.reachable.clear()
    await discord.gateway.drop(4000)
    assert await get(port, "/health") == (503, "Not connected to Discord.\n")
    discord.gateway.reachable.set()
    await discord.connected(bot)
    await ann.press("Draw")
    assert (discord.gateway.resumes, ann.place.revision) == (1, 1)


async def test_the_health_command_asks_the_running_bot(bot, port, monkeypatch, capsys):
    monkeypatch.chdir(bot.database.parent)
    monkeypatch.setenv("SPIDERBOT_MONITOR_PORT", str(port))
    await asyncio.to_thread(main, ["health"])
    assert capsys.readouterr().out == "ok\n"


async def test_metrics_count_each_click(ann, port):
    async def admitted():
        _, figures = await get(port, "/metrics")
        assert "spiderbot_servers 2.0" in figures
        return float(figures.partition('{verdict="admitted"} ')[2].split()[0])

    before = await admitted()
    await ann.press("Draw")
    assert await admitted() == before + 1
