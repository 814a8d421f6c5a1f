"""Events, which record what a turn did. They are saved as data and translated when shown."""

from enum import StrEnum
from typing import Any, NamedTuple

from engine.cards import Cards, read_cards, write_cards
from engine.notation import read_pile, write_pile
from engine.piles import Pile


class Deed(StrEnum):
    """The kind of an event. The values are stored in the database, so they must not change."""

    MOVED = "moved"
    MOVED_STACK = "moved-stack"
    DEALT = "dealt"
    DREW = "drew"
    """The event's card is the waste's top card. There is none if the waste was just turned over."""
    DREW_AND_MOVED = "drew-and-moved"
    TURNED_OVER = "turned-over"
    WENT_HOME = "went-home"
    BUILT = "built"
    """The event's cards are the kings of the completed builds."""
    TIDIED = "tidied"
    RESCUED = "rescued"
    OPENED = "opened"
    FINISHED = "finished"
    RESTARTED = "restarted"
    RETURNED = "returned"

    STEP_MOVE = "step-move"
    STEP_DEAL = "step-deal"
    STEP_DRAWS = "step-draws"
    STEP_TURN_WASTE = "step-turn-waste"

    UNDID_MOVE = "undid-move"
    UNDID_MOVES = "undid-moves"
    UNDID_DEAL = "undid-deal"
    UNDID_DRAWS = "undid-draws"
    UNDID_DRAWS_AND_MOVE = "undid-draws-and-move"
    UNDID_TIDY = "undid-tidy"
    UNDID_RESCUE = "undid-rescue"
    UNDID_RESTART = "undid-restart"
    UNDID_TURNS = "undid-turns"


class Route(NamedTuple):
    source: Pile
    target: Pile
    under: Cards
    """The card that the moved cards landed on. Empty if the target pile was empty."""


class Event(NamedTuple):
    deed: Deed
    n: int = 0
    """How many moves, draws or turns the event covers."""
    cards: Cards = ()
    route: Route | None = None
    """The piles that the cards moved from and to, if the event is about one move."""
    steps: tuple["Event", ...] = ()
    """For a `RESCUED` event, the moves that Rescue played."""


def write_event(event: Event) -> list[Any]:
    """Serialise an event as a list, ready for JSON. Saved games depend on this format."""
    deed, n, cards, route, steps = event
    way = route and [write_pile(route.source), write_pile(route.target), write_cards(route.under)]
    return [deed.value, n, write_cards(cards), way, [write_event(step) for step in steps]]


def read_event(saved: list[Any]) -> Event:
    deed, n, cards, way, steps = saved
    route = _read_route(*way) if way else None
    return Event(Deed(deed), n, read_cards(cards), route, tuple(map(read_event, steps)))


def _read_route(source: str, target: str, under: str) -> Route:
    return Route(read_pile(source), read_pile(target), read_cards(under))
