"""Which cards a Klondike search tries to move. A draw is never a move of its own."""

from typing import NamedTuple

from engine.solve.card_bits import lowest, twins_of
from engine.solve.compiled import subroutine
from engine.solve.frontier import Words
from engine.solve.klondike.state import (
    Deal,
    State,
    auto_moved,
    bare,
    foundation_tops,
    never_needed,
    next_home,
    placed,
    with_a_place,
)


class Style(NamedTuple):
    thorough: bool
    """Leave out only what no win can need. Otherwise, keep to lines that survive auto-move."""
    patient: bool
    """Leave a card in the talon until the next move needs it: no loss in draw one alone."""


class Reach(NamedTuple):
    """Scratch space: what it takes to play each card that drawing can reach."""

    draws: Words
    waste_left: Words


class Choices(NamedTuple):
    to_home: int
    to_column: int
    promising: int
    """Cards that go to a column only for the next move to make use of."""


@subroutine
def reach_talon(deal: Deal, state: State, reach: Reach) -> int:
    """The cards that drawing can reach. Fills in `reach` for each."""
    left = 0
    for card in deal.talon:
        left += state.unmoved >> card & 1
    step = max(deal.draw, 1)
    to_turn_over = _draws_for(left - state.waste, step) + 1
    reached = place = 0
    for card in deal.talon:
        if not state.unmoved >> card & 1:
            continue
        place += 1
        ahead = place - state.waste
        if ahead and not deal.draw:
            continue
        if ahead >= 0 and (step == 1 or ahead % 3 == 0 or place == left):
            reach.draws[card] = _draws_for(ahead, step)
        elif step == 1 or place % 3 == 0:
            reach.draws[card] = to_turn_over + _draws_for(place, step)
        else:
            continue
        reach.waste_left[card] = place - 1
        reached |= 1 << card
    return reached


@subroutine
def _draws_for(cards: int, step: int) -> int:
    return cards if step == 1 else (cards + 2) // 3


@subroutine
def choose(deal: Deal, state: State, style: Style, reached: int) -> Choices:
    ends = bare(deal, state)
    face_up = placed(deal, state) | state.heads
    to_home = next_home(state.home) & (face_up & ends | reached)
    safe = never_needed(state.home) if style.thorough else auto_moved(state.home)
    # Taking a card from a draw-three waste changes which cards later draws can reach.
    forced = to_home & safe & (face_up | (reached if style.thorough and deal.draw == 1 else 0))
    if forced and not state.promised:
        return Choices(1 << lowest(forced), 0, 0)

    tops = foundation_tops(state.home) & ~safe
    spare = reached & ~(to_home & safe)
    heads = state.heads & ~deal.rooted
    promising = (spare if style.patient else 0) | (0 if style.thorough else tops)
    wanted = _wanted(heads | (tops | spare) & ~promising, face_up, state.home, promising) & ~ends
    to_column = (heads | tops | spare) & (wanted | ~promising) & with_a_place(deal, state)
    if state.promised:
        card = 1 << (state.promised - 1)
        to_home &= twins_of(card) & face_up
        to_column &= (card | twins_of(card)) >> 4
    return Choices(to_home, to_column, promising)


@subroutine
def _wanted(movers: int, face_up: int, home: int, promising: int) -> int:
    """The promising cards that would take a mover, free a twin to go home, or lead to either."""
    wanted = 0
    more = ((movers | twins_of(movers)) << 4 | twins_of(face_up & next_home(home))) & promising
    while more:
        wanted |= more
        more = (more | twins_of(more)) << 4 & promising & ~wanted
    return wanted
