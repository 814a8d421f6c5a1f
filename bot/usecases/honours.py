"""A month's honours, which are posted once in the daily post's channel when the month ends."""

from collections.abc import Container
from datetime import date
from typing import NamedTuple

from bot.model.boards import Period
from bot.model.honours import Honour
from bot.model.posts import Place
from bot.model.subjects import MonthsHonours
from bot.store import daily_post, members, posts
from bot.store import honours as store
from bot.usecases.services import Services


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
    """Queue last month's honours post in each server that is due one. It is safe to call again.

    `present` has the ids of the servers that the bot is in.
    """
    now, database = services.clock(), services.database
    month = services.calendar.last_month(now)
    ended_at = services.calendar.closes(Period.MONTH.last_day(month))
    if now > ended_at + MonthsHonours.news_for.total_seconds():
        return
    for guild, channel in (await daily_post.channels(database.report)).items():
        if guild in present and await store.has_a_win(database.report, guild, month):
            subject = MonthsHonours(guild, month)
            async with database.write() as sql:
                # Search every channel, since the daily post may have moved after the honours were
                # posted.
                if await posts.find(sql, subject) is None:
                    await posts.add(sql, subject, Place(channel, guild), ended_at)
