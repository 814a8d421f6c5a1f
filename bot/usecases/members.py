"""Keeping up with players' names, and with who is still in each server."""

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
"""Seconds for which Discord's word on a member is trusted without asking again."""
MOST_LOOK_UPS = 100
"""In a minute. The gateway takes 120 sends, and its heartbeat needs some."""

LookUp: TypeAlias = Callable[[list[int]], Awaitable[Mapping[int, str]]]
"""Asks Discord for the names of players in a server. Those who have left it get none."""


async def remember(sql: Sql, player: Player) -> None:
    """Store a player and their names. Everything that is stored about someone begins here."""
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
    """A server is to count a player's results differently, as when they leave or are barred."""
    await posts.name_changed(sql, player, guild)
    await posts.name_may_return(sql, player, guild)
    await posts.day_changed(sql, guild)
    await champion_role.player_changed(sql, player, guild)


async def note_present(services: Services, player: Player) -> None:
    """Put a known member back on the boards if they had left, under the name that they have now."""
    known = player.guild and await store.load(services.database.read, player.guild, player.id)
    if known and known != Membership(player.name):
        # The screen that was asked for matters more than the name on it.
        with suppress(Refusal):
            async with services.database.write() as sql:
                await remember(sql, player)


async def is_barred(services: Services, player: Player) -> bool:
    return await admin.is_barred(services.database.read, player.guild, player.id)


async def check_not_barred(sql: Sql, player: Player) -> None:
    if await admin.is_barred(sql, player.guild, player.id):
        raise Refusal(Phrase("An admin has barred you in this server, so here you play alone."))


async def unlist(sql: Sql, guild: int, player: int, now: float) -> None:
    """The player has left the server or been barred, so their own posts and invitations go.

    A duel that they have joined stands, or leaving for a moment would withdraw a loss.
    """
    await posts.withdraw(sql, await posts.owned_by(sql, player, guild))
    for duel in await races.invitations(sql, guild, player, now):
        if not await races.has_joined(sql, duel, player):
            await races.end_invitation(sql, duel, now)


async def check(
    services: Services, guild: int, named: Collection[int], look_up: LookUp, most: int
) -> bool:
    """Ask Discord about players who are about to be named. Whether any has left or been renamed.

    Once there have been `most` look-ups in a minute, the names that are stored will do.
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
