"""From a control's `custom_id` to its handler.

Controls are found by their id alone, never through a view kept in memory, so buttons, selects
and forms all outlive a restart.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar

from bot.model.refusal import Refusal
from bot.ui.request import Reply, Request
from bot.usecases.game_access import Click

Handler: TypeAlias = Callable[..., Awaitable[Reply]]
H = TypeVar("H", bound=Handler)


class Controls:
    """Handlers by verb.

    A handler's parameters after the `Request` are read from the id, by their annotations: an `int`
    or a `str` takes one part, and a `Click` takes two, the game and its revision.
    """

    def __init__(self, *merged: "Controls") -> None:
        self._handlers: dict[str, tuple[Handler, list[type]]] = {}
        for controls in merged:
            for verb, (handler, _) in controls._handlers.items():
                self.on(verb)(handler)

    def on(self, verb: str) -> Callable[[H], H]:
        def register(handler: H) -> H:
            if verb in self._handlers:
                raise ValueError(f"Two handlers for {verb!r}")
            _, *parameters = inspect.signature(handler).parameters.values()
            self._handlers[verb] = handler, [parameter.annotation for parameter in parameters]
            return handler

        return register

    async def press(self, request: Request, custom_id: str) -> Reply:
        verb, *rest = custom_id.split(":")
        if verb not in self._handlers:
            raise Refusal("That control is from an older version. Use the slash command again.")
        handler, kinds = self._handlers[verb]
        parts = iter(rest)
        arguments = [
            Click(request.player.id, int(next(parts)), int(next(parts)))
            if kind is Click
            else kind(next(parts))
            for kind in kinds
        ]
        return await handler(request, *arguments)
