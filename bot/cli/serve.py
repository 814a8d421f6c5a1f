"""`spiderbot`: the bot, connected to Discord."""

import asyncio

import discord

from bot.cli.startup import open_services, stop_signal, warm_up
from bot.config import Config
from bot.refusal import Refusal
from bot.ui.client import Spiderbot

WHERE = "from the Bot page at https://discord.com/developers/applications"


def serve() -> None:
    config = Config()
    if not config.token.get_secret_value():
        raise Refusal(f"Set DISCORD_TOKEN, in .env or the environment, to the token {WHERE}.")
    discord.utils.setup_logging()
    warm_up()
    try:
        asyncio.run(_run(config))
    except discord.LoginFailure as error:
        raise Refusal(f"Discord rejected DISCORD_TOKEN, so copy a new one {WHERE}.") from error


async def _run(config: Config) -> None:
    stop = stop_signal()
    async with open_services(config.database) as services, Spiderbot(services) as bot:
        running = asyncio.create_task(bot.start(config.token.get_secret_value()))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
