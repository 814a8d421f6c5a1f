"""Which cards a Klondike search tries to move. A draw is never a move of its own.

Nearly every integer here is a set of cards, one bit to a card, as `card_bits` lays them out. So
`a | b` is "a or b", `a & b` is "a that are also b", and `a & ~b` is "a except b". A shift by four
steps along a run: if `cards` holds 7♥ and 7♦, then `cards << 4` holds the black eights that they
can lie on, and `cards >> 4` holds the black sixes that can lie on them.
"""

from typing import NamedTuple

from engine.solve.compiled import subroutine
from engine.solve.one_deck.card_bits import lowest, twins_of
from engine.solve.one_deck.frontier import MachineWords
from engine.solve.one_deck.klondike.state import (
    Constants,
    State,
    auto_moved,
    bare,
    foundation_tops,
    never_needed,
    next_home,
    placed,
    with_a_place,
)


class Thoroughness(NamedTuple):
    """The settings that decide which moves a search skips."""

    thorough: bool
    """Whether to skip only moves that no win can need, so that a failed search proves a loss.

    If False, the search also skips lines that auto-move would spoil.
    """
    patient: bool
    """Whether to leave each card in the stock or waste until the next move needs it.

    This misses no win in draw one, but may miss some in draw three.
    """


class Reach(NamedTuple):
    """Scratch arrays, indexed by card, for the cards that drawing can reach.

    They hold the draws needed to reach each card, and the waste's size after it is played.
    """

    draws: MachineWords
    waste_left: MachineWords


class MovableCards(NamedTuple):
    """The sets of cards that are worth moving to a foundation, and to a column."""

    to_home: int
    to_column: int
    promising: int
    """The set of cards that may go to a column only if the next move makes use of them."""


@subroutine
def reach_talon(deal: Constants, state: State, reach: Reach) -> int:
    """Return the set of stock and waste cards that drawing can reach, and fill in `reach` for each.

    In draw three those are every third card from the waste's top, the last card, and, once the
    waste has been turned over, every third card from the start.
    """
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
def choose(deal: Constants, state: State, style: Thoroughness, reached: int) -> MovableCards:
    """Return the moves worth trying. `reached` is the set of cards that drawing can reach."""
    ends = bare(deal, state)
    face_up = placed(deal, state) | state.heads
    # A covered card whose twin is bare counts as an end, as its run can cross to that twin.
    to_home = next_home(state.home) & (face_up & ends | reached)

    # A card that no column needs goes home at once, and nothing else is tried. A talon card is
    # forced only in draw one: in draw three, taking it changes what later draws can reach.
    safe = never_needed(state.home) if style.thorough else auto_moved(state.home)
    forced = to_home & safe & (face_up | (reached if style.thorough and deal.draw == 1 else 0))
    if forced and not state.promised:
        return MovableCards(1 << lowest(forced), 0, 0)

    # Three kinds of card can go to a column. A card that already lies on one it fits is not
    # among them, because crossing to the twin does not change the state.
    heads = state.heads & ~deal.rooted
    spare = reached & ~(to_home & safe)
    tops = foundation_tops(state.home) & ~safe

    # Talon cards and foundation tops can wait where they are. A style that makes them wait calls
    # them promising, and moves one only if it is wanted and no bare twin would do as well.
    promising = (spare if style.patient else 0) | (0 if style.thorough else tops)
    movers = heads | (tops | spare) & ~promising
    wanted = _wanted(movers, face_up, state.home, promising) & ~ends
    to_column = (movers | wanted) & with_a_place(deal, state)

    # After a promising card, the next move must use it: either a card is laid on it, or it takes
    # over the run from its twin, which goes home.
    if state.promised:
        card = 1 << (state.promised - 1)
        to_home &= twins_of(card) & face_up
        to_column &= (card | twins_of(card)) >> 4
    return MovableCards(to_home, to_column, promising)


@subroutine
def _wanted(movers: int, face_up: int, home: int, promising: int) -> int:
    """Return the `promising` cards that it would be useful to put on a column now.

    A card is useful if one of `movers` can go onto it, if it frees its twin to go to a foundation,
    or if it makes a place for another useful card.

    If the mover is 5♠, the red sixes are wanted. If 6♥ is promising, it needs a place itself, so
    the black sevens are wanted too, and so on up for as long as the cards are promising.
    """
    takes_a_mover = (movers | twins_of(movers)) << 4
    frees_its_twin = twins_of(face_up & next_home(home))
    wanted, more = 0, (takes_a_mover | frees_its_twin) & promising
    while more:
        wanted |= more
        more = (more | twins_of(more)) << 4 & promising & ~wanted
    return wanted
