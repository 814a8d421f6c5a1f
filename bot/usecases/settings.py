"""Reading and changing a player's settings."""

from bot.model.settings import Settings
from bot.store import reminders
from bot.store import settings as store
from bot.usecases import members
from bot.usecases.services import Player, Services


async def current(services: Services, player: int) -> Settings:
    return await store.load(services.database.read, player)


async def change(services: Services, player: Player, name: str, on: bool) -> Settings:
    async with services.database.write() as sql:
        await members.remember(sql, player)
        chosen = (await store.load(sql, player.id))._replace(**{name: on})
        await store.save(sql, player.id, chosen)
        await reminders.clear_refusal(sql, player.id)
    return chosen
