"""From a control's `custom_id` to its handler.

Controls are found by their id alone, never through a view kept in memory, so buttons, selects
and forms all outlive a restart.
"""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeAlias, TypeVar

from bot.actions.action import ACTIONS, Action, read_action
from bot.actions.daily import PlayFromPost, PuzzleFromPost
from bot.actions.races import CallOff, Join, OpenStandings
from bot.model.posts import Subject, Topic
from bot.model.races import race_subject
from bot.model.refusal import Refusal
from bot.screens.deals import RETIRED, play_button
from bot.screens.questions import ask_to_replace, ask_to_take_help, welcome
from bot.screens.screen import Form, Row, Screen
from bot.screens.status import warning
from bot.ui.request import Handle, Post, Reply, Request
from bot.ui.show import show
from bot.usecases import members
from bot.usecases.assist import WouldTakeHelp
from bot.usecases.deals import NeverPlayed, WouldReplace
from bot.usecases.game_access import NotYours, RefusedAtTable, Stale

TOO_SLOW = "Someone moved first, so your press changed nothing."

A = TypeVar("A", bound=Action)

Handler: TypeAlias = Callable[[Request, A], Coroutine[Any, Any, Reply]]

_HANDLERS: dict[type[Action], Handler[Any]] = {}


def handles(*actions: type[A]) -> Callable[[Handler[A]], Handler[A]]:
    """Make a function the handler of an action. mypy checks that it takes that action."""

    def register(handler: Handler[A]) -> Handler[A]:
        for action in actions:
            if _HANDLERS.setdefault(action, handler) is not handler:
                raise TypeError(f"{action.__name__} has two handlers")
        return handler

    return register


def check_all_handled() -> None:
    if missing := [action.__name__ for action in ACTIONS.values() if action not in _HANDLERS]:
        raise TypeError(f"No handler for {', '.join(missing)}")


async def press(request: Request, custom_id: str) -> Reply:
    action = read_action(custom_id)
    if action is None:
        return Post(RETIRED)
    reply = await reply_to(request, partial(act, action=action))
    if not request.on_post:
        return reply
    # A barred player's presses draw nothing in the channel.
    if isinstance(reply, Screen) and (
        reply.personal or await members.is_barred(request.services, request.player)
    ):
        return Post(reply)
    # Even a press that is refused brings its post up to date.
    match action, reply:
        case Join(race) | CallOff(race) | OpenStandings(race), Post():
            return reply._replace(pressed=race_subject(race))
        case PlayFromPost(post) | PuzzleFromPost(post), Post():
            return reply._replace(pressed=Subject(Topic.DAILY_POST, str(post)))
    return reply


async def act(request: Request, action: Action) -> Reply:
    """Carry out an action, or else ask the question that must come before it."""
    try:
        return await _HANDLERS[type(action)](request, action)
    except NeverPlayed as first:
        return Post(welcome(first.seat, first.variant, action))
    except WouldReplace as conflict:
        return Post(ask_to_replace(conflict.current, action))
    except WouldTakeHelp as cost:
        return ask_to_take_help(cost.saved, action)


async def reply_to(request: Request, handle: Handle) -> Reply:
    """What a handler answers, or else its refusal as the player is to see it."""
    try:
        return await handle(request)
    except RefusedAtTable as refusal:
        if refusal.saved.kind.anyone_moves and request.on_post:
            words = TOO_SLOW if isinstance(refusal, Stale) else str(refusal)
            table = Subject(Topic.TABLE, str(refusal.saved.id))
            return Post(Screen([warning(words)]), pressed=table)
        return await show(request, refusal.saved, warning(str(refusal)))
    except NotYours as refusal:
        return Post(Screen([str(refusal), Row([play_button(refusal.variant.solitaire)])]))
    except Refusal as refusal:
        return Post(Screen([warning(str(refusal))]))


async def screen_for(request: Request, action: Action) -> Screen:
    """Like `act`, for a caller that decides for itself where the answer is shown."""
    reply = await act(request, action)
    assert not isinstance(reply, Form)
    return reply.screen if isinstance(reply, Post) else reply
