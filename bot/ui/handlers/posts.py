"""Redrawing a public table whose game has moved on somewhere else."""

from bot.model.posts import Topic
from bot.screens.screen import Screen
from bot.ui.background.live_posts import draws
from bot.ui.request import Request
from bot.ui.show import show
from bot.usecases import posts
from bot.usecases.services import Player, Services


@draws(Topic.TABLE)
async def draw_table(services: Services, key: str) -> Screen | None:
    saved = await posts.public_game(services, key)
    if saved is None:
        return None
    return await show(Request(services, Player(saved.seat.player, "", saved.seat.guild)), saved)
