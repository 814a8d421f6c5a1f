"""Housekeeping: greeting servers, tracking the registered commands, and deleting old data."""

from collections.abc import Container
from datetime import timedelta

from bot.model.posts import Place, Shards
from bot.model.subjects import Hello
from bot.store import daily, notes, posts, recent_games, servers
from bot.usecases.services import Services

KEPT_AFTER_LEAVING = timedelta(days=30)


async def greet(services: Services, guild: int, channel: int | None) -> None:
    """Queue the bot's welcome post in a server that it has not greeted before.

    If `channel` is None, the server is marked as greeted without a post.
    """
    if await servers.is_greeted(services.database.read, guild):
        return
    async with services.database.write() as sql:
        await servers.upsert(sql, guild)
        if await servers.mark_greeted(sql, guild) and channel:
            await posts.add(sql, Hello(), Place(channel, guild), services.clock())


async def registered_commands(services: Services, application: int) -> str | None:
    return await notes.read(services.database.read, f"commands of {application}")


async def note_commands(services: Services, application: int, digest: str) -> None:
    async with services.database.write() as sql:
        await notes.write(sql, f"commands of {application}", digest)


async def reconcile_servers(services: Services, present: Container[int], shards: Shards) -> None:
    """Record which servers the bot has left or rejoined, and erase those that it left long ago.

    `present` has the servers that the bot is in now. Servers on other processes' shards are
    skipped, because only a server's own shard can tell whether the bot is still in it.
    """
    now, database = services.clock(), services.database
    departures = await servers.departures(database.report)
    known = {guild: at for guild, at in departures.items() if shards.hold(guild)}
    gone = [guild for guild, at in known.items() if at is None and guild not in present]
    back = [guild for guild, at in known.items() if at is not None and guild in present]
    if gone or back:
        async with database.write() as sql:
            await servers.set_departure(sql, gone, now)
            await servers.set_departure(sql, back, None)
    for guild, at in known.items():
        if at is not None and guild not in back and now - at >= KEPT_AFTER_LEAVING.total_seconds():
            await _erase(services, guild)


async def note_presence(services: Services, guild: int, present: bool) -> None:
    async with services.database.write() as sql:
        await servers.set_departure(sql, [guild], None if present else services.clock())


async def discard_past_days(services: Services) -> None:
    async with services.database.write() as sql:
        await daily.discard_until(sql, services.calendar.last_closed(services.clock()))
        await recent_games.drop_old_shared_tables(sql, services.clock())


async def _erase(services: Services, guild: int) -> None:
    # Many short transactions, so that other players' moves get their turns in between.
    more = True
    while more:
        async with services.database.write() as sql:
            more = await servers.erase_some(sql, guild)
