"""`spiderbot` with no command: run the bot, connected to Discord."""

import asyncio
import logging
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import discord

from bot.cli.discord_errors import in_plain_words
from bot.cli.logs import start_logging
from bot.cli.monitor import monitoring
from bot.cli.startup import exit_on_stop_signal, open_services, stop_signal, warm_up
from bot.cli.web_table import serving_table
from bot.discord_ui.client import Spiderbot
from bot.model.refusal import Refusal
from bot.runtime.admission import ALLOWANCE
from bot.runtime.config import Config, load_config
from bot.usecases import puzzles

# uvloop takes less processor time for each click, but has no build for Windows.
if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

DRAIN_SECONDS = 7
"""How long a shutdown waits for unfinished answers. Docker kills a container after ten seconds."""
SPARE_CONNECTIONS = 50
LOOK_FOR_WORK = 10
"""Seconds between wake-ups of the background jobs.

Another program, such as `spiderbot forget`, may have left work for them in the database.
"""


def serve() -> None:
    config = load_config()
    token = config.discord_token.get_secret_value()
    if not token and Path(".env.txt").exists():
        raise Refusal("Rename .env.txt to .env: the editor added an ending to its name.")
    if not token:
        raise Refusal("Set DISCORD_TOKEN in .env or the environment. `spiderbot setup` does it.")
    start_logging(config.log_level, token)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    exit_on_stop_signal()
    try:
        with in_plain_words():
            run_loop(_run(config))
    except Refusal:
        raise
    except Exception:
        # Use the log, which redacts tokens. Python's own traceback would not.
        log.exception("The bot failed")
        raise SystemExit(1) from None


async def _run(config: Config) -> None:
    is_new = not await asyncio.to_thread(config.database.exists)
    async with AsyncExitStack() as stack:
        opening = open_services(config.database, config.durable, config.web_url, config.timezone)
        services = await stack.enter_async_context(opening)
        opened = "Made a new, empty database" if is_new else "Opened the database"
        log.info("%s: %s", opened, config.database.absolute())
        log.info("The day turns at midnight in %s.", config.timezone)
        bot = Spiderbot(services, config.shard_count, config.shard_ids, ALLOWANCE)
        await stack.enter_async_context(bot)
        if port := config.monitor_port:
            await stack.enter_async_context(monitoring(bot, config.monitor_host, port))
        # Logging in comes first, so that a wrong token is reported without a wait.
        await bot.login(config.discord_token.get_secret_value())
        await _check_connections_left(bot)
        warm_up()
        await puzzles.stock_up(services)
        # Of several processes, the one with shard 0 serves every page.
        if config.web_url and 0 in (config.shard_ids or [0]):
            admission, look_ups = bot.responder.admission, bot.look_ups
            table = serving_table(services, admission, look_ups, config.web_host, config.web_port)
            await stack.enter_async_context(table)
        await _play_until_stopped(bot)


async def _check_connections_left(bot: Spiderbot) -> None:
    """Refuse to start if the bot has nearly used up its daily limit of gateway connections.

    Discord resets the token of a bot that uses them all, as a restart loop would.
    """
    limits = await bot.fetch_session_start_limits()
    if limits.remaining < SPARE_CONNECTIONS:
        raise Refusal(
            "The bot has connected too often today, and Discord would soon reset its token: "
            f"find what restarts it, and start again in {limits.reset_after / 3_600_000:.1f} hours."
        )


async def _play_until_stopped(bot: Spiderbot) -> None:
    stopping = asyncio.create_task(stop_signal().wait())
    connected = asyncio.create_task(bot.connect())
    while not (connected.done() or stopping.done()):
        await asyncio.wait(
            [connected, stopping], timeout=LOOK_FOR_WORK, return_when=asyncio.FIRST_COMPLETED
        )
        bot.services.jobs.wake()
    log.info("Stopping.")
    await bot.responder.drain(DRAIN_SECONDS)
    if connected.done():
        connected.result()
    connected.cancel()
