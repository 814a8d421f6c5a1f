"""Reading and changing a player's settings."""

from bot.model.settings import Settings
from bot.store import players, reminders
from bot.store.members import servers_of
from bot.usecases import members
from bot.usecases.services import Player, Services


async def current(services: Services, player: int) -> Settings:
    return await players.settings(services.database.read, player)


async def change(services: Services, player: Player, name: str, on: bool) -> Settings:
    async with services.database.write() as sql:
        await members.remember(sql, player)
        chosen = (await players.settings(sql, player.id))._replace(**{name: on})
        await players.save_settings(sql, player.id, chosen)
        if name == "named_in_post":
            for guild in await servers_of(sql, player.id):
                await members.standing_changed(sql, guild, player.id)
        await reminders.clear_refusal(sql, player.id)
    return chosen
