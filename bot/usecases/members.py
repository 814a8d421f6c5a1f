"""Keeping players' names up to date, and tracking who is still a member of each server."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import TypeAlias

from bot.model.refusal import Refusal
from bot.store import admin, champion_role, erasure, players, posts, races, servers
from bot.store import members as store
from bot.store.erasure import ErasureStage
from bot.store.members import Membership
from bot.store.sqlite.database import Sql
from bot.usecases.services import Player, Services
from engine.language import Phrase

CHECK_CACHED_FOR = 60
"""Seconds for which Discord's answer about a member is reused without asking again."""
MOST_LOOK_UPS = 100
"""The most member look-ups that are sent to Discord in a minute.

The gateway allows 120 sends a minute, and heartbeats need some of them.
"""

LookUp: TypeAlias = Callable[[list[int]], Awaitable[Mapping[int, str]]]
"""A function that asks Discord for players' names in a server, and returns them by id.

Players who have left the server are missing from the result.
"""


async def remember(sql: Sql, player: Player) -> None:
    """Insert or update a player and their name in the current server.

    Call this before storing anything else about a player. Raises `Refusal` while they are being
    erased.
    """
    if await erasure.stage_of(sql, player.id) is ErasureStage.ROWS:
        raise Refusal(
            Phrase("I am still erasing your data. You can start afresh as soon as that is done.")
        )
    await players.remember(sql, player.id, player.account_name or player.name, player.locale)
    if player.guild:
        await servers.upsert(sql, player.guild)
        known = await store.load(sql, player.guild, player.id)
        if known != Membership(player.name):
            await store.remember(sql, player.guild, player.id, player.name)
            if known:
                await posts.name_changed(sql, player.id, player.guild)
            if known and known.gone:
                await standing_changed(sql, player.guild, player.id)


async def standing_changed(sql: Sql, guild: int, player: int) -> None:
    """Queue edits of a server's posts and a check of its champion's role, for a change to a player.

    Call this when the server counts or names the player differently, as when they leave, come back
    or are barred.
    """
    await posts.name_changed(sql, player, guild)
    await posts.name_may_return(sql, player, guild)
    await posts.day_changed(sql, guild)
    await champion_role.player_changed(sql, player, guild)


async def note_present(services: Services, player: Player) -> None:
    """Update a stored member's name, and put them back on the boards if they had left."""
    known = player.guild and await store.load(services.database.read, player.guild, player.id)
    if known and known != Membership(player.name):
        # A failure to save the name must not stop the screen that the player asked for.
        with suppress(Refusal):
            async with services.database.write() as sql:
                await remember(sql, player)


async def is_barred(services: Services, player: Player) -> bool:
    return await admin.is_barred(services.database.read, player.guild, player.id)


async def check_not_barred(sql: Sql, player: Player) -> None:
    if await admin.is_barred(sql, player.guild, player.id):
        raise Refusal(Phrase("An admin has barred you in this server, so here you play alone."))


async def unlist(sql: Sql, guild: int, player: int, now: float) -> None:
    """Delete a player's own posts and end their duel invitations, once they leave or are barred.

    A duel that they have joined is kept, or they could escape a loss by leaving for a moment.
    """
    await posts.withdraw(sql, await posts.owned_by(sql, player, guild))
    for duel in await races.invitations(sql, guild, player, now):
        if not await races.has_joined(sql, duel, player):
            await races.end_invitation(sql, duel, now)


async def check(
    services: Services, guild: int, named: Collection[int], look_up: LookUp, most: int
) -> bool:
    """Ask Discord whether the `named` players are still in a server, and store their current names.

    Return whether any of them has left, come back or been renamed. Discord is not asked about
    players who were checked recently, nor at all once there have been `most` look-ups in the last
    minute.
    """
    now = services.clock()
    checked = await store.last_checked(services.database.read, guild, named)
    due = [player for player in named if checked.get(player, 0) <= now - CHECK_CACHED_FOR]
    while services.look_ups and services.look_ups[0] <= now - 60:
        services.look_ups.popleft()
    if not due or len(services.look_ups) >= most:
        return False
    services.look_ups.append(now)
    found = await look_up(due)
    gone = [player for player in due if player not in found]
    async with services.database.write() as sql:
        were_gone = await store.gone(sql, guild)
        changed = await store.save_check(sql, guild, {each: found.get(each) for each in due}, now)
        for player in changed:
            if player in gone or player in were_gone:
                await standing_changed(sql, guild, player)
            else:
                await posts.name_changed(sql, player, guild)
        for player in gone:
            await unlist(sql, guild, player, now)
    return bool(changed or gone)
