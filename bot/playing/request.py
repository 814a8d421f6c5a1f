"""What a handler is given, and what it gives back."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeAlias

from bot.model.posts import Subject
from bot.model.saved_game import Revision, SavedGame
from bot.screens.screen import Form, Screen
from bot.usecases import languages
from bot.usecases.game_access import Click
from bot.usecases.services import Agreed, Player, Services
from engine.language import ENGLISH, Language, speaking, spoken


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
    language: Language = ENGLISH
    """The player's own."""
    server_locale: str = ""

    async def addressing(self, *, public: bool) -> AbstractContextManager[None]:
        """Speak the server's language for a public message, and else the player's."""
        guild = self.player.guild
        if public and guild:
            return speaking(await languages.of_server(self.services, guild, self.server_locale))
        return speaking(self.language)

    def asking_at(self, saved: SavedGame) -> AbstractContextManager[None]:
        """A shared table's menus and questions go to the player alone."""
        return speaking(self.language if saved.kind.anyone_moves else spoken())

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
