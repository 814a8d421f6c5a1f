"""The registry of the functions that draw each kind of post."""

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
"""A function that draws a post as it should look now.

It lists every player whom it names in `Screen.names`. If it returns None, a new post is not sent,
and an existing one is left as it is.
"""

_DRAWERS: dict[type[Subject], Drawer[Any]] = {}


def draws(kind: type[S]) -> Callable[[Drawer[S]], Drawer[S]]:
    """Return a decorator that registers the function which draws this kind of post.

    The function is called when the post is sent, and for every edit.
    """

    def register(drawer: Drawer[S]) -> Drawer[S]:
        if _DRAWERS.setdefault(kind, drawer) is not drawer:
            raise TypeError(f"Two functions draw {kind.__name__}")
        return drawer

    return register


def check_all_drawn() -> None:
    if missing := [kind.__name__ for kind in POST_KINDS.values() if kind not in _DRAWERS]:
        raise TypeError(f"No function draws {', '.join(missing)}")


async def draw(services: Services, post: Post, check: CheckMembers | None) -> Screen | None:
    """Draw a post as it should look now, leaving out players who have left the server."""
    drawer = _DRAWERS[type(post.subject)]
    return await with_members_checked(check, lambda: drawer(services, post.subject, post))
