"""What a handler is given, and what it gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.screens.screen import Form, Screen
from bot.usecases.services import Player, Services


@dataclass(frozen=True)
class Request:
    services: Services
    player: Player
    value: str = ""
    """What was chosen in a select, or typed in a form."""
    manages_server: bool = False


class Post(NamedTuple):
    """A new message, which only its player sees unless it is `public`."""

    screen: Screen
    public: bool = False
    refresh: Screen | None = None
    """Also redraw the message whose control was pressed."""


Reply: TypeAlias = Screen | Post | Form
"""A bare `Screen` replaces the message whose control was pressed, or answers a command."""

Handle: TypeAlias = Callable[[Request], Awaitable[Reply]]
