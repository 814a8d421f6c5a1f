"""A role for last month's champion: choosing it, and knowing who is to hold it."""

from typing import NamedTuple

from bot.model.champion_role import Holder, Holding
from bot.store import champion_role as store
from bot.store import honours, members, servers
from bot.usecases.admin import Admin
from bot.usecases.services import Services

FIRST_RETRY, MOST_DOUBLINGS = 600, 8
"""Seconds until an unfinished try is repeated. They double until the daily look comes sooner."""


class Crown(NamedTuple):
    """A server's chosen role, who is to hold it, and who does."""

    role: int | None
    champions: dict[int, str]
    """Their names, by id. A role would give away someone who keeps their name out."""
    holdings: dict[Holder, Holding]
    """Everyone to whom the bot has tried to give a role, until it has taken that back."""


async def crown(services: Services, guild: int) -> Crown:
    sql = services.database.report
    honour = await honours.champions(sql, guild, services.calendar.last_month(services.clock()))
    names = dict(honour.holders) if honour else {}
    nameable = await members.nameable(sql, names)
    champions = {player: name for player, name in names.items() if player in nameable}
    return Crown(await store.chosen(sql, guild), champions, await store.holdings(sql, guild))


async def choose(services: Services, admin: Admin, role: int | None) -> None:
    """The caller has made sure that the admin could give this role by hand."""
    async with services.database.write() as sql:
        await servers.upsert(sql, admin.guild)
        await store.choose(sql, admin.guild, role)


async def retry(services: Services, admin: Admin) -> None:
    async with services.database.write() as sql:
        await store.retry_requests(sql, admin.guild)


async def look_again(services: Services, guild: int | None = None) -> None:
    """Has the role looked at in a server whose rights have changed, or else in all, once a day.

    Only the daily look repeats a request that Discord has answered. Nothing tells the bot that a
    refusal has been put right, or that a champion has lost the role by leaving and coming back.
    """
    read = services.database.read
    if guild is None:
        async with services.database.write() as sql:
            await store.retry_requests(sql, None)
    elif await store.chosen(read, guild) or await store.holdings(read, guild):
        async with services.database.write() as sql:
            await store.schedule_check(sql, guild)


async def times_due(services: Services) -> dict[int, float]:
    """When each server's role is to be looked at, on any shard."""
    return await store.times_due(services.database.read)


async def begin(services: Services, guild: int) -> float:
    """Gives the time of the next try, in case this one is not finished."""
    async with services.database.write() as sql:
        doublings = min(await store.count_try(sql, guild) - 1, MOST_DOUBLINGS)
        until = services.clock() + (FIRST_RETRY << doublings)
        await store.set_next_check(sql, guild, until)
    return until


async def finish(services: Services, guild: int, next_try: float) -> None:
    async with services.database.write() as sql:
        await store.finish_check(sql, guild, next_try)


async def note_holding(services: Services, guild: int, holder: Holder, holding: Holding) -> None:
    async with services.database.write() as sql:
        await store.save_holding(sql, guild, holder, holding)


async def forget_holder(services: Services, guild: int, holder: Holder) -> None:
    async with services.database.write() as sql:
        await store.remove_holder(sql, guild, holder)
