"""A Klondike position as sets of cards, without saying which column holds what.

A run on one twin can always cross to the other while that is bare, and while both are covered it
does not matter which lies where. So it is enough to know which cards are face up: a pair of twins
has a bare card exactly when more of them are face up than there are cards lying on them.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.cards import DECK, KING
from engine.games.klondike import COLUMNS, Klondike
from engine.position import Position
from engine.solve.compiled import subroutine
from engine.solve.one_deck.card_bits import (
    ACES,
    EVERY_CARD,
    FIRST_TWINS,
    KINGS,
    NUMBERS,
    SUITS,
    card_set,
    count,
    other_colour,
    twins_of,
    whole_suit,
)
from engine.solve.one_deck.frontier import MachineWords

KEY_WORDS = 2
WORDS = 3


class Constants(NamedTuple):
    """What stays the same throughout a search."""

    talon: MachineWords
    """The waste, then the stock: the order in which their cards come round."""
    talon_cards: int
    beneath: MachineWords
    """For each unmoved card of a column, the set of the one card under it, if that is known."""
    known: int
    rooted: int
    """Kings at the foot of a column, which gain nothing from another."""
    covering: int
    """Cards that lie on one not known."""
    draw: int
    """0 while the stock is not known."""


class State(NamedTuple):
    unmoved: int
    """Cards still in the talon, face down, or heading a column's first run."""
    home: int
    heads: int
    """The unmoved cards that are face up in a column."""
    waste: int
    """How many of the talon's cards are in the waste."""
    promised: int
    """One more than a card just put down, which the next move must make use of; or 0."""


def read_table(rules: Klondike, position: Position) -> tuple[Constants, MachineWords]:
    """The deal and its first state. The position may leave out the cards that are not known."""
    table, buried, stock = position
    beneath = np.zeros(len(DECK), np.int64)
    talon = table.waste + stock
    unmoved = talon_cards = card_set(talon)
    known = home = cards_home(table.foundations)
    heads = rooted = covering = 0
    for (down, up), under in zip(table.columns, buried, strict=True):
        pile = under + up[: len(up) - rules.run_length(up) + 1]
        known |= card_set(up)
        unmoved |= card_set(pile)
        heads |= card_set(pile[-1:])
        if down > len(under):
            covering |= card_set(pile[:1])
        elif pile and pile[0].rank == KING:
            rooted |= card_set(pile[:1])
        for card, above in pairwise(pile):
            beneath[NUMBERS[above]] = 1 << NUMBERS[card]
    draw = rules.draw if len(stock) == table.stock else 0
    numbers = np.array([NUMBERS[card] for card in talon], np.int64)
    deal = Constants(numbers, talon_cards, beneath, known | unmoved, rooted, covering, draw)
    root = np.empty(WORDS, np.int64)
    store(deal, State(unmoved, home, heads, len(table.waste), 0), root)
    return deal, root


def cards_home(foundations: tuple[int, ...]) -> int:
    return sum(whole_suit(n) & (1 << 4 * foundations[suit]) - 1 for n, suit in enumerate(SUITS))


@subroutine
def store(deal: Constants, state: State, words: MachineWords) -> None:
    # Of the waste, the key keeps only what changes the cards that drawing can reach.
    in_step = state.waste % max(deal.draw, 1) == 0
    drawn_out = state.waste == count(state.unmoved & deal.talon_cards)
    words[0] = state.unmoved | (0 if in_step or drawn_out else state.waste) << 52
    words[1] = state.home | state.promised << 52
    words[2] = state.heads | state.waste << 52


@subroutine
def load(words: MachineWords) -> State:
    unmoved, home, heads = words[0] & EVERY_CARD, words[1] & EVERY_CARD, words[2] & EVERY_CARD
    return State(unmoved, home, heads, words[2] >> 52, words[1] >> 52)


@subroutine
def placed(deal: Constants, state: State) -> int:
    """Cards that lie on a card they fit, and kings that were moved to an empty column."""
    return deal.known & ~state.unmoved & ~state.home


@subroutine
def bare(deal: Constants, state: State) -> int:
    """Both cards of each pair of twins that has one at the end of a column."""
    lying = placed(deal, state)
    # For each pair: how many of it are face up, less how many cards lie on it. Those are the
    # placed cards of the pair four bits down. The result is 0, 1 or 2, so nothing is borrowed.
    ends = _count_by_twins(lying | state.heads) - (_count_by_twins(lying & ~KINGS) << 4)
    # Fold each count that is not zero into the pair's first bit, then copy it to the second.
    return ((ends | ends >> 1) & FIRST_TWINS) * 0b11


@subroutine
def with_a_place(deal: Constants, state: State) -> int:
    """Cards that some column would take."""
    columns = count(state.heads | (placed(deal, state) & KINGS))
    return bare(deal, state) >> 4 | (KINGS if columns < COLUMNS else 0)


@subroutine
def next_home(home: int) -> int:
    """The card that each foundation takes next."""
    return (other_colour(home << 4) | ACES) & ~home


@subroutine
def foundation_tops(home: int) -> int:
    return home & ~other_colour(home >> 4)


@subroutine
def auto_moved(home: int) -> int:
    """Cards that auto-move would send home once their turn has come."""
    return (home & twins_of(home)) << 4 | ACES << 4 | ACES


@subroutine
def never_needed(home: int) -> int:
    """Cards that no win needs in a column, even with cards coming back from the foundations.

    Whatever could lie on one can go home instead, and so can whatever could lie on that.
    """
    ready = home | next_home(home)
    both_ready = ready & twins_of(ready)
    return (both_ready & (both_ready << 4 | ACES)) << 4 | ACES


@subroutine
def _count_by_twins(cards: int) -> int:
    """Two bits for each pair of twins, holding how many of the pair are in the set."""
    return (cards & FIRST_TWINS) + (cards >> 1 & FIRST_TWINS)
