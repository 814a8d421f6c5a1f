"""The language for a player or a server: the one they chose, or else their Discord locale."""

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
    """Return a player's stored language, for a message that is not a reply, such as a DM."""
    known = await store.of_player(services.database.read, player)
    return language_for(known.chosen or known.last_seen if known else None)


async def of_presser(services: Services, player: Player) -> Language:
    """Return the language in which to answer a player's command or button press.

    If the player is stored already, this also saves their Discord locale when it has changed.
    """
    known = await store.of_player(services.database.read, player.id)
    if known is None:
        return language_for(player.locale)
    if known.last_seen != player.locale:
        with suppress(NotSaved):
            async with services.database.write() as sql:
                await store.note_locale(sql, player.id, player.locale)
    return language_for(known.chosen or player.locale)


async def of_post(services: Services, post: Post, server_locale: str) -> Language:
    """Return the language of a post: in a server, the server's language.

    A DM is in its recipient's language. Any other post is in the language of the player who made
    it.
    """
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
    """Set a server's language, or follow its Discord locale if `code` is None.

    Its latest daily posts are edited at once. Other posts change when they are next redrawn.
    """
    async with services.database.write() as sql:
        await servers.upsert(sql, admin.guild)
        await store.choose_for_server(sql, admin.guild, code)
        await posts.day_changed(sql, admin.guild)
