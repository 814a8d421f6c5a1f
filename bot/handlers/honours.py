"""Drawing the post that announces a month's honours."""

import asyncio

from bot.handlers.drawers import draws
from bot.model.posts import Post
from bot.model.subjects import MonthsHonours
from bot.screens.honours import honours_post
from bot.screens.screen import Screen
from bot.usecases import honours
from bot.usecases.services import Services


@draws(MonthsHonours)
async def draw_honours(services: Services, subject: MonthsHonours, post: Post) -> Screen | None:
    found = await honours.of_month(services, subject.guild, subject.month)
    return (
        await asyncio.to_thread(honours_post, found)
        if found.earned or post.may_have_been_sent
        else None
    )
