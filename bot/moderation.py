"""What a server's admins may do to its boards. Every change can be taken back, and is logged."""

from typing import NamedTuple

from bot.refusal import Refusal
from bot.services import Services
from bot.store import entries, moderation, players, servers
from bot.store.database import Sql
from bot.store.moderation import Deed, Logged, Member
from bot.store.results import Win

PAGE = 8
"""Lists come with one row more than a page, if there is one, to show that another follows."""


class Admin(NamedTuple):
    """Someone who holds Manage Server in this server just now."""

    id: int
    name: str
    guild: int


class Dossier(NamedTuple):
    player: Member
    barred: bool
    wins: list[tuple[Win, bool]]
    """Each with whether it is void."""


async def introduce(sql: Sql, admin: Admin) -> None:
    await players.remember(sql, admin.id, admin.name)
    await servers.know(sql, admin.guild)


async def dossier(services: Services, admin: Admin, player: int, page: int) -> Dossier:
    sql = services.database.report
    return Dossier(
        await moderation.member(sql, player),
        await moderation.is_barred(sql, admin.guild, player),
        await entries.of_player(sql, admin.guild, player, page * PAGE, PAGE + 1),
    )


async def set_void(services: Services, admin: Admin, game: int, void: bool) -> int:
    """Void or restore a result, and say whose it is."""
    async with services.database.write() as sql:
        player = await entries.player_of(sql, game, admin.guild)
        if player is None:
            raise Refusal("That result is no longer on this server's boards.")
        if await entries.set_void(sql, game, admin.guild, void):
            await introduce(sql, admin)
            deed = Deed.VOIDED if void else Deed.RESTORED
            await moderation.write_log(
                sql, admin.guild, services.clock(), admin.id, deed, player, game
            )
    return player


async def set_barred(
    services: Services, admin: Admin, player: int, barred: bool
) -> tuple[Member, bool]:
    """Bar or readmit a player, and say who they are and whether that changed anything."""
    async with services.database.write() as sql:
        await introduce(sql, admin)
        changed = await moderation.set_barred(sql, admin.guild, player, barred)
        if changed:
            deed = Deed.BARRED if barred else Deed.READMITTED
            await moderation.write_log(sql, admin.guild, services.clock(), admin.id, deed, player)
        return await moderation.member(sql, player), changed


async def barred(services: Services, admin: Admin, page: int) -> list[Member]:
    return await moderation.barred(services.database.report, admin.guild, page * PAGE, PAGE + 1)


async def log(services: Services, admin: Admin, page: int) -> list[Logged]:
    return await moderation.read_log(services.database.report, admin.guild, page * PAGE, PAGE + 1)
