"""A request with the parts of its interaction that only this front end reads."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

import discord

from bot.actions.action import Action
from bot.handlers.request import ChannelRequest, Reply


@dataclass(frozen=True, kw_only=True)
class DiscordRequest(ChannelRequest):
    action: Action | None = None
    """What the control that was pressed asks for, if this release knows it."""
    public_message: int | None = None
    """The message whose control was pressed, if the whole channel sees it."""
    application: int = 0
    server: discord.Guild | None = None
    member: discord.Member | None = None
    """The player with their roles, in a server."""


Handle: TypeAlias = Callable[[DiscordRequest], Awaitable[Reply]]
