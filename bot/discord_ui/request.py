"""The request that a handler gets from Discord, with the fields that only this front end reads."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

import discord

from bot.actions.action import Action
from bot.handlers.request import ChannelRequest, Reply


@dataclass(frozen=True, kw_only=True)
class DiscordRequest(ChannelRequest):
    action: Action | None = None
    """The action of the pressed control. None for a command, or an id that is not recognised."""
    public_message: int | None = None
    """The id of the message whose control was pressed, if the whole channel can see it."""
    application: int = 0
    server: discord.Guild | None = None
    member: discord.Member | None = None
    """The player as a member of the server, with their roles. None outside a server."""


Handle: TypeAlias = Callable[[DiscordRequest], Awaitable[Reply]]
