"""What a handler is given, and what it gives back."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeAlias

from bot.model.posts import Subject
from bot.model.saved_game import Revision
from bot.screens.screen import Form, Screen
from bot.usecases.game_access import Click
from bot.usecases.services import Agreed, Player, Services


@dataclass(frozen=True)
class Request:
    services: Services
    player: Player
    value: str = ""
    """What was chosen in a select, or typed in a form."""
    manages_server: bool = False
    on_post: bool = False
    """The control that was pressed is on a message that the whole channel sees."""
    in_browser: bool = False

    def agreeing(self, agreed: Agreed) -> Self:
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
