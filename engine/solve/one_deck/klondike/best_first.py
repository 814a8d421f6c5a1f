"""Klondike's best-first search, which always extends the cheapest line of play so far."""

from typing import NamedTuple

import numpy as np

from engine.cards import DECK
from engine.solve.compiled import kernel, subroutine
from engine.solve.one_deck.attempts import Problem, SearchRun
from engine.solve.one_deck.card_bits import EVERY_CARD, count, lowest
from engine.solve.one_deck.frontier import (
    PRIORITIES,
    SPENT,
    Frontier,
    MachineWords,
    draft,
    is_new,
    pop,
    push,
)
from engine.solve.one_deck.klondike.choices import Reach, Thoroughness, choose, reach_talon
from engine.solve.one_deck.klondike.state import (
    KEY_WORDS,
    Constants,
    State,
    auto_moved,
    load,
    store,
)

TO_HOME, TO_COLUMN, FROM_HOME = range(3)
"""The kinds of move: to a foundation, to a column, and from a foundation to a column.

A move is encoded as `card * KINDS + kind`.
"""
KINDS = 4

STEPS_PER_EFFORT = 15_000


class Prices(NamedTuple):
    """What each kind of move adds to the cost of a line. Some are rewards, which lower it."""

    draw: int
    to_column: int
    from_home: int
    home: int
    """The reward, subtracted from the cost, for each card on a foundation."""
    uneven: int
    """The cost of each card that is on a foundation before auto-move would have sent it there."""
    freed: MachineWords
    """The reward for first moving each card from where it started, indexed by card number."""


class Search(NamedTuple):
    """The arguments that one attempt passes to the compiled search, besides the frontier."""

    deal: Constants
    style: Thoroughness
    prices: Prices
    reach: Reach


def problem(root: MachineWords) -> Problem:
    return Problem(root, KEY_WORDS, STEPS_PER_EFFORT)


def attempt(deal: Constants, style: Thoroughness, prices: Prices, nodes: int | None) -> SearchRun:
    """Return a search that stops at a win, or at the first move that turns over an unknown card."""
    reach = Reach(*np.empty((2, len(DECK)), np.int64))

    def search_on(frontier: Frontier, most_steps: int) -> int:
        return _advance(frontier, Search(deal, style, prices, reach), most_steps)

    return SearchRun(search_on, style.thorough, nodes)


@kernel
def _advance(frontier: Frontier, search: Search, most_steps: int) -> int:
    while True:
        node = pop(frontier, most_steps)
        if node < 0:
            return node
        state = load(frontier.boards[node])
        if state.home == EVERY_CARD or search.deal.covering & ~state.unmoved:
            return node
        _expand(frontier, search, node, state)


@subroutine
def _expand(frontier: Frontier, search: Search, node: int, state: State) -> None:
    deal, style, prices, reach = search
    reached = reach_talon(deal, state, reach)
    to_home, to_column, promising = choose(deal, state, style, reached)
    while to_home | to_column:
        card = lowest(to_column or to_home)
        if to_column:
            kind = FROM_HOME if state.home >> card & 1 else TO_COLUMN
            to_column ^= 1 << card
        else:
            kind = TO_HOME
            to_home ^= 1 << card
        drawn = reached >> card & 1
        waste = reach.waste_left[card] if drawn else state.waste
        child = _play(deal, state, card, kind, waste, promising)
        store(deal, child, frontier.boards[draft(frontier)])
        if is_new(frontier):
            spent = frontier.links[node, SPENT] + _price(prices, state, card, kind)
            spent += prices.draw * reach.draws[card] if drawn else 0
            priority = PRIORITIES // 2 + ((spent + _unevenness(prices, child.home)) >> 1)
            push(frontier, node, card * KINDS + kind, spent, priority)


@subroutine
def _play(deal: Constants, state: State, card: int, kind: int, waste: int, promising: int) -> State:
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
