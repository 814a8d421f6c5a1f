"""Which function draws the posts of each topic."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar

from bot.model.posts import LivePost, Topic
from bot.screens.screen import Screen
from bot.usecases.services import Services

Drawer: TypeAlias = Callable[[Services, LivePost], Awaitable[Screen | None]]
"""Draws a post as it should be now. None leaves its message as it is, or makes none."""
D = TypeVar("D", bound=Drawer)

DRAWERS: dict[Topic, Drawer] = {}


def draws(*topics: Topic) -> Callable[[D], D]:
    """Make a function the one that draws the posts of some topics."""

    def register(drawer: D) -> D:
        DRAWERS.update(dict.fromkeys(topics, drawer))
        return drawer

    return register
