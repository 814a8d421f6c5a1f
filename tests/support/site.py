"""The web table of a bot that runs in the simulator."""

from contextlib import asynccontextmanager

from aiohttp import web

from bot.web.site import Site


@asynccontextmanager
async def serving(world, listener):
    site = Site(world.services, world.bot.responder.admission, world.bot.look_ups)
    runner = web.AppRunner(site.application(), shutdown_timeout=0.1)
    with world.env.time_context():
        await runner.setup()
        await web.SockSite(runner, listener).start()
    try:
        yield
    finally:
        await runner.cleanup()
