"""What a page in a browser shows, and how long a link and a sign-in last."""

from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple

LINK_LASTS = timedelta(minutes=10)
"""How long a sign-in link is valid.

It can be opened more than once in that time, since a phone may first open it inside Discord.
"""
SIGN_IN_LASTS = timedelta(days=60)
"""How long a browser stays signed in after its last visit."""


class GameOrPuzzle(NamedTuple):
    """A reference to either a game or a puzzle, by its id."""

    is_puzzle: bool
    id: int


class PageState(NamedTuple):
    """The stored facts that a browser's page depends on.

    When they change, the page is out of date.
    """

    last_opened: GameOrPuzzle | None
    """The game or puzzle that the player last started or resumed, in Discord or in any browser.

    A page that shows a table switches to it.
    """
    revision: int | None
    """The revision of the page's game or puzzle. None if it shows neither, or that was deleted."""
    other_changes: str
    """A string that changes when the game becomes late, or a shared table's player names change.

    These changes need no turn, so `revision` does not reflect them.
    """
    guild: int | None
    channel: int | None
    """The channel of the page's game if that is a shared table, and otherwise None."""


class Access(Enum):
    """A player's level of access to the Discord channel of a shared table."""

    NONE = auto()
    MEMBER = auto()
    ADMIN = auto()
