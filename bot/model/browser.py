"""What a page in a browser shows, and how long its way in lasts."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

LINK_LASTS = timedelta(minutes=10)
"""It can be opened more than once, as a phone may first open it inside Discord."""
PAGE_LASTS = timedelta(days=7)
"""From when the page last connected."""


class Shown(NamedTuple):
    """A game or a puzzle."""

    is_puzzle: bool
    id: int


class State(NamedTuple):
    """What a page should show. A page that was drawn from another state is out of date."""

    shown: Shown
    revision: int | None
    """None if the game or puzzle is gone."""
    other_changes: str
    """What can change without a turn: whether it is late, and the names at a shared table."""


class Access(Enum):
    """What a player may do in the channel of a shared table."""

    NONE = auto()
    MEMBER = auto()
    ADMIN = auto()


AccessOf: TypeAlias = Callable[[int, int, int], Awaitable[Access]]
"""Finds a player's access to a channel, from the ids of the player, the server and the channel."""
