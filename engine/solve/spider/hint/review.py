"""Judging a game's choices by the win chance. It is given tables alone, never a hidden card."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from engine.choices import ChanceReview, Choice, Mistake
from engine.piles import DEAL, Moves
from engine.solve.spider.hint.forecast import Forecast, chance_after, chance_onward, forecast
from engine.spider import Spider
from engine.table import Table

MOST_MISTAKES = 3
# The network is not exact. A choice is called a mistake only if it is beyond both of these.
LEAST_COST = 0.04
MOST_ODDS_KEPT = 0.75
HARMLESS = 0.25
"""Moves that lead up to a mistake are left out of it while they cost less than this share of it."""


def review(
    rules: Spider,
    tables: Sequence[Table],
    moves: Moves,
    first: int = 0,
    rescued: Container[int] = (),
    foreseen: Container[int] = (),
) -> ChanceReview:
    """`tables[n]` is the table before `moves[n]`, and there is one more for the end.

    The review begins at move `first`. The other two hold the moves that Rescue made, and those
    made with cards known that the table hid.
    """
    game = _Game(rules, tables, moves)
    choices = tuple(
        Choice(
            start,
            end,
            game.forecast(start).chance,
            after,
            own=not any(at in rescued for at in range(start, end)),
            foreseen=any(at in foreseen for at in range(start, end)),
        )
        for start, end, after in game.stretches(first)
    )
    suspects = sorted(filter(_is_mistake, choices), key=lambda each: -each.cost)
    narrowed = filter(_is_mistake, map(game.narrowed, suspects[: 2 * MOST_MISTAKES]))
    worst = sorted(narrowed, key=lambda each: -each.cost)[:MOST_MISTAKES]
    mistakes = (Mistake(each, game.forecast(each.start).plan) for each in worst)
    return ChanceReview(choices, tuple(mistakes))


def _is_mistake(choice: Choice) -> bool:
    return choice.own and choice.cost >= LEAST_COST and choice.odds_kept <= MOST_ODDS_KEPT


class _Game:
    """A game's tables, and the forecasts made of them so far."""

    def __init__(self, rules: Spider, tables: Sequence[Table], moves: Moves) -> None:
        self._rules = rules
        self._tables = tables
        self._moves = moves
        self._forecasts: dict[int, Forecast] = {}

    def forecast(self, at: int) -> Forecast:
        if at not in self._forecasts:
            self._forecasts[at] = forecast(self._rules, self._tables[at])
        return self._forecasts[at]

    def stretches(self, first: int) -> Iterator[tuple[int, int, float]]:
        """Where each choice starts and ends, and the chance that it left."""
        last = len(self._moves)
        ends = [at for at in range(first + 1, last + 1) if self._showed_a_card(at)]
        for start, end in pairwise([first, *ends]):
            yield start, end, self._left_by(start, end)
        start = max(ends, default=first)
        yield start, last, self.forecast(start if self.forecast(last).in_doubt else last).chance

    def narrowed(self, choice: Choice) -> Choice:
        """The part of a choice in which the chance was lost."""
        slack, start, end = HARMLESS * choice.cost, choice.start, choice.end

        def has_slipped(at: int) -> bool:
            return self.forecast(at).chance < choice.before - slack

        def has_fallen(at: int) -> bool:
            found = self.forecast(at)
            return found.chance <= choice.after + slack and not found.in_doubt

        start = bisect_left(range(end), True, start + 1, key=has_slipped) - 1
        # Moves that the better line makes too are no part of the mistake.
        while start + 1 < end and self.forecast(start).plan[:1] == self._moves[start : start + 1]:
            start += 1
        after = choice.after
        if not self._showed_a_card(end):
            end = bisect_left(range(end), True, start + 1, key=has_fallen)
            after = self.forecast(end).chance
        return choice._replace(
            start=start, end=end, before=self.forecast(start).chance, after=after
        )

    def _left_by(self, start: int, end: int) -> float:
        table, move, best = self._tables[end - 1], self._moves[end - 1], self.forecast(start).chance
        chance = chance_after(self._rules, table, move)
        if chance >= best or move == DEAL:
            return chance
        # Moves that can just as well be made once the card has turned were not missed.
        return min(max(chance, chance_onward(self._rules, table, move)), best)

    def _showed_a_card(self, at: int) -> bool:
        before, after = self._tables[at - 1], self._tables[at]
        return (after.stock, after.face_down()) != (before.stock, before.face_down())
