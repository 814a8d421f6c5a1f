"""A month's honours."""

import asyncio
from datetime import date

from bot.model.posts import LivePost, Topic
from bot.screens.honours import honours_post
from bot.screens.screen import Screen
from bot.ui.drawers import draws
from bot.usecases import honours
from bot.usecases.services import Services


@draws(Topic.HONOURS)
async def draw_honours(services: Services, post: LivePost) -> Screen | None:
    month, guild = post.subject.key.split()
    found = await honours.of_month(services, int(guild), date.fromisoformat(month))
    return await asyncio.to_thread(honours_post, found) if found.earned or post.message else None
