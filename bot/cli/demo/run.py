"""Starting and stopping the demo."""

import asyncio
import logging
import webbrowser
from importlib.util import find_spec
from pathlib import Path

import discord

from bot.cli.startup import exit_on_stop_signal, open_services, stop_signal, warm_up
from bot.model.refusal import Refusal


def demo(port: int, no_browser: bool, database: Path) -> None:
    if find_spec("simcord") is None:
        raise Refusal("The demo needs the extra `spiderbot[demo]`: install the package with it.")
    asyncio.run(_run(port, not no_browser, database))


async def _run(port: int, open_browser: bool, database: Path) -> None:
    from bot.cli.demo.page import listen, serving
    from bot.cli.demo.simulation import simulate

    with listen(port) as listener:
        discord.utils.setup_logging(level=logging.ERROR)
        async with open_services(database) as services:
            print("Starting. The first run compiles the solvers, which takes a while.", flush=True)
            exit_on_stop_signal()
            warm_up()
            stop = stop_signal()
            async with simulate(services) as simulation, serving(simulation, listener) as url:
                print(f"The demo is at {url}")
                print("Press a button, or type /spider new suits:2. Ctrl+C stops it.", flush=True)
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, url)
                await simulation.keep_time(until=stop)
