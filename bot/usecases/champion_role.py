"""A role for last month's champion: choosing it, and knowing who is to hold it."""

from typing import NamedTuple

from bot.model.honours import Holder, last_month
from bot.store import champion_role as store
from bot.store import honours, members, servers
from bot.usecases.admin import Admin
from bot.usecases.services import Services

RETRY_AFTER = 600


class Crown(NamedTuple):
    role: int | None
    champions: dict[int, str]
    """Their names, by id. A role would give away someone who keeps their name out."""
    holders: dict[Holder, bool]
    """Everyone who may have a role from the bot, and whether they surely do."""


async def crown(services: Services, guild: int) -> Crown:
    sql = services.database.report
    honour = await honours.champions(sql, guild, last_month(services.clock()))
    names = dict(honour.holders) if honour else {}
    nameable = await members.nameable(sql, names)
    champions = {player: name for player, name in names.items() if player in nameable}
    return Crown(await store.chosen(sql, guild), champions, await store.holders(sql, guild))


async def choose(services: Services, admin: Admin, role: int | None) -> None:
    """The caller has made sure that the admin could give this role by hand."""
    async with services.database.write() as sql:
        await servers.know(sql, admin.guild)
        await store.choose(sql, admin.guild, role)


async def look_again(services: Services, guild: int | None = None) -> None:
    """In one server whose roles have changed, or in all of them as a month may have ended."""
    if guild is None or await store.chosen(services.database.read, guild):
        async with services.database.write() as sql:
            await store.look_again(sql, guild)


async def times_due(services: Services) -> dict[int, float]:
    """When each server's role is to be looked at, on any shard."""
    return await store.times_due(services.database.read)


async def begin(services: Services, guild: int) -> float:
    """Gives the time of the next try, in case this one is not finished."""
    until = services.clock() + RETRY_AFTER
    async with services.database.write() as sql:
        await store.put_off(sql, guild, until)
    return until


async def finish(services: Services, guild: int, next_try: float) -> None:
    async with services.database.write() as sql:
        await store.settle(sql, guild, next_try)


async def note_holder(services: Services, guild: int, holder: Holder, *, given: bool) -> None:
    async with services.database.write() as sql:
        await store.add_holder(sql, guild, holder, given=given)


async def forget_holder(services: Services, guild: int, holder: Holder) -> None:
    async with services.database.write() as sql:
        await store.remove_holder(sql, guild, holder)
