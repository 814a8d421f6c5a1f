"""What a handler is given, and what it gives back."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeAlias

from bot.model.saved_game import Revision
from bot.model.subjects import Subject
from bot.screens.screen import Form, Screen
from bot.usecases.game_access import Click
from bot.usecases.services import Agreed, Player, Services
from engine.language import ENGLISH, Language


@dataclass(frozen=True)
class Request:
    services: Services
    player: Player
    value: str = ""
    """What was chosen in a select, or typed in a form."""
    manages_server: bool = False
    on_post: bool = False
    """The answer takes the place of a table that the whole channel sees."""
    in_browser: bool = False
    language: Language = ENGLISH
    """The player's own, which is the one spoken unless the answer is `on_post`."""

    def agreeing(self, agreed: Agreed) -> Self:
        return replace(self, player=self.player._replace(agreed=agreed))

    def click(self, at: Revision) -> Click:
        return Click(self.player, at, self.manages_server)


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
