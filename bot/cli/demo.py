"""`spiderbot demo`: the real bot in simcord's browser preview."""

import asyncio
import logging
import webbrowser
from importlib.util import find_spec
from pathlib import Path

import discord

from bot.cli.startup import open_services, stop_signal, warm_up
from bot.model.refusal import Refusal
from bot.ui.client import Spiderbot

SLOWEST_ANSWER = 60


def demo(port: int | None, no_browser: bool, database: Path) -> None:
    if find_spec("simcord") is None:
        raise Refusal("The demo needs the extra `spiderbot[demo]`: install the package with it.")
    discord.utils.setup_logging(level=logging.ERROR)
    print("Starting. The first run compiles the solvers, which takes some 20 seconds.", flush=True)
    warm_up()
    asyncio.run(_run(port, not no_browser, database))


async def _run(port: int | None, open_browser: bool, database: Path) -> None:
    import simcord

    stop = stop_signal()
    stand_in = discord.Client(intents=discord.Intents(guilds=True))
    async with (
        open_services(database) as services,
        simcord.run(stand_in, settle_timeout=SLOWEST_ANSWER) as env,
    ):
        # Ids come from the simulator's clock. Making the players before setting it gives them
        # the same ids, and so the same games, on every run.
        env.backend.bot_user.name = "spiderbot"
        first, second = env.create_user("Player 1"), env.create_user("Player 2")
        guild = env.create_guild("Solitaire demo")
        admins = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(first, roles=[admins]), guild.add_member(second)]
        channel = guild.create_text_channel("solitaire")
        await env.advance_time(max(0, services.clock() - env.now().timestamp()))
        await env.restart_bot(Spiderbot(services, shard_count=1))
        await players[0].slash(channel, "solitaire help")
        async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
            print(f"The demo is at {preview.url}")
            print("Type /spider new in its message box. Ctrl+C stops it.", flush=True)
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            await stop.wait()
