"""What a handler is given, and what it gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.model.saved_game import Revision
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

    @property
    def admin(self) -> Admin:
        """The player as an admin of this server. Anyone else is refused."""
        return as_admin(self.player, manages_server=self.manages_server)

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
