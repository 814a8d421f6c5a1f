"""Ending a month: its honours are posted once, where the daily post goes."""

from collections.abc import Container
from datetime import date, timedelta
from typing import NamedTuple

from bot.model.boards import Period
from bot.model.days import closes
from bot.model.honours import Honour, last_month
from bot.model.posts import Place, Subject, Topic
from bot.store import daily_post, members
from bot.store import honours as store
from bot.store import posts as stored_posts
from bot.usecases import posts
from bot.usecases.services import Services

STILL_NEWS = timedelta(days=7)
"""For a bot that was off on the first of the month."""


class Honours(NamedTuple):
    month: date
    earned: list[Honour]
    nameable: set[int]


async def of_month(services: Services, guild: int, month: date) -> Honours:
    sql = services.database.report
    earned = await store.of_month(sql, guild, month)
    players = [player for honour in earned for player, _ in honour.holders]
    return Honours(month, earned, await members.nameable(sql, players))


async def post_if_due(services: Services, present: Container[int]) -> None:
    """In those of the `present` servers that have not had last month's. Safe to repeat."""
    now, database = services.clock(), services.database
    month = last_month(now)
    if now > closes(Period.MONTH.last_day(month) + STILL_NEWS):
        return
    for guild, channel in (await daily_post.channels(database.report)).items():
        if guild in present and await store.champions(database.report, guild, month):
            subject = Subject(Topic.HONOURS, f"{month} {guild}")
            async with database.write() as sql:
                # The daily post may have moved to another channel since.
                if await stored_posts.find(sql, subject) is None:
                    await posts.owe(sql, subject, Place(channel, guild), now)
