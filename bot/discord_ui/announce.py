"""`/solitaire-admin announce`: set up the daily post in a channel where the bot may post."""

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
    """Move the daily post to this channel, and show its setup page in a new private message.

    The button may be on the bot's public greeting, which must not be replaced.
    """
    return Private(await announce_command(request, ChosenChannel(request.channel)))
