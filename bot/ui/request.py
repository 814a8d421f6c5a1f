"""What a handler is given, and what it gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import discord

from bot.model.posts import Place, Subject
from bot.model.refusal import Refusal
from bot.model.saved_game import Revision
from bot.screens.delivery import not_a_member
from bot.screens.screen import Form, Screen
from bot.usecases.admin import Admin, as_admin
from bot.usecases.game_access import Click
from bot.usecases.services import Player, Services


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

    @property
    def place(self) -> Place:
        guild = self.player.guild
        return Place(self.channel, guild, reachable=self.is_alone or guild is not None)

    @property
    def admin(self) -> Admin:
        """The player as an admin of this server. Anyone else is refused."""
        self.require_membership()
        return as_admin(self.player, manages_server=self.manages_server)

    def require_membership(self) -> None:
        """In a server that the bot is not a member of, refuse with the cause and the cure."""
        if self.invite_link:
            raise Refusal(not_a_member(self.invite_link))

    def require_company(self) -> None:
        if self.is_alone:
            raise Refusal("Nobody else can join you here. Use this in a server or a group chat.")

    def click(self, at: Revision) -> Click:
        return Click(self.player.id, *at, self.player, self.manages_server)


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
