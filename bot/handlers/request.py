"""The request that a handler receives, and the kinds of reply that it can return."""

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
"""A function that returns whether any of the given players has left a server or been renamed."""


@dataclass(frozen=True)
class Request:
    """The context of one command or press, in Discord or in a browser."""

    services: Services
    player: Player
    value: str = ""
    """What was chosen in a select, or typed in a form."""
    manages_server: bool = False
    on_post: bool = False
    """Whether the answer will replace a table that the whole channel sees."""
    language: Language = ENGLISH
    """The player's own language. The answer is in this language unless `on_post` is set."""
    is_dm_with_bot: bool = False
    """Whether the request came from a DM with the bot, where nobody else can watch or join."""
    invite_link: str = ""
    """A link that adds the bot to this server. Empty unless used in a server without the bot."""
    check_members: CheckMembers | None = None
    """Checks who is still in the server. If None, the stored names are used unchecked."""

    def agreeing(self, agreed: Agreed) -> Self:
        return replace(self, player=self.player._replace(agreed=agreed))

    def click(self, at: Revision) -> Click:
        return Click(self.player, at, self.manages_server)


@dataclass(frozen=True, kw_only=True)
class ChannelRequest(Request):
    """A request that came from a channel in Discord, and not from a browser.

    A handler takes this type if it posts, opens a form, gives a link, is for admins, or exports or
    erases a player's data. A browser is shown no control for such a handler.
    """

    channel: int = 0
    server_name: str = ""
    server_locale: str = ""

    @property
    def place(self) -> Place:
        return Place(self.channel, self.player.guild, self.is_dm_with_bot)

    @property
    def admin(self) -> Admin:
        """The player as an admin of this server. Raises `Refusal` if they are not one."""
        if self.invite_link:
            raise Refusal(not_a_member(self.invite_link))
        return as_admin(self.player, manages_server=self.manages_server)


class Private(NamedTuple):
    """A reply that is sent as a new message, which only the player sees."""

    screen: Screen


class Publish(NamedTuple):
    """A reply that makes a new post for the whole channel.

    The post is drawn by the function registered with `@draws` for the type of `subject`.
    """

    subject: Subject
    in_private: Screen | None = None
    """The screen to show privately if the post is refused, so that a dealt game is not lost."""
    ping: int | None = None


Reply: TypeAlias = Screen | Private | Publish | Form
"""What a handler returns.

A bare `Screen` replaces the message whose control was pressed, or answers a command.
"""
