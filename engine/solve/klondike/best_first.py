"""The Klondike search itself: the cheapest line so far is always the one to be extended."""

from typing import NamedTuple

from engine.solve.card_bits import EVERY_CARD, count, lowest
from engine.solve.compiled import kernel, subroutine
from engine.solve.frontier import PRIORITIES, SPENT, Frontier, Words, draft, is_new, pop, push
from engine.solve.klondike.choices import Style, choose, reach_talon
from engine.solve.klondike.state import Deal, State, auto_moved, load, store

TO_HOME, TO_COLUMN, FROM_HOME = range(3)
"""A move is `card * KINDS + kind`."""
KINDS = 4


class Prices(NamedTuple):
    """What each move adds to the cost of a line."""

    draw: int
    to_column: int
    from_home: int
    home: int
    """Taken off for each card that is home."""
    uneven: int
    """For each card that is home sooner than auto-move would have sent it."""
    freed: Words
    """Taken off when each card first leaves its place."""


@kernel
def advance(
    frontier: Frontier, deal: Deal, style: Style, prices: Prices, notes: Words, most_work: int
) -> int:
    """Stops at a win, or where a card not known turns over. `notes` is scratch space."""
    return _advance(frontier, deal, style, prices, notes, most_work)


@subroutine
def _advance(
    frontier: Frontier, deal: Deal, style: Style, prices: Prices, notes: Words, most_work: int
) -> int:
    draws, wastes = notes[0], notes[1]
    while True:
        node = pop(frontier, most_work)
        if node < 0:
            return node
        state = load(frontier.boards[node])
        if state.home == EVERY_CARD or deal.covering & ~state.unmoved:
            return node
        reached = reach_talon(deal, state, draws, wastes)
        to_home, to_column, promising = choose(deal, state, style, reached)
        while to_home | to_column:
            card = lowest(to_column or to_home)
            kind = TO_HOME if not to_column else FROM_HOME if state.home >> card & 1 else TO_COLUMN
            if to_column:
                to_column &= to_column - 1
            else:
                to_home &= to_home - 1
            drawn = reached >> card & 1
            child = _play(
                deal, state, card, kind, wastes[card] if drawn else state.waste, promising
            )
            store(deal, child, frontier.boards[draft(frontier)])
            if is_new(frontier):
                spent = frontier.links[node, SPENT] + _price(prices, state, card, kind)
                spent += prices.draw * draws[card] if drawn else 0
                priority = PRIORITIES // 2 + ((spent + _unevenness(prices, child.home)) >> 1)
                push(frontier, node, card * KINDS + kind, spent, priority)


@subroutine
def _play(deal: Deal, state: State, card: int, kind: int, waste: int, promising: int) -> State:
    bit = 1 << card
    heads = state.heads ^ bit | deal.beneath[card] if state.heads & bit else state.heads
    if kind == TO_HOME:
        return State(state.unmoved & ~bit, state.home | bit, heads, waste, 0)
    promised = card + 1 if promising & bit else 0
    return State(state.unmoved & ~bit, state.home & ~bit, heads, waste, promised)


@subroutine
def _price(prices: Prices, state: State, card: int, kind: int) -> int:
    if kind == FROM_HOME:
        return prices.from_home + prices.home
    freed = int(prices.freed[card]) if state.unmoved >> card & 1 else 0
    return (-prices.home if kind == TO_HOME else prices.to_column) - freed


@subroutine
def _unevenness(prices: Prices, home: int) -> int:
    return prices.uneven * count(home & ~auto_moved(home))
