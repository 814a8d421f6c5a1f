"""The Discord role for last month's champion: choosing it, and tracking who should hold it."""

from typing import NamedTuple

from bot.model.champion_role import Holder, Holding
from bot.store import champion_role as store
from bot.store import honours, members, servers
from bot.usecases.admin import Admin
from bot.usecases.services import Services

FIRST_RETRY, MOST_DOUBLINGS = 600, 8
"""The backoff after an unfinished try: its first delay in seconds, and how often it doubles.

The longest delay is over a day, so by then the daily check comes first.
"""


class Crown(NamedTuple):
    """A server's champion role, the players who should hold it, and those who do."""

    role: int | None
    champions: dict[int, str]
    """The names of last month's champions, by id.

    A champion who has opted out of being named is left out, since the role would identify them.
    """
    holdings: dict[Holder, Holding]
    """The state of each member to whom the bot has tried to give a role and not yet taken it back.
    """


async def crown(services: Services, guild: int) -> Crown:
    sql = services.database.report
    honour = await honours.champions(sql, guild, services.calendar.last_month(services.clock()))
    names = dict(honour.holders) if honour else {}
    nameable = await members.nameable(sql, names)
    champions = {player: name for player, name in names.items() if player in nameable}
    return Crown(await store.chosen(sql, guild), champions, await store.holdings(sql, guild))


async def choose(services: Services, admin: Admin, role: int | None) -> None:
    """Set the role that the server's champion gets, or turn the feature off with None.

    The caller must have checked that the admin could give this role by hand.
    """
    async with services.database.write() as sql:
        await servers.upsert(sql, admin.guild)
        await store.choose(sql, admin.guild, role)


async def retry(services: Services, admin: Admin) -> None:
    async with services.database.write() as sql:
        await store.retry_requests(sql, admin.guild)


async def schedule_check(services: Services, guild: int | None = None) -> None:
    """Schedule a check of who should hold the champion's role, in one server or in all.

    Pass `guild` when that server's permissions have changed. Once a day, pass None to check every
    server. Only that daily check repeats requests that Discord has answered, because no event tells
    the bot that the cause of a refusal is fixed, or that a champion lost the role by leaving and
    rejoining.
    """
    read = services.database.read
    if guild is None:
        async with services.database.write() as sql:
            await store.retry_requests(sql, None)
    elif await store.chosen(read, guild) or await store.holdings(read, guild):
        async with services.database.write() as sql:
            await store.schedule_check(sql, guild)


async def times_due(services: Services) -> dict[int, float]:
    """Return when each server's role is next to be checked, by server id, for all shards."""
    return await store.times_due(services.database.read)


async def begin(services: Services, guild: int) -> float:
    """Start a try at updating a server's role: schedule a retry, and return the retry's time.

    Pass that time to `finish`, which cancels the retry.
    """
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
