"""Which language a player or a server is spoken to in: the one chosen, or else Discord's."""

from contextlib import suppress

from bot.model.posts import Post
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


async def of_post(services: Services, post: Post, server_locale: str) -> Language:
    """In a server, the server's. Elsewhere, that of whoever posted it or is sent it."""
    if post.place.guild:
        return await of_server(services, post.place.guild, server_locale)
    if post.is_dm:
        return await of_player(services, post.player or 0)
    return language_for(post.language)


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
        await servers.upsert(sql, admin.guild)
        await store.choose_for_server(sql, admin.guild, code)
        await posts.day_changed(sql, admin.guild)
