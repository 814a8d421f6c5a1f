"""Which function draws each kind of post."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar

from bot.handlers.members import with_members_checked
from bot.handlers.request import CheckMembers
from bot.model.posts import Post
from bot.model.subjects import POST_KINDS, Subject
from bot.screens.screen import Screen
from bot.usecases.services import Services

S = TypeVar("S", bound=Subject)
Drawer: TypeAlias = Callable[[Services, S, Post], Awaitable[Screen | None]]
"""Draws a post as it should be now, and gives in `Screen.names` everyone whom it names.

None sends no message, or leaves the message as it is.
"""

_DRAWERS: dict[type[Subject], Drawer[Any]] = {}


def draws(kind: type[S]) -> Callable[[Drawer[S]], Drawer[S]]:
    """Make a function the one that draws a kind of post, when it is sent and at every edit."""

    def register(drawer: Drawer[S]) -> Drawer[S]:
        if _DRAWERS.setdefault(kind, drawer) is not drawer:
            raise TypeError(f"Two functions draw {kind.__name__}")
        return drawer

    return register


def check_all_drawn() -> None:
    if missing := [kind.__name__ for kind in POST_KINDS.values() if kind not in _DRAWERS]:
        raise TypeError(f"No function draws {', '.join(missing)}")


async def draw(services: Services, post: Post, check: CheckMembers | None) -> Screen | None:
    """The post as it should be now, without those whom Discord says have left the server."""
    drawer = _DRAWERS[type(post.subject)]
    return await with_members_checked(check, lambda: drawer(services, post.subject, post))
