"""Serving `/health` and `/metrics`. They share the bot's event loop, so a hung bot fails both."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.discord_ui.channels import shards_of
from bot.discord_ui.client import Spiderbot
from bot.model.refusal import Refusal
from bot.runtime import metrics
from bot.usecases import outbox


@asynccontextmanager
async def monitoring(bot: Spiderbot, host: str, port: int) -> AsyncIterator[None]:
    async def health(_: web.Request) -> web.Response:
        ailment = await ailment_of(bot)
        return web.Response(status=503 if ailment else 200, text=f"{ailment or 'ok'}\n")

    async def figures(_: web.Request) -> web.Response:
        metrics.SERVERS.set(len(bot.guilds))
        metrics.HEARTBEAT_SECONDS.set(bot.latency)
        if not bot.services.database.damaged:
            for cause, refused in (("failing", False), ("refused", True)):
                metrics.OVERDUE.labels(cause).set(
                    await outbox.overdue(bot.services, refused=refused)
                )
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", figures)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise Refusal(
                f"Could not listen on {host} port {port}: "
                "change SPIDERBOT_MONITOR_PORT or SPIDERBOT_MONITOR_HOST."
            ) from error
        yield
    finally:
        await runner.cleanup()


async def ailment_of(bot: Spiderbot) -> str | None:
    connected = sum(not shard.is_closed() for shard in bot.shards.values())
    if connected < len(shards_of(bot).held):
        return "Not connected to Discord."
    if bot.services.database.damaged:
        return "The database is damaged: restore a backup."
    if not await bot.services.database.is_writable():
        return "Cannot write to the database."
    if overdue := await outbox.overdue(bot.services, refused=False):
        return f"Discord is not taking posts: {overdue} overdue."
    return None
