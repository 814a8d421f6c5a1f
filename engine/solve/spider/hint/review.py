"""Judging a game's choices by the win chance. It is given tables alone, never a hidden card."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import filterfalse, islice, pairwise

from engine.explain.choices import SLIGHT, ChanceReview, Choice, Mistake
from engine.games.spider import Spider
from engine.piles import DEAL, Move, Moves
from engine.solve.hinted import is_hints
from engine.solve.spider.hint.forecast import chance_after, chance_onward, forecast, hasty_plans
from engine.table import Table

MOST_MISTAKES = 3
MOST_SUSPECTS = 8
"""How many of the costliest choices are gone through move by move."""
MOST_ODDS_KEPT = 0.75
"""The network is not exact, so a mistake must also lose a quarter of the odds of winning."""
NEARLY_AS_GOOD = 0.75
"""A shorter line is preferred to Hint's if it saves this share of what the mistake cost."""


def review(
    rules: Spider,
    tables: Sequence[Table],
    moves: Moves,
    first: int = 0,
    guided: Container[int] = (),
    foreseen: Container[int] = (),
) -> ChanceReview:
    """`tables[n]` is the table before `moves[n]`, and there is one more for the end.

    The review begins at move `first`. The other two hold the moves that came from a search of
    every card, and those made with cards known that the table hid.
    """
    game = _Game(rules, tables, moves)
    choices = tuple(
        Choice(
            start,
            end,
            game.chance(start),
            after,
            own=not any(at in guided for at in range(start, end)),
            foreseen=any(at in foreseen for at in range(start, end)),
        )
        for start, end, after in game.stretches(first)
    )
    suspects = [each for each in choices if each.own and _is_clear_fall(each.before, each.after)]
    suspects.sort(key=lambda each: -each.cost)
    falls = [fall for each in suspects[:MOST_SUSPECTS] for fall in game.falls_in(each)]
    mistakes = islice(filterfalse(game.is_hints, _in_order(choices, falls)), MOST_MISTAKES)
    return ChanceReview(choices, _in_order(choices, map(game.shortened, mistakes)))


def _in_order(choices: tuple[Choice, ...], mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """The turning point, if there is one, and then the costliest first."""
    found = ChanceReview(choices, tuple(mistakes))
    first = found.turning_point
    return tuple(sorted(found.mistakes, key=lambda each: (each != first, -each.cost)))


def _is_clear_fall(before: float, after: float) -> bool:
    # The two odds, multiplied out so that a chance of 1 divides nothing by 0.
    loses_odds = after * (1 - before) <= MOST_ODDS_KEPT * before * (1 - after)
    return before - after >= SLIGHT and loses_odds


class _Game:
    """A game's tables, and the forecasts made of them so far."""

    def __init__(self, rules: Spider, tables: Sequence[Table], moves: Moves) -> None:
        self._rules = rules
        self._tables = tables
        self._moves = moves
        self._forecast = cache(partial(forecast, rules))

    def chance(self, at: int) -> float:
        return self._forecast(self._tables[at]).chance

    def stretches(self, first: int) -> Iterator[tuple[int, int, float]]:
        """Where each choice starts and ends, and the chance that it left."""
        last = len(self._moves)
        ends = [at + 1 for at in range(first, last) if self._shows_a_card(at)]
        for start, end in pairwise([first, *ends]):
            yield start, end, self._left_by(start, end)
        start = max(ends, default=first)
        yield start, last, self.chance(start if self._in_doubt(last) else last)

    def falls_in(self, choice: Choice) -> Iterator[Mistake]:
        """The moves of a choice that clearly lowered the chance, the last first.

        Only a move that cannot be taken back can do harm, and a whole game has about a hundred of
        those at most. Each is credited with the best chance that the player reached after it.
        """
        after = choice.after
        for at in reversed(range(choice.start, choice.end)):
            if self._can_be_taken_back(at):
                continue
            if at + 1 < choice.end:
                if self._in_doubt(at + 1):
                    return
                after = max(after, self.chance(at + 1))
            before = self.chance(at)
            if _is_clear_fall(before, after):
                yield Mistake(at, before, after, self._plan(self._tables[at]), with_better=before)
            after = max(after, before)

    def is_hints(self, fall: Mistake) -> bool:
        return is_hints(self._plan, self._tables, self._moves, fall.at)

    def shortened(self, mistake: Mistake) -> Mistake:
        """With the shortest better line that is nearly as good as Hint's."""
        enough = mistake.after + NEARLY_AS_GOOD * mistake.cost
        for line, chance, *_ in hasty_plans(self._rules, self._tables[mistake.at]):
            if len(line) >= len(mistake.better):
                break
            if chance >= enough and line[0] != self._moves[mistake.at]:
                return mistake._replace(better=line, with_better=chance)
        return mistake

    def _left_by(self, start: int, end: int) -> float:
        table, move, best = self._tables[end - 1], self._moves[end - 1], self.chance(start)
        chance = chance_after(self._rules, table, move)
        if chance >= best or move == DEAL:
            return chance
        # Moves that can just as well be made once the card has turned were not missed.
        return min(max(chance, chance_onward(self._rules, table, move)), best)

    def _plan(self, table: Table) -> Moves:
        return self._forecast(table).plan

    def _in_doubt(self, at: int) -> bool:
        return self._forecast(self._tables[at]).in_doubt

    def _can_be_taken_back(self, at: int) -> bool:
        """By another move, and not by Undo."""
        source, target, size = self._moves[at]
        back, after = Move(target, source, size), self._tables[at + 1]
        return back in self._rules.moves(after) and after.carry(back) == self._tables[at]

    def _shows_a_card(self, at: int) -> bool:
        before, after = self._tables[at], self._tables[at + 1]
        return (after.stock, after.face_down()) != (before.stock, before.face_down())
