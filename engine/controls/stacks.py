"""Carrying a descending stack of mixed suits across a Spider table, one legal move at a time.

The method is the Tower of Hanoi's: park the end of the stack, move the rest, and bring the end
back on top. The end can be parked in an empty column, or on a card one rank higher.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.cards import ACE, KING, Cards
from engine.piles import Move, Moves, Pile, column
from engine.table import Table


class _Task(NamedTuple):
    """The problem of moving one stack, reduced to the facts that decide how it can be done.

    In the two bit masks, bit n describes the last n cards of the stack.
    """

    breaks: int
    """Bit n is set if the stack's last n cards lie on a card of another suit."""
    landings: int
    """Bit n is set if the stack's last n cards fit on the end card of some column."""
    spare: int
    """The number of empty columns, not counting the destination."""
    empties_source: bool
    into_empty: bool

    def divided(self, parked: int) -> tuple["_Task", "_Task", "_Task"]:
        """Return three subtasks: park the last `parked` cards, move the rest, bring the parked
        back.
        """
        below = (1 << parked) - 1
        in_empty = not self.landings >> parked & 1
        spare = self.spare - in_empty
        end = self.breaks & below, self.landings & below
        rest = self.breaks >> parked & ~1, self.landings >> parked & ~1
        return (
            _Task(*end, spare + self.into_empty, False, in_empty),
            _Task(*rest, spare, self.empties_source, self.into_empty),
            _Task(*end, spare + self.empties_source, in_empty, False),
        )

    def parkable(self) -> Iterator[int]:
        """Yield each number of end cards that there is room to park, fewest first."""
        places = self.landings | (self.breaks if self.spare else 0)
        # Parking more than lies beyond the last break would not divide the problem.
        return (n for n in range(1, self.breaks.bit_length()) if places >> n & 1)


def stack_length(cards: Cards) -> int:
    """How many cards at the end of a column descend one rank at a time, whatever their suits."""
    for length in range(1, len(cards)):
        if cards[-length - 1].rank != cards[-length].rank + 1:
            return length
    return len(cards)


def can_carry(table: Table, move: Move) -> bool:
    """Whether a Spider stack can be moved in legal steps, by parking parts of it elsewhere.

    The caller must check that the stack fits its destination.
    """
    return _is_possible(_task(table, move, _landings(table, table.lifted(move))))


def carry(table: Table, move: Move) -> Moves:
    """Return the fewest legal moves found that carry a stack. Check `can_carry` first."""
    landings = _landings(table, table.lifted(move))
    spare = [column(slot) for slot in table.empty_columns() if slot != move.target.slot]
    return tuple(_moves(_task(table, move, landings), move, landings, spare))


def _task(table: Table, move: Move, landings: dict[int, Pile]) -> _Task:
    cards = table.lifted(move)
    into_empty = not table.cards(move.target)
    return _Task(
        sum(1 << n for n in range(1, len(cards)) if cards[-n].suit != cards[-n - 1].suit),
        sum(1 << n for n in landings),
        len(table.empty_columns()) - into_empty,
        table.columns[move.source.slot].height == move.size,
        into_empty,
    )


def _landings(table: Table, stack: Cards) -> dict[int, Pile]:
    """Map each number of cards from the stack's end to a column on which they can be parked."""
    last, landings = stack[-1], {}
    for slot, (_, up) in enumerate(table.columns):
        size = up[-1].rank - last.rank if up else 0
        if 0 < size < len(stack) and size not in landings:
            # Cards that completed a build while parked could not be brought back.
            joined = (up + stack[-size:])[-KING:] if last.rank == ACE else ()
            if stack_length(joined) < KING or any(card.suit != last.suit for card in joined):
                landings[size] = column(slot)
    return landings


@lru_cache(maxsize=4096)
def _is_possible(task: _Task) -> bool:
    if (task.breaks & ~task.landings).bit_count() <= task.spare:
        return True
    # The more that is parked, the easier the rest is, so only the most that can be is tried.
    rest = None
    for parked in task.parkable():
        park, remaining, bring_back = task.divided(parked)
        if _is_possible(park) and _is_possible(bring_back):
            rest = remaining
    return rest is not None and _is_possible(rest)


@lru_cache(maxsize=4096)
def _cheapest(task: _Task) -> tuple[int, int]:
    """Return the fewest moves that a possible task takes, and how many cards to park first."""
    if not task.breaks:
        return 1, 0
    # At best, every run but the head moves twice.
    least, ways = 2 * task.breaks.bit_count() + 1, []
    for parked in task.parkable():
        parts = task.divided(parked)
        if all(map(_is_possible, parts)):
            ways.append((sum(_cheapest(part)[0] for part in parts), parked))
            if ways[-1][0] == least:
                break
    return min(ways)


def _moves(task: _Task, move: Move, landings: dict[int, Pile], spare: list[Pile]) -> Iterator[Move]:
    _, parked = _cheapest(task)
    if not parked:
        yield move
        return
    source, target, size = move
    place = landings.get(parked) or spare[0]
    spare = [pile for pile in spare if pile != place]
    beyond = {n - parked: pile for n, pile in landings.items() if n > parked}
    park, rest, bring_back = task.divided(parked)
    yield from _moves(
        park, Move(source, place, parked), landings, [*spare, target] if task.into_empty else spare
    )
    yield from _moves(rest, Move(source, target, size - parked), beyond, spare)
    yield from _moves(
        bring_back,
        Move(place, target, parked),
        landings,
        [*spare, source] if task.empties_source else spare,
    )


def stack_moves(table: Table, source: Pile, run: int) -> Iterator[Move]:
    """Yield each move of a stack from `source` that there is room for, and is over `run` cards
    long.
    """
    cards = table.cards(source)
    empty = [column(slot) for slot in table.empty_columns()]
    for size in range(stack_length(cards), run, -1):
        rank = cards[-size].rank + 1
        fitting = [
            column(n) for n, (_, up) in enumerate(table.columns) if up and up[-1].rank == rank
        ]
        for targets in (fitting, empty):
            if targets and can_carry(table, Move(source, targets[0], size)):
                yield from (Move(source, target, size) for target in targets)
