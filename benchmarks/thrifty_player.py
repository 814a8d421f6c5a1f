"""A player who knows Hint's plan, never undoes, and uses the cheapest controls to carry it out.

A tap, a choice from Other moves, Deal, Draw, Next playable, Tidy and Finish are a round trip each.
Nothing is typed.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from bot.screens.screen import MOST_OPTIONS
from bot.usecases.play import FINISH_BUDGET
from engine.controls.autoplay import next_playable, with_auto_moves
from engine.controls.stacks import carry, stack_length
from engine.controls.stock import drawn_to, stock_cards
from engine.controls.taps import choices
from engine.controls.tidy import tidy
from engine.piles import DEAL, DRAW, Moves
from engine.position import Position
from engine.rules import Rules, play_all
from engine.solve.solver import plan, solve
from engine.table import Table

BY_HAND = 3
"""The round trips of a move that is not listed: `Pick by hand…`, the source, the destination."""
MOST_TRIPS = 2000


class Route(NamedTuple):
    trips: int
    positions: tuple[Position, ...]
    """Where each control leads."""


@dataclass(frozen=True)
class Player:
    rules: Rules
    compound: bool
    """Whether they have stack moves, Tidy, the stock's cards and Finish with a stock left."""

    def play(self, position: Position) -> int | None:
        """The round trips to a win, or None once Hint has nothing to offer."""
        trips = 0
        if self.compound:
            position = self._after(position, ())
        while not self.rules.is_won(position.table):
            if self.can_finish(position):
                return trips + 1
            route = self.next_route(position)
            if not route or trips > MOST_TRIPS:
                return None
            trips, position = trips + route.trips, route.positions[-1]
        return trips

    def can_finish(self, position: Position) -> bool:
        rules, table = self.rules, position.table
        if not rules.may_finish(table) or (not self.compound and (table.stock or table.waste)):
            return False
        return bool(rules.play_out(table) or solve(rules, position, FINISH_BUDGET).moves)

    def next_route(self, start: Position) -> Route | None:
        """Hint's plan or, where that is cheaper, its start and then Tidy and a new plan."""
        route = self._route(start)
        if not (route and self._has_tidy):
            return route
        for step, following in enumerate(route.positions[: route.trips - 2]):
            passed = route.positions[:step]
            here = (start, *passed)[-1]
            tidied = self._tidied(here)
            rest = tidied not in (here, following) and self._route(tidied)
            if rest and step + 1 + rest.trips < route.trips:
                return Route(step + 1 + rest.trips, (*passed, tidied, *rest.positions))
        return route

    @property
    def _has_tidy(self) -> bool:
        return self.compound and self.rules.shape.builds > 0

    def _route(self, start: Position) -> Route | None:
        moves = plan(self.rules, start.table)
        if not moves:
            return None
        if moves == (DRAW,):
            return Route(1, (self._after(start, next_playable(self.rules, start).moves or moves),))
        deals = moves[-1] == DEAL
        planned = list(accumulate(moves[: len(moves) - deals], self.rules.play, initial=start))
        by_hand = Route(BY_HAND * (len(planned) - 1), tuple(planned[1:]))
        route = self._along(planned, _exactly) or by_hand
        if deals:
            dealt = self.rules.play((start, *route.positions)[-1], DEAL)
            return Route(route.trips + 1, (*route.positions, dealt))
        # The plan's joins can be left for a later Tidy, so long as that would do as well.
        direct = self._has_tidy and self._along(planned, _but_for_shuffling)
        if direct and 0 < direct.trips < route.trips:
            ends = direct.positions[-1], planned[-1]
            ours, hints = (_order(self._tidied(end).table) for end in ends)
            return direct if ours >= hints else route
        return route

    def _along(self, planned: list[Position], like: Callable[[Table], Hashable]) -> Route | None:
        """The cheapest controls to the last position, each leading to the like of a later one."""
        steps = {like(each.table): n for n, each in enumerate(planned)}
        steps |= {like(self._after(each, ()).table): n for n, each in enumerate(planned) if n}
        first, last = steps[like(planned[0].table)], len(planned) - 1
        best = {first: Route(0, ())} if first < last else {}
        for step in range(last):
            if step not in best:
                continue
            trips, passed = best[step]
            here = (planned[0], *passed)[-1]
            for cost, moves in self._controls(here):
                there = self._after(here, moves)
                reached = steps.get(like(there.table), 0)
                if reached > step and (reached not in best or trips + cost < best[reached].trips):
                    best[reached] = Route(trips + cost, (*passed, there))
        return best.get(last)

    def _controls(self, position: Position) -> Iterator[tuple[int, Moves]]:
        """The round trips of each thing that the table offers, and its moves."""
        rules, table = self.rules, position.table
        taps, others = choices(rules, table, compound=self.compound)
        legal, listed = set(rules.moves(table)), len(taps) + MOST_OPTIONS - 1
        for place, move in enumerate([tap.move for tap in taps.values()] + others):
            yield 1 if place < listed else BY_HAND, (move,) if move in legal else carry(table, move)
        if rules.shape.draw and (table.stock or table.waste):
            yield 1, (DRAW,)
            yield 1, next_playable(rules, position).moves
        if self.compound:
            for _, draws, targets in stock_cards(table, rules.shape.draw):
                yield from ((1, drawn_to(draws, target)) for target in targets)
        if self._has_tidy:
            yield 1, tidy(rules, table)

    def _after(self, position: Position, moves: Moves) -> Position:
        return play_all(self.rules, position, with_auto_moves(self.rules, position, moves))

    def _tidied(self, position: Position) -> Position:
        return play_all(self.rules, position, tidy(self.rules, position.table))


def _exactly(table: Table) -> Hashable:
    """Equal for tables that differ only in which empty column was used."""
    return table._replace(columns=tuple(sorted(table.columns)), builds=tuple(sorted(table.builds)))


def _but_for_shuffling(table: Table) -> Hashable:
    """Equal for Spider tables that differ only in cards that could be moved and moved back."""
    fixed = [
        (slot, down, up[: len(up) - stack_length(up) + 1])
        for slot, (down, up) in enumerate(table.columns)
        if down + len(up) > stack_length(up)
    ]
    return tuple(fixed), len(table.builds)


def _order(table: Table) -> int:
    """Same-suit links, with an empty column worth three."""
    pairs = (pair for _, up in table.columns for pair in pairwise(up))
    links = sum(a.suit == b.suit and a.rank == b.rank + 1 for a, b in pairs)
    return links + 12 * len(table.builds) + 3 * len(table.empty_columns())
