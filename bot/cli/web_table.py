"""Serving the web table alongside the bot, and checking that its public address reaches it."""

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

RESERVED_FILES = 400
"""File descriptors reserved for Discord, the database and unauthenticated connections."""
WAITS_FOR_THE_PROXY = (0, 2, 8, 20)
"""Seconds to wait before each check of the public address.

A proxy that starts with the bot may need time to get its certificate.
"""

# Anyone can send a malformed request, and aiohttp would log each one with a traceback.
_UNLOGGED = logging.Logger("malformed requests", logging.CRITICAL)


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
    """Raise the process's limit on open files if needed, and return how many pages may connect.

    Many systems start a process with a limit of 1,024 or fewer, but let it raise the limit.
    """
    if sys.platform == "win32":
        return RESERVED_FILES
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_PAGES + RESERVED_FILES
    if 0 < allowed < wanted:
        allowed = min(wanted, ceiling) if ceiling > 0 else wanted
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
    return min(MOST_PAGES, allowed - RESERVED_FILES) if allowed > 0 else MOST_PAGES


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
    timeout = aiohttp.ClientTimeout(total=10)
    try:
        async with aiohttp.request(
            "GET", f"{url}signature", timeout=timeout, allow_redirects=False
        ) as response:
            answer = await response.content.read(100)
    except (aiohttp.ClientError, TimeoutError) as error:
        return str(error) or "it timed out"
    if answer == signature.encode():
        return ""
    return f"something else answers there, with status {response.status}"
