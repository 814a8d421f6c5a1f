"""Drawing a screen without the players who have left its server."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.handlers.request import CheckMembers
from bot.screens.screen import Screen

S = TypeVar("S", bound=Screen | None)

MOST_ROUNDS = 5


async def with_members_checked(check: CheckMembers | None, draw: Callable[[], Awaitable[S]]) -> S:
    """Call `draw`, and call it again while `check` finds that a named player has left.

    A new nickname also causes a redraw. Removing one player may bring another onto the screen, so
    it redraws up to `MOST_ROUNDS` times.
    """
    screen = await draw()
    for _ in range(MOST_ROUNDS):
        named = list(set(screen.names)) if isinstance(screen, Screen) else []
        if not (check and named and await check(named)):
            break
        screen = await draw()
    return screen
