"""Greeting each server once."""

from bot.store import servers
from bot.usecases.services import Services


async def claim(services: Services, guild: int) -> bool:
    """Whether this is the one time to say hello. A crash can lose a hello but never repeat one."""
    if await servers.is_greeted(services.database.read, guild):
        return False
    async with services.database.write() as sql:
        await servers.know(sql, guild)
        return await servers.mark_greeted(sql, guild)
