"""Starting and stopping the demo."""

import asyncio
import logging
import webbrowser
from contextlib import AsyncExitStack
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import discord

from bot.cli.startup import exit_on_stop_signal, open_services, stop_signal, warm_up
from bot.demo.address import keep_address, listen, listen_as_before, table_address
from bot.model.refusal import Refusal


def demo(port: int, no_browser: bool, database: Path) -> None:
    if find_spec("simcord") is None:
        raise Refusal("The demo needs the extra `spiderbot[demo]`: install the package with it.")
    asyncio.run(_run(port, not no_browser, database))


async def _run(port: int, open_browser: bool, database: Path) -> None:
    from bot.demo.page import serving
    from bot.demo.simulation import simulate

    discord.utils.setup_logging(level=logging.ERROR)
    async with AsyncExitStack() as stack:
        # Bind a requested port first, so that no database is created if the port is taken.
        chosen = stack.enter_context(listen(port)) if port else None
        services = await stack.enter_async_context(open_services(database))
        listener = chosen or stack.enter_context(await listen_as_before(services.database))
        address = await keep_address(services.database, listener)
        print("Starting. The first run compiles the solvers, which takes a while.", flush=True)
        exit_on_stop_signal()
        warm_up()
        stop = stop_signal()
        services = replace(services, web_url=table_address(address))
        async with simulate(services) as simulation, serving(simulation, listener, address):
            print(f"The demo is at {address}")
            print("Press a button, or type /spider new suits:2. Ctrl+C stops it.", flush=True)
            if open_browser:
                await asyncio.to_thread(webbrowser.open, address)
            await simulation.keep_time(until=stop)
