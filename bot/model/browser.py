"""What a page in a browser shows, and how long a link and a sign-in last."""

from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple

LINK_LASTS = timedelta(minutes=10)
"""It can be opened more than once, as a phone may first open it inside Discord."""
SIGN_IN_LASTS = timedelta(days=60)
"""Counted from the browser's last visit."""


class GameOrPuzzle(NamedTuple):
    """A game or a puzzle."""

    is_puzzle: bool
    id: int


class PageState(NamedTuple):
    """The stored facts that a page depends on. A page drawn from other facts is out of date."""

    picked_up: GameOrPuzzle | None
    """What the player was last dealt or has last resumed, anywhere. An open table changes to it."""
    revision: int | None
    """That of the page's game or puzzle. None if it shows neither, or that one is gone."""
    other_changes: str
    """What can change without a turn: whether the game is late, and a shared table's names."""
    guild: int | None
    channel: int | None
    """Where the page's game is posted, if it is a shared table."""


class Access(Enum):
    """What a player may do in the channel of a shared table."""

    NONE = auto()
    MEMBER = auto()
    ADMIN = auto()
