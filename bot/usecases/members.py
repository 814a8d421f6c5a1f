"""Keeping up with players' names, and with who is still in each server."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import TypeAlias

from bot.model.refusal import Refusal
from bot.store import erasure, players, servers
from bot.store import members as store
from bot.store.erasure import Stage
from bot.store.members import Membership
from bot.store.sqlite.database import NotSaved, Sql
from bot.usecases.services import Player, Services

CHECK_HOLDS = 60
"""Seconds for which Discord's word on a member is trusted without asking again."""

LookUp: TypeAlias = Callable[[list[int]], Awaitable[Mapping[int, str]]]
"""Asks Discord for the names of players in a server. Those who have left it get none."""


async def remember(sql: Sql, player: Player) -> None:
    """Store a player and their names. Everything that is stored about someone begins here."""
    if await erasure.stage_of(sql, player.id) is Stage.ROWS:
        raise Refusal("I am still erasing your data. You can start afresh as soon as that is done.")
    await players.remember(sql, player.id, player.account_name or player.name)
    if player.guild:
        await servers.know(sql, player.guild)
        await store.remember(sql, player.guild, player.id, player.name)


async def introduce(services: Services, player: Player) -> None:
    """Remember a player, with no write if they are known here by this name."""
    known = player.guild and await store.load(services.database.read, player.guild, player.id)
    if known != Membership(player.name):
        async with services.database.write() as sql:
            await remember(sql, player)


async def note_present(services: Services, player: Player) -> None:
    """Put a known member back on the boards if they had left, under the name that they have now."""
    if player.guild is None:
        return
    known = await store.load(services.database.read, player.guild, player.id)
    if known and known != Membership(player.name):
        # The screen that was asked for matters more than the name on it.
        with suppress(NotSaved):
            async with services.database.write() as sql:
                await store.remember(sql, player.guild, player.id, player.name)


async def check(services: Services, guild: int, named: Collection[int], look_up: LookUp) -> bool:
    """Ask Discord about players who are about to be named. Whether any has left or been renamed."""
    now = services.clock()
    known = await store.unchecked(services.database.read, guild, named, now - CHECK_HOLDS)
    if not known:
        return False
    found = await look_up(list(known))
    names = {player: found.get(player) for player in known}
    async with services.database.write() as sql:
        await store.save_check(sql, guild, names, now)
    return names != known
