"""Asking Discord whether players are still in a server, just before showing their names there.

Without a privileged intent the bot is not told when someone leaves or takes a new nickname, but it
may ask about up to a hundred members at a time by their ids.
"""

import asyncio
import logging

import aiohttp
import discord

from bot.handlers.request import CheckMembers
from bot.model.refusal import NotSaved
from bot.usecases import members
from bot.usecases.services import Services

log = logging.getLogger(__name__)


TIMEOUT = 1
"""Seconds to wait for Discord. After that, the stored names are used."""
MOST_AT_ONCE = 100


def member_check(
    services: Services, guild: discord.Guild | None, most: int = members.MOST_LOOK_UPS
) -> CheckMembers | None:
    """Return a function that checks players' membership of `guild`, or None without a guild.

    The function skips its look-up if the bot has already made `most` in the last minute.
    """
    if guild is None:
        return None
    return lambda players: check_members(services, guild, players[:MOST_AT_ONCE], most)


async def check_members(
    services: Services, guild: discord.Guild, players: list[int], most: int
) -> bool:
    """Look the players up in the server, and return whether any has left or been renamed."""

    async def look_up(ids: list[int]) -> dict[int, str]:
        async with asyncio.timeout(TIMEOUT):
            present = await guild.query_members(user_ids=ids, limit=MOST_AT_ONCE, cache=False)
        return {member.id: member.display_name for member in present}

    try:
        return await members.check(services, guild.id, players, look_up, most)
    except (NotSaved, OSError, aiohttp.ClientError, discord.ConnectionClosed) as error:
        log.warning("Could not check who is still in a server: %s", str(error) or "it timed out")
        return False
