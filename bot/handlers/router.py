"""Dispatching an action to its handler, and turning exceptions into questions or refusals."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeAlias, TypeVar, get_type_hints

from bot.actions.action import ACTIONS, Action
from bot.handlers.request import ChannelRequest, Private, Reply, Request
from bot.handlers.show import show
from bot.model.refusal import Refusal
from bot.runtime import metrics
from bot.screens.deals import play_button, retired
from bot.screens.delivery import FAULT
from bot.screens.questions import ask_to_replace, ask_to_take_help, welcome
from bot.screens.screen import Row, Screen
from bot.screens.status import warning
from bot.usecases.assist import WouldTakeHelp
from bot.usecases.deals import NeverPlayed, WouldReplace
from bot.usecases.game_access import NotYours, RefusedAtTable, Stale
from engine.language import Phrase, speaking

log = logging.getLogger(__name__)

TOO_SLOW = Phrase("Someone moved first, so your press changed nothing.")

A = TypeVar("A", bound=Action)

R = TypeVar("R", bound=Request)
Handler: TypeAlias = Callable[[R, A], Coroutine[Any, Any, Reply]]

_HANDLERS: dict[type[Action], Handler[Any, Any]] = {}
_NEED_A_CHANNEL: set[type[Action]] = set()


def handles(*actions: type[A]) -> Callable[[Handler[R, A]], Handler[R, A]]:
    """Register the decorated function as the handler of these actions. mypy checks the types."""

    def register(handler: Handler[R, A]) -> Handler[R, A]:
        for action in actions:
            if _HANDLERS.setdefault(action, handler) is not handler:
                raise TypeError(f"{action.__name__} has two handlers")
        if issubclass(get_type_hints(handler)["request"], ChannelRequest):
            _NEED_A_CHANNEL.update(actions)
        return handler

    return register


def needs_a_channel(action: Action) -> bool:
    """Whether the action's handler takes a `ChannelRequest`, and so works only from Discord."""
    return type(action) in _NEED_A_CHANNEL


def check_all_handled() -> None:
    if missing := [action.__name__ for action in ACTIONS.values() if action not in _HANDLERS]:
        raise TypeError(f"No handler for {', '.join(missing)}")


async def act(request: Request, action: Action) -> Reply:
    """Run an action's handler. If the player must confirm first, return that question instead."""
    try:
        return await _HANDLERS[type(action)](request, action)
    except NeverPlayed as first:
        return Private(welcome(first.seat, first.variant, action))
    except WouldReplace as conflict:
        return Private(ask_to_replace(conflict.current, action))
    except WouldTakeHelp as cost:
        if request.on_post and cost.saved.kind.anyone_moves:
            with speaking(request.language):
                return Private(ask_to_take_help(cost.saved, action))
        return ask_to_take_help(cost.saved, action)


async def press(request: Request, action: Action | None) -> Reply:
    """Answer a pressed control. `action` is None for a control that this release does not know."""
    return await act(request, action) if action else Private(retired())


async def reply_to(request: R, handle: Callable[[R], Awaitable[Reply]]) -> Reply:
    """Return the reply of `handle`, or a screen that explains the `Refusal` that it raised."""
    try:
        return await handle(request)
    except Refusal as refusal:
        return await refusal_as_seen(request, refusal)


async def refusal_as_seen(request: Request, refusal: Refusal) -> Reply:
    with speaking(request.language):
        if isinstance(refusal, NotYours):
            return Private(Screen([str(refusal), Row([play_button(refusal.variant.solitaire)])]))
        if not isinstance(refusal, RefusedAtTable):
            return Private(Screen([warning(str(refusal))]))
        if refusal.saved.kind.anyone_moves and request.on_post:
            words = TOO_SLOW if isinstance(refusal, Stale) else refusal
            return Private(Screen([warning(str(words))]))
    return await show(request, refusal.saved, warning(str(refusal)))


def failure(error: Exception) -> Screen:
    """Return the screen for an uncaught error. Anything but a `Refusal` is also logged."""
    if isinstance(error, Refusal):
        return Screen([warning(str(error))])
    metrics.FAULTS.inc()
    log.error("A handler failed", exc_info=error)
    return Screen([warning(FAULT)])


async def act_in_place(request: Request, action: Action) -> Reply:
    """Like `act`, but a reply that would be a new private message replaces the pressed one."""
    reply = await act(request, action)
    return reply.screen if isinstance(reply, Private) else reply


async def screen_for(request: Request, action: Action) -> Screen:
    """Like `act`, but return the bare screen, so that the caller decides where it is shown."""
    screen = await act_in_place(request, action)
    assert isinstance(screen, Screen)
    return screen
