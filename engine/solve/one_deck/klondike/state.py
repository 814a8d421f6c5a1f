"""A Klondike position as sets of cards, without saying which column holds what.

*Twins* are the two cards of one rank and colour, and a card is *bare* if nothing lies on it. The
*talon* is the stock and the waste together, and *home* is the foundations.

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
    """The facts about a deal that stay the same throughout a search."""

    talon: MachineWords
    """The card numbers of the waste and then the stock, in the order that they are drawn."""
    talon_cards: int
    beneath: MachineWords
    """For each card number, the card that starts directly under it, as a one-card set.

    It is 0 if that card is unknown or there is none, and for a card that continues a run.
    """
    known: int
    rooted: int
    """The set of kings at the foot of a column, which gain nothing by moving to an empty one."""
    covering: int
    """The set of cards that lie directly on an unknown face-down card."""
    draw: int
    """How many cards a draw turns, or 0 if the stock has unknown cards and so cannot be drawn."""


class State(NamedTuple):
    unmoved: int
    """The set of cards still in the talon, face down, or heading a column's first run."""
    home: int
    heads: int
    """The set of `unmoved` cards that are face up in a column."""
    waste: int
    """How many of the talon's cards are in the waste."""
    promised: int
    """The number, plus one, of a card just played that the next move must use, or 0 if none."""


def read_table(rules: Klondike, position: Position) -> tuple[Constants, MachineWords]:
    """Convert a position into a search's constants and its packed starting state.

    The position may leave out the hidden cards that are not known.
    """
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
    """Return the set of cards that lie on a card they fit, and kings moved to an empty column."""
    return deal.known & ~state.unmoved & ~state.home


@subroutine
def bare(deal: Constants, state: State) -> int:
    """Return the set of cards at the ends of the columns, together with their twins."""
    lying = placed(deal, state)
    # For each pair: how many of it are face up, less how many cards lie on it. Those are the
    # placed cards of the pair four bits down. The result is 0, 1 or 2, so nothing is borrowed.
    ends = _count_by_twins(lying | state.heads) - (_count_by_twins(lying & ~KINGS) << 4)
    # Fold each count that is not zero into the pair's first bit, then copy it to the second.
    return ((ends | ends >> 1) & FIRST_TWINS) * 0b11


@subroutine
def with_a_place(deal: Constants, state: State) -> int:
    """Return the set of cards that some column would accept."""
    columns = count(state.heads | (placed(deal, state) & KINGS))
    return bare(deal, state) >> 4 | (KINGS if columns < COLUMNS else 0)


@subroutine
def next_home(home: int) -> int:
    """Return the set of cards that the foundations take next, given the set already on them."""
    return (other_colour(home << 4) | ACES) & ~home


@subroutine
def foundation_tops(home: int) -> int:
    return home & ~other_colour(home >> 4)


@subroutine
def auto_moved(home: int) -> int:
    """Return the set of cards that auto-move would play once their foundation could take them."""
    return (home & twins_of(home)) << 4 | ACES << 4 | ACES


@subroutine
def never_needed(home: int) -> int:
    """Return the set of cards that no win needs in a column, given the set on the foundations.

    This holds even though cards may come back down: whatever could lie on such a card can go to a
    foundation instead, and so can whatever could lie on that.
    """
    ready = home | next_home(home)
    both_ready = ready & twins_of(ready)
    return (both_ready & (both_ready << 4 | ACES)) << 4 | ACES


@subroutine
def _count_by_twins(cards: int) -> int:
    """Return a two-bit count for each pair of twins: how many of the pair are in `cards`."""
    return (cards & FIRST_TWINS) + (cards >> 1 & FIRST_TWINS)
