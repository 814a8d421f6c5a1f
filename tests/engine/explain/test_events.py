import json

import pytest

from engine.cards import read_cards
from engine.explain.events import Deed, Event, Route, read_event, write_event
from engine.explain.telling import tell
from engine.piles import HOME, WASTE, cell, column

ROUTE = Route(column(9), column(1), read_cards("9S"))
STEPS = (
    Event(Deed.STEP_MOVE, 0, read_cards("AH"), Route(cell(0), HOME, ())),
    Event(Deed.STEP_DRAWS, 3),
    Event(Deed.STEP_MOVE, 0, read_cards("KH"), Route(WASTE, column(0), ())),
    Event(Deed.STEP_TURN_WASTE),
    Event(Deed.STEP_DEAL),
)


@pytest.mark.parametrize("n", [1, 2])
@pytest.mark.parametrize("deed", [deed for deed in Deed if not deed.startswith("step-")])
def test_every_event_is_saved_whole_and_has_words(deed, n):
    event = Event(deed, n, read_cards("8H 7H"), ROUTE, STEPS)
    assert read_event(json.loads(json.dumps(write_event(event)))) == event
    assert str(tell(event))


def test_a_saved_event_keeps_its_meaning():
    saved = ["moved-stack", 3, "8H 7S", ["10", "2", "9S"], []]
    assert str(tell(read_event(saved))) == "8♥ 7♠ · 10 → 2, onto 9♠, in 3 moves."


def test_a_rescue_lists_its_steps():
    assert str(tell(Event(Deed.RESCUED, steps=STEPS))).splitlines() == [
        "Rescue played:",
        "1. A♥ · cell A → foundation",
        "2. Draw 3 times",
        "3. K♥ · waste → 1, empty",
        "4. Turn the waste over",
        "5. Deal",
    ]
