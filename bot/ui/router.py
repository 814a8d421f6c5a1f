"""From a control's `custom_id` to its handler.

Controls are found by their id alone, never through a view kept in memory, so buttons, selects
and forms all outlive a restart.
"""

from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias, TypeVar

from bot.actions.action import ACTIONS, Action, read_action
from bot.screens.deals import RETIRED
from bot.screens.welcome import welcome
from bot.ui.request import Post, Reply, Request
from bot.usecases.deals import NeverPlayed

A = TypeVar("A", bound=Action)

Handler: TypeAlias = Callable[[Request, A], Coroutine[Any, Any, Reply]]

_HANDLERS: dict[type[Action], Handler[Any]] = {}


def handles(action: type[A]) -> Callable[[Handler[A]], Handler[A]]:
    """Make a function the handler of an action. mypy checks that it takes that action."""

    def register(handler: Handler[A]) -> Handler[A]:
        if _HANDLERS.setdefault(action, handler) is not handler:
            raise TypeError(f"{action.__name__} has two handlers")
        return handler

    return register


def check_all_handled() -> None:
    if missing := [action.__name__ for action in ACTIONS.values() if action not in _HANDLERS]:
        raise TypeError(f"No handler for {', '.join(missing)}")


async def press(request: Request, custom_id: str) -> Reply:
    action = read_action(custom_id)
    return await act(request, action) if action else Post(RETIRED)


async def act(request: Request, action: Action) -> Reply:
    """Carry out an action, or else ask the question that must come before it."""
    try:
        return await _HANDLERS[type(action)](request, action)
    except NeverPlayed as first:
        return Post(welcome(first.seat, first.variant, action))
