"""Saying hello to a server that has just added the bot."""

from datetime import timedelta

import discord

from bot.model.posts import Subject, Topic
from bot.screens.hello import hello
from bot.ui.channels import missing_permissions
from bot.ui.posts import Posts
from bot.usecases.hello import claim
from bot.usecases.services import Services

STILL_NEW = timedelta(days=7)
"""An operator often invites the bot some time before starting it."""


async def say_hello(services: Services, posts: Posts, guild: discord.Guild) -> None:
    joined_at = guild.me.joined_at if guild.me else None
    if joined_at is None or services.clock() - joined_at.timestamp() > STILL_NEW.total_seconds():
        return
    if await claim(services, guild.id) and (channel := _where(guild)):
        await posts.send(channel.id, guild.id, Subject(Topic.HELLO, str(guild.id)), hello())


def _where(guild: discord.Guild) -> discord.TextChannel | None:
    """The server's own channel for greetings, or else the first in which everyone may talk."""
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        everyone_talks = channel.permissions_for(guild.default_role).send_messages
        may_post = not missing_permissions(guild, channel.id)
        if may_post and (everyone_talks or channel == guild.system_channel):
            return channel
    return None
