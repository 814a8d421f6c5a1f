"""A request that came from Discord, and so from a channel and perhaps a server."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

import discord

from bot.actions.action import Action
from bot.model.posts import Place
from bot.model.refusal import Refusal
from bot.playing.request import Reply, Request
from bot.screens.delivery import not_a_member
from bot.usecases.admin import Admin, as_admin


@dataclass(frozen=True, kw_only=True)
class DiscordRequest(Request):
    action: Action | None = None
    """What the control that was pressed asks for, if this release knows it."""
    public_message: int | None = None
    """The message whose control was pressed, if the whole channel sees it."""
    application: int = 0
    invite_link: str = ""
    """Set only in a server that the bot is not a member of: the link that would add it."""
    channel: int = 0
    is_alone: bool = False
    """It came from a DM with the bot, where nobody else can watch or join."""
    server: discord.Guild | None = None
    member: discord.Member | None = None
    """The player with their roles, in a server."""

    @property
    def place(self) -> Place:
        return Place(self.channel, self.player.guild, self.is_alone)

    @property
    def admin(self) -> Admin:
        """The player as an admin of this server. Anyone else is refused."""
        if self.invite_link:
            raise Refusal(not_a_member(self.invite_link))
        return as_admin(self.player, manages_server=self.manages_server)


Handle: TypeAlias = Callable[[DiscordRequest], Awaitable[Reply]]
