"""What a handler is given, and what it gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import discord

from bot.model.posts import Place, Subject
from bot.model.refusal import Refusal
from bot.model.saved_game import Revision
from bot.screens.delivery import not_a_member
from bot.screens.screen import Form, Screen
from bot.usecases.admin import Admin, as_admin
from bot.usecases.game_access import Click
from bot.usecases.services import Agreed, Player, Services


@dataclass(frozen=True)
class Request:
    services: Services
    player: Player
    value: str = ""
    """What was chosen in a select, or typed in a form."""
    manages_server: bool = False
    invite_link: str = ""
    """Set only in a server that the bot is not a member of: the link that would add it."""
    channel: int = 0
    is_alone: bool = False
    """It came from a DM with the bot, where nobody else can watch or join."""
    server: discord.Guild | None = None
    on_post: bool = False
    """The control that was pressed is on a message that the whole channel sees."""
    member: discord.Member | None = None
    """The player with their roles, in a server."""
    application: int = 0

    @property
    def place(self) -> Place:
        guild = self.player.guild
        return Place(self.channel, guild, self.is_alone or guild is not None, self.is_alone)

    @property
    def admin(self) -> Admin:
        """The player as an admin of this server. Anyone else is refused."""
        if self.invite_link:
            raise Refusal(not_a_member(self.invite_link))
        return as_admin(self.player, manages_server=self.manages_server)

    def agreeing(self, agreed: Agreed) -> "Request":
        return replace(self, player=self.player._replace(agreed=agreed))

    def click(self, at: Revision) -> Click:
        return Click(self.player, at, self.manages_server)


class Post(NamedTuple):
    """A new message. Only its player sees it, unless it says what it is `about`."""

    screen: Screen
    about: Subject | None = None
    """The whole channel sees it. See `bot.ui.posts` for what may keep it from being posted."""
    pressed: Subject | None = None
    """The live post whose button this answers."""
    ping: int | None = None

    @property
    def public(self) -> bool:
        return self.about is not None


Reply: TypeAlias = Screen | Post | Form
"""A bare `Screen` replaces the message whose control was pressed, or answers a command."""

Handle: TypeAlias = Callable[[Request], Awaitable[Reply]]
