"""The base class of actions, and their encoding as a Discord `custom_id`.

An id is the action's verb and then its fields, such as `tap:41:12:3-7x2`. It holds all that the
handler needs, so it never expires. Ids stay on old messages for ever, so the fields of a released
verb, and their order, must never change.

A table's ids change at every move, so Discord refuses a tap that is made just as the message is
edited. That is deliberate: with fixed ids, the tap would be played on a table that nobody had seen.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import ClassVar, dataclass_transform, get_type_hints

from bot.model.saved_game import Revision
from engine.games.catalog import SOLITAIRES, VARIANTS, Solitaire, Variant

ACTIONS: dict[str, type["Action"]] = {}
"""Every action that has been defined, by its verb."""

_Reader = Callable[[Iterator[str]], object]

_READERS: dict[object, _Reader] = {
    str: next,
    int: lambda parts: int(next(parts)),
    int | None: lambda parts: int(part) if (part := next(parts)) else None,
    bool: lambda parts: bool(int(next(parts))),
    date: lambda parts: date.fromisoformat(next(parts)),
    Revision: lambda parts: Revision(int(next(parts)), int(next(parts))),
    Solitaire: lambda parts: SOLITAIRES[next(parts)],
    Variant: lambda parts: VARIANTS[next(parts)],
}


@dataclass_transform(frozen_default=True)
class Action:
    """A request that a control sends to the bot when it is used.

    A subclass names its verb and lists its fields, and becomes a frozen dataclass. A field is a
    `StrEnum`, one of the types in `_READERS`, or another action.
    """

    verb: ClassVar[str]
    _readers: ClassVar[list[_Reader]]

    def __init_subclass__(cls, verb: str, formerly: str = "") -> None:
        """Register the subclass under `verb`, and make it a frozen dataclass.

        `formerly` is an older verb for the same action, which messages from an earlier release
        still carry.
        """
        for each in filter(None, [verb, formerly]):
            if ACTIONS.setdefault(each, cls) is not cls:
                raise TypeError(f"Two actions have the verb {each!r}")
        dataclass(frozen=True)(cls)
        types = [type_ for name, type_ in get_type_hints(cls).items() if name not in _OWN]
        cls.verb, cls._readers = verb, [_reader(type_) for type_ in types]


_OWN = set(Action.__annotations__)


def write_action(action: Action) -> str:
    return ":".join([action.verb, *map(_written, vars(action).values())])


def read_action(custom_id: str) -> Action | None:
    """Parse a `custom_id` into its action, or return None if this release does not know it.

    That can happen after a downgrade.
    """
    try:
        return _read(iter(custom_id.split(":")))
    except (KeyError, ValueError, StopIteration):
        return None


def _read(parts: Iterator[str]) -> Action:
    action = ACTIONS[next(parts)]
    return action(*[read(parts) for read in action._readers])


def _reader(type_: type) -> _Reader:
    if type_ is Action:
        return _read
    return _READERS.get(type_) or (lambda parts: type_(next(parts)))


def _written(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(int(value))
        case Revision(game, number):
            return f"{game}:{number}"
        case Solitaire() | Variant():
            return value.key
        case Action():
            return write_action(value)
        case _:
            return str(value)
