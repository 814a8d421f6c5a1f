"""Choosing the channel of the daily post, which needs the bot's permissions there."""

from bot.actions.daily import PostDailyHere
from bot.discord_ui.channels import ChosenChannel, check_can_post
from bot.discord_ui.request import DiscordRequest
from bot.handlers.daily_post import show_setup
from bot.handlers.request import Private, Reply
from bot.handlers.router import handles
from bot.screens.screen import Screen
from bot.usecases import daily_post


async def announce_command(
    request: DiscordRequest,
    channel: ChosenChannel | None,
    hour: int | None = None,
    zone: str | None = None,
) -> Screen:
    admin = request.admin
    if channel and request.server:
        check_can_post(request.server, channel)
    if (channel, hour, zone) != (None, None, None):
        where = channel.id if channel else None
        await daily_post.set_up(request.services, admin, where, hour, zone)
    return await show_setup(request)


@handles(PostDailyHere)
async def post_daily_here(request: DiscordRequest, action: PostDailyHere) -> Reply:
    """Always a new, private message, since the button may be on the hello."""
    return Private(await announce_command(request, ChosenChannel(request.channel)))
