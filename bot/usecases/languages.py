"""Which language a player or a server is spoken to in: the one chosen, or else Discord's."""

from contextlib import suppress

from bot.model.refusal import NotSaved
from bot.store import languages as store
from bot.store import posts, servers
from bot.usecases import members
from bot.usecases.admin import Admin
from bot.usecases.services import Player, Services
from engine.language import Language, language_for


async def of_player(services: Services, player: int) -> Language:
    """For a message that they have not asked for just now."""
    known = await store.of_player(services.database.read, player)
    return language_for(known.chosen or known.last_seen if known else None)


async def of_presser(services: Services, player: Player) -> Language:
    """Their Discord's language is kept up to date, if they are stored already."""
    known = await store.of_player(services.database.read, player.id)
    if known is None:
        return language_for(player.locale)
    if known.last_seen != player.locale:
        with suppress(NotSaved):
            async with services.database.write() as sql:
                await store.note_locale(sql, player.id, player.locale)
    return language_for(known.chosen or player.locale)


async def of_table(services: Services, game: int) -> Language:
    """For a public table outside a server: that of whoever started it."""
    return await of_player(services, await store.starter_of(services.database.read, game) or 0)


async def of_server(services: Services, guild: int, locale: str) -> Language:
    return language_for(await chosen_by_server(services, guild) or locale)


async def chosen_by_player(services: Services, player: int) -> str | None:
    known = await store.of_player(services.database.read, player)
    return known.chosen if known else None


async def chosen_by_server(services: Services, guild: int) -> str | None:
    return await store.of_server(services.database.read, guild)


async def choose_for_player(services: Services, player: Player, code: str | None) -> None:
    async with services.database.write() as sql:
        await members.remember(sql, player)
        await store.choose_for_player(sql, player.id, code)


async def choose_for_server(services: Services, admin: Admin, code: str | None) -> None:
    """The latest daily posts change at once, and any other post when it is next drawn."""
    async with services.database.write() as sql:
        await servers.know(sql, admin.guild)
        await store.choose_for_server(sql, admin.guild, code)
        await posts.day_changed(sql, admin.guild)
