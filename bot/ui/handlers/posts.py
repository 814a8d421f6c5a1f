"""Redrawing a public table whose game has moved on somewhere else."""

from bot.model.posts import Topic
from bot.screens.screen import Screen, page
from bot.ui.background.live_posts import draws
from bot.ui.show import screen_of
from bot.usecases import posts
from bot.usecases.game_access import GONE
from bot.usecases.services import Services


@draws(Topic.TABLE)
async def draw_table(services: Services, key: str) -> Screen | None:
    saved = await posts.game_of(services, key)
    if saved is None:
        # Left as it was, a shared table would go on naming whoever has been erased.
        return page(GONE)
    if not saved.kind.may_be_public:
        return None
    return await screen_of(services, saved, saved.seat.guild, public=True)
