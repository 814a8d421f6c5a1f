"""Asking Discord who is still in a server, just before they are named there.

Without a privileged intent the bot is not told when someone leaves or takes a new nickname, but it
may ask about up to a hundred members at a time by their ids.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from bot.model.refusal import NotSaved
from bot.screens.screen import Screen
from bot.usecases import members
from bot.usecases.services import Services

log = logging.getLogger(__name__)

S = TypeVar("S", bound=Screen | None)

PATIENCE = 1
"""Seconds to wait for Discord. After that, the names that are stored will do."""
MOST_AT_ONCE = 100
MOST_ROUNDS = 5


async def with_members_checked(
    services: Services,
    guild: discord.Guild | None,
    draw: Callable[[], Awaitable[S]],
    most: int = members.MOST_LOOK_UPS,
) -> S:
    """What `draw` gives, once the players that it names are known to be in the server.

    Each one who has left makes room for another, so it may be drawn several times.
    """
    screen = await draw()
    for _ in range(MOST_ROUNDS):
        named = list(set(screen.names))[:MOST_AT_ONCE] if isinstance(screen, Screen) else []
        if not (guild and named and await check_members(services, guild, named, most)):
            break
        screen = await draw()
    return screen


async def check_members(
    services: Services, guild: discord.Guild, players: list[int], most: int
) -> bool:
    """Whether any of them has left or been renamed."""

    async def look_up(ids: list[int]) -> dict[int, str]:
        async with asyncio.timeout(PATIENCE):
            present = await guild.query_members(user_ids=ids, limit=MOST_AT_ONCE, cache=False)
        return {member.id: member.display_name for member in present}

    try:
        return await members.check(services, guild.id, players, look_up, most)
    except (NotSaved, OSError, aiohttp.ClientError, discord.ConnectionClosed) as error:
        log.warning("Could not check who is still in a server: %s", str(error) or "it timed out")
        return False
