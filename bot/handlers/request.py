"""What a handler is given, and what it gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeAlias

from bot.model.posts import Place
from bot.model.refusal import Refusal
from bot.model.saved_game import Revision
from bot.model.subjects import Subject
from bot.screens.delivery import not_a_member
from bot.screens.screen import Form, Screen
from bot.usecases.admin import Admin, as_admin
from bot.usecases.game_access import Click
from bot.usecases.services import Agreed, Player, Services
from engine.language import ENGLISH, Language

CheckMembers: TypeAlias = Callable[[list[int]], Awaitable[bool]]
"""Asks Discord about some players of a server, and says whether any has left or been renamed."""


@dataclass(frozen=True)
class Request:
    """What a player asks for, in Discord or in a browser."""

    services: Services
    player: Player
    value: str = ""
    """What was chosen in a select, or typed in a form."""
    manages_server: bool = False
    on_post: bool = False
    """The answer takes the place of a table that the whole channel sees."""
    language: Language = ENGLISH
    """The player's own, which is the one spoken unless the answer is `on_post`."""
    is_alone: bool = False
    """It came from a DM with the bot, where nobody else can watch or join."""
    invite_link: str = ""
    """Set only in a server that the bot is not a member of: the link that would add it."""
    check_members: CheckMembers | None = None
    """None where Discord cannot be asked. The names that are stored will then do."""

    def agreeing(self, agreed: Agreed) -> Self:
        return replace(self, player=self.player._replace(agreed=agreed))

    def click(self, at: Revision) -> Click:
        return Click(self.player, at, self.manages_server)


@dataclass(frozen=True, kw_only=True)
class ChannelRequest(Request):
    """A request from a channel in Discord.

    A handler takes this if it posts, opens a form, gives a link, is for admins, or exports or
    erases a player's data. A browser is shown no control for such a handler.
    """

    channel: int = 0
    server_name: str = ""
    server_locale: str = ""

    @property
    def place(self) -> Place:
        return Place(self.channel, self.player.guild, self.is_alone)

    @property
    def admin(self) -> Admin:
        """The player as an admin of this server. Anyone else is refused."""
        if self.invite_link:
            raise Refusal(not_a_member(self.invite_link))
        return as_admin(self.player, manages_server=self.manages_server)


class Private(NamedTuple):
    """A new message that only its player sees."""

    screen: Screen


class Publish(NamedTuple):
    """A new post for the whole channel, which is drawn by the function that `@draws` its kind."""

    subject: Subject
    in_private: Screen | None = None
    """What the player gets if it may not be posted. A game that was dealt must reach them."""
    ping: int | None = None


Reply: TypeAlias = Screen | Private | Publish | Form
"""A bare `Screen` replaces the message whose control was pressed, or answers a command."""
