"""A proof that a Klondike table is stuck, quick enough to run after every move.

It applies only once the player has seen the whole stock.

A run can always move between the two cards that take it, and back. So it does not matter which
of the two it lies on, and a table comes down to a few sets of cards. A set is an integer with
four bits for each rank, from a rank 0 that counts as being on the foundations:

    rank    ...   3        2        1        0
    bits         ♥♦ ♠♣    ♠♣ ♥♦    ♥♦ ♠♣    ♠♣ ♥♦

The colours swap places at each rank, so the cards that go onto a pair lie four bits below it.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from engine.cards import DECK, KING, Card, Suit
from engine.controls.stock import tops
from engine.table import Table

MOST_TABLES = 60

_FIRST_OF_PAIR = int("5" * (KING + 1), 16)
_LOW_PAIR = int("3" * (KING + 1), 16)
_RANK_ZERO = 0b1111
_KINGS = _RANK_ZERO << 4 * KING
_BITS = {
    card: 1 << 4 * card.rank + 2 * (card.suit.is_red == card.rank % 2) + (card.suit > Suit.DIAMONDS)
    for card in DECK
}


class _Cards(NamedTuple):
    """The part of a table that moves change. Cards are held as bit sets."""

    placed: int
    """Face-up cards that lie on a card one rank higher, and kings that start a column."""
    grounded: int
    """The cards other than kings that start a column with no face-down cards."""
    home: int
    stock: tuple[int, ...]
    """The cards of the waste and then of the stock, in order, each as a single bit."""
    waste: int
    """How many cards of `stock` are in the waste.

    It is 0 if the count does not change which cards drawing can reach.
    """


class _Deal(NamedTuple):
    """The part of a table that stays the same until a face-down card is turned over."""

    covering: int
    """The set of face-up cards that lie directly on a face-down card."""
    open_columns: int
    """How many columns have nothing face down."""
    draw: int


def is_blocked(table: Table, draw: int) -> bool:
    """Whether it is proved that no series of moves makes progress.

    Progress is turning a card over or, if none is face down, having more cards on the foundations
    than now. Returns False if a search of `MOST_TABLES` tables does not settle the question.
    """
    placed = grounded = covering = 0
    for down, up in table.columns:
        cards = [_BITS[card] for card in up]
        if down:
            covering |= cards.pop(0)
        elif cards and not cards[0] & _KINGS:
            grounded |= cards.pop(0)
        placed |= sum(cards)
    home = _RANK_ZERO + sum(map(_foundation, Suit, table.foundations))
    stock = tuple([_BITS[card] for card in table.waste + table.seen_stock])
    deal = _Deal(covering, sum(not down for down, _ in table.columns), draw)
    return _search(deal, _Cards(placed, grounded, home, stock, _waste(len(table.waste), draw)))


@lru_cache(maxsize=1024)
def _search(deal: _Deal, start: _Cards) -> bool:
    seen, waiting = {start}, [start]
    for _ in range(MOST_TABLES):
        cards = waiting.pop()
        fitting = _fitting(deal, cards)
        ready = _above(cards.home) & ~cards.home
        leaving = ready & (deal.covering | cards.placed | cards.grounded) & fitting << 4
        if deal.covering & (fitting | leaving) or (
            not deal.covering and cards.home.bit_count() > start.home.bit_count()
        ):
            return False
        if not deal.covering or _may_turn_a_card(deal, cards, fitting):
            for after in _successors(deal, cards, fitting, ready, leaving):
                if after not in seen:
                    seen.add(after)
                    waiting.append(after)
        if not waiting:
            return True
    return False


def _fitting(deal: _Deal, cards: _Cards) -> int:
    """Return the set of cards that some column would accept.

    A card fits if more of the cards that it may lie on are face up than are already covered. A king
    fits if a column is empty.
    """
    any_under, both_under = _pairs((deal.covering | cards.placed | cards.grounded) >> 4)
    any_used, both_used = _pairs(cards.placed)
    taken = (cards.grounded | cards.placed & _KINGS).bit_count()
    return any_under & ~any_used | both_under & ~both_used | _KINGS * (taken < deal.open_columns)


def _successors(
    deal: _Deal, cards: _Cards, fitting: int, ready: int, leaving: int
) -> Iterator[_Cards]:
    """Yield the tables that are one move away, the most promising last."""
    placed, grounded, home, stock, waste = cards
    for card in _each(home & ~_below(home) & fitting & ~_RANK_ZERO):
        yield _Cards(placed | card, grounded, home ^ card, stock, waste)
    for top in _tops(waste, len(stock), deal.draw):
        if (card := stock[top - 1]) & (fitting | ready):
            rest = stock[: top - 1] + stock[top:], _waste(top - 1, deal.draw)
            if card & fitting:
                yield _Cards(placed | card, grounded, home, *rest)
            if card & ready:
                yield _Cards(placed, grounded, home | card, *rest)
    for card in _each(grounded & fitting):
        yield _Cards(placed | card, grounded ^ card, home, stock, waste)
    for card in _each(leaving):
        yield _Cards(placed & ~card, grounded & ~card, home | card, stock, waste)


def _may_turn_a_card(deal: _Deal, cards: _Cards, fitting: int) -> bool:
    """Whether a face-down card might still be turned over, by an optimistic estimate.

    The estimate assumes that a place for a card, once open, is never used up. So False is certain,
    and True is not.
    """
    placed, grounded, home, stock, waste = cards
    showing, reached = deal.covering | placed | grounded, home
    while True:
        before = fitting, reached
        ready = _above(reached)
        drawn = _drawable(stock, waste, deal.draw, fitting | ready)
        reached |= ready & (drawn | showing & fitting << 4)
        # A foundation's card comes down only after every card above it has.
        staying = home & ~fitting
        while (under := _below(staying)) & ~staying:
            staying |= under
        arriving = drawn & fitting | home & ~staying
        fitting |= _pairs(arriving >> 4 | placed & reached)[0]
        if grounded & (fitting | reached):
            fitting |= _KINGS
        if deal.covering & (fitting | reached):
            return True
        if (fitting, reached) == before:
            return False


def _drawable(stock: tuple[int, ...], waste: int, draw: int, playable: int) -> int:
    """Return the set of stock and waste cards that drawing might bring to the top of the waste.

    It allows for any of the `playable` cards being taken out on the way.
    """
    if draw == 1:
        return sum(stock)
    drawable = 0
    while True:
        before, taken, follows_top = drawable, 0, 0
        for place, card in enumerate(stock, 1):
            is_top = place % draw <= taken or place == len(stock)
            if is_top or (place >= waste and (place - waste) % draw == 0):
                drawable |= card
            if card & drawable & playable:
                taken += 1
                drawable |= follows_top
            follows_top = card
        if drawable == before:
            return drawable


def _waste(size: int, draw: int) -> int:
    """Return the waste's size, or 0 if that is a whole number of draws.

    Drawing reaches the same cards from such a waste as from an empty one.
    """
    return size if size % draw else 0


@cache
def _tops(waste: int, total: int, draw: int) -> tuple[int, ...]:
    return tuple(tops(waste, total, draw))


@cache
def _foundation(suit: Suit, top: int) -> int:
    return sum(_BITS[Card(rank + 1, suit)] for rank in range(top))


def _pairs(cards: int) -> tuple[int, int]:
    """Return two sets: the pairs with at least one card in `cards`, and the pairs with both.

    A pair is the two cards of one rank and colour, and each result holds both cards of its pairs.
    """
    first, second = cards & _FIRST_OF_PAIR, cards >> 1 & _FIRST_OF_PAIR
    return 3 * (first | second), 3 * (first & second)


def _above(cards: int) -> int:
    """Return the set with each card replaced by the next higher card of its suit."""
    return (cards & _LOW_PAIR) << 6 | (cards & ~_LOW_PAIR) << 2


def _below(cards: int) -> int:
    return (cards & _LOW_PAIR) >> 2 | (cards & ~_LOW_PAIR) >> 6


def _each(cards: int) -> Iterator[int]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card
