"""Serving the web table beside the bot, and checking that its public address leads there."""

import asyncio
import logging
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web

from bot.model.refusal import Refusal
from bot.runtime.admission import Admission
from bot.usecases.services import Services
from bot.web.listener import Listener
from bot.web.page import LookUps
from bot.web.site import MOST_PAGES, Site

log = logging.getLogger(__name__)

FILES_FOR_THE_REST = 400
"""Open files that pages must leave to Discord, the database and strangers."""
WAITS_FOR_THE_PROXY = (0, 2, 8, 20)
"""Seconds before each try. A proxy that starts with the bot may first need its certificate."""

# Any stranger can send a broken request, and aiohttp would log each with its traceback.
_UNLOGGED = logging.Logger("strangers", logging.CRITICAL)


@asynccontextmanager
async def serving_table(
    services: Services, admission: Admission, look_ups: LookUps, host: str, port: int
) -> AsyncIterator[None]:
    with _listen(host, port) as server_socket:
        listener = Listener(server_socket)
        site = Site(services, admission, look_ups, listener.mark_authenticated, _room_for_pages())
        runner = web.AppRunner(
            site.application(), access_log=None, logger=_UNLOGGED, shutdown_timeout=1
        )
        await runner.setup()
        assert runner.server
        log.info("The web table listens on %s port %d.", host, port)
        tasks = [
            asyncio.create_task(listener.accept_forever(runner.server)),
            asyncio.create_task(_check_address(services.web_url or "", site.signature)),
        ]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await runner.cleanup()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        raise Refusal(
            f"Could not listen on {host} port {port}: "
            "change SPIDERBOT_WEB_PORT or SPIDERBOT_WEB_HOST."
        ) from error


def _room_for_pages() -> int:
    """Many systems begin a process with room for 1,024 open files or fewer, and allow it more."""
    if sys.platform == "win32":
        return FILES_FOR_THE_REST
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_PAGES + FILES_FOR_THE_REST
    if 0 < allowed < wanted:
        allowed = min(wanted, ceiling) if ceiling > 0 else wanted
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
    return min(MOST_PAGES, allowed - FILES_FOR_THE_REST) if allowed > 0 else MOST_PAGES


async def _check_address(url: str, signature: str) -> None:
    for number, wait in enumerate(WAITS_FOR_THE_PROXY):
        await asyncio.sleep(wait)
        trouble = await _trouble_reaching(url, signature)
        if not trouble:
            log.info("Players reach the web table at %s", url)
            return
        if number == 0:
            log.warning(
                "SPIDERBOT_WEB_URL does not reach this bot: %s. Check that a proxy or tunnel leads "
                "from %s to SPIDERBOT_WEB_PORT. I will try again for half a minute.",
                trouble,
                url,
            )
    log.warning("SPIDERBOT_WEB_URL still does not reach this bot: %s.", trouble)


async def _trouble_reaching(url: str, signature: str) -> str:
    patience = aiohttp.ClientTimeout(total=10)
    try:
        async with aiohttp.request(
            "GET", f"{url}signature", timeout=patience, allow_redirects=False
        ) as response:
            answer = await response.content.read(100)
    except (aiohttp.ClientError, TimeoutError) as error:
        return str(error) or "it timed out"
    if answer == signature.encode():
        return ""
    return f"something else answers there, with status {response.status}"
