"""What a page in a browser shows, and how long its way in lasts."""

from datetime import timedelta
from typing import NamedTuple

LINK_LASTS = timedelta(minutes=10)
"""It can be opened more than once, as a phone may first open it inside Discord."""
PAGE_LASTS = timedelta(days=7)
"""From when the page last connected."""


class Shown(NamedTuple):
    """A game or a puzzle."""

    is_puzzle: bool
    id: int


class State(NamedTuple):
    """Of a game or a puzzle. A page that has another is behind."""

    revision: int | None
    """None if it is gone."""
    other_changes: str
    """What can change without a turn: whether it is late, and the names at a shared table."""
