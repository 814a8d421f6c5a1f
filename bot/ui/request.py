"""What a handler is given, and what it gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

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

    @property
    def admin(self) -> Admin:
        """The player as an admin of this server. Anyone else is refused."""
        self.require_membership()
        return as_admin(self.player, manages_server=self.manages_server)

    def require_membership(self) -> None:
        """In a server that the bot is not a member of, refuse with the cause and the cure."""
        if self.invite_link:
            raise Refusal(not_a_member(self.invite_link))

    def click(self, at: Revision) -> Click:
        return Click(self.player.id, *at)


class Post(NamedTuple):
    """A new message, which only its player sees unless it is `public`."""

    screen: Screen
    public: bool = False
    refresh: Screen | None = None
    """Also redraw the message whose control was pressed."""


Reply: TypeAlias = Screen | Post | Form
"""A bare `Screen` replaces the message whose control was pressed, or answers a command."""

Handle: TypeAlias = Callable[[Request], Awaitable[Reply]]
