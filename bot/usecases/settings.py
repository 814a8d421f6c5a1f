"""Reading and changing a player's settings."""

from bot.model.settings import Settings
from bot.store import players
from bot.usecases.services import Player, Services


async def current(services: Services, player: int) -> Settings:
    return await players.settings(services.database.read, player)


async def change(services: Services, player: Player, name: str, on: bool) -> Settings:
    async with services.database.write() as sql:
        await players.remember(sql, player.id, player.name)
        chosen = (await players.settings(sql, player.id))._replace(**{name: on})
        await players.save_settings(sql, player.id, chosen)
    return chosen
