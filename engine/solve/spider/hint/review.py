"""Judges a Spider game's choices by the chance of winning. It never sees a hidden card."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import filterfalse, islice

from engine.explain.choices import SLIGHT, ChanceReview, Choice, Mistake
from engine.explain.line_of_play import Press
from engine.games.spider import Spider
from engine.piles import DEAL, Move, Moves
from engine.solve.hinted import hint_would_play
from engine.solve.spider.hint.forecast import chance_after, chance_onward, forecast, hasty_plans
from engine.table import Table

MOST_MISTAKES = 3
MOST_SUSPECTS = 8
"""How many of the costliest choices are searched for mistakes, press by press."""
MOST_ODDS_KEPT = 0.75
"""The largest share of the odds of winning that a press may keep and still be a mistake.

The neural network that estimates the chance is not exact, so a smaller loss may be its error.
"""
NEARLY_AS_GOOD = 0.75
"""The share of a mistake's cost that a shorter line must save to be shown instead of Hint's."""


def review(
    rules: Spider,
    tables: Sequence[Table],
    presses: Sequence[Press],
    first: int = 0,
    guided: Container[int] = (),
    foreseen: Container[int] = (),
) -> ChanceReview:
    """Divide a game into choices, judge each one, and find the worst mistakes.

    `tables[n]` is the table after n moves. The first `first` moves are not reviewed. `guided` holds
    the indexes of the moves that came from a search of every card, and `foreseen` those of the
    moves made after the player had seen cards that were hidden again.
    """
    game = _Game(rules, tables, presses)
    choices = tuple(
        Choice(
            start,
            end,
            game.chance(start),
            after,
            own=not any(at in guided for at in range(start, end)),
            foreseen=any(at in foreseen for at in range(start, end)),
        )
        for start, end, after in game.choices(first)
    )
    suspects = [each for each in choices if each.own and _is_clear_fall(each.before, each.after)]
    suspects.sort(key=lambda each: -each.cost)
    falls = [fall for each in suspects[:MOST_SUSPECTS] for fall in game.falls_in(each)]
    mistakes = islice(filterfalse(game.hint_would_play, _in_order(choices, falls)), MOST_MISTAKES)
    return ChanceReview(choices, _in_order(choices, map(game.shortened, mistakes)))


def _in_order(choices: tuple[Choice, ...], mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """Sort mistakes: the turning point if there is one, then the rest, costliest first."""
    found = ChanceReview(choices, tuple(mistakes))
    first = found.turning_point
    return tuple(sorted(found.mistakes, key=lambda each: (each != first, -each.cost)))


def _is_clear_fall(before: float, after: float) -> bool:
    # The odds are compared by cross-multiplying, since a chance of 1 would divide by zero.
    loses_odds = after * (1 - before) <= MOST_ODDS_KEPT * before * (1 - after)
    return before - after >= SLIGHT and loses_odds


class _Game:
    """A game's tables and presses, with a cache of Hint's forecast for each table."""

    def __init__(self, rules: Spider, tables: Sequence[Table], presses: Sequence[Press]) -> None:
        self._rules = rules
        self._tables = tables
        self._presses = presses
        self._moves = tuple(move for press in presses for move in press.moves)
        self._forecast = cache(partial(forecast, rules))

    def chance(self, at: int) -> float:
        return self._forecast(self._tables[at]).chance

    def choices(self, first: int) -> Iterator[tuple[int, int, float]]:
        """Yield each choice's start, its end, and the chance after it, from position `first` on."""
        start, last = first, len(self._moves)
        for press in self._presses:
            shown_by = self._first_to_show_a_card(press.start, press.end)
            if press.start >= first and shown_by is not None:
                yield start, press.end, self._chance_before_card(start, shown_by)
                start = press.end
        yield start, last, self.chance(start if self._in_doubt(last) else last)

    def falls_in(self, choice: Choice) -> Iterator[Mistake]:
        """Yield the presses between two new cards that clearly lowered the chance, last first.

        Only a move that cannot be reversed can do harm, and a whole game has about a hundred of
        those at most. A press is credited with the best chance reached later in the same choice.
        """
        after = choice.after
        presses = [each for each in self._presses if choice.start <= each.start < choice.end]
        for press in reversed(presses):
            if all(map(self._can_be_reversed, range(press.start, press.end))):
                continue
            if press.end < choice.end:
                if self._in_doubt(press.end):
                    return
                after = max(after, self.chance(press.end))
            before = self.chance(press.start)
            if _is_clear_fall(before, after):
                better = self._plan(self._tables[press.start])
                yield Mistake(press.start, before, after, better, before, len(press.moves))
            after = max(after, before)

    def hint_would_play(self, fall: Mistake) -> bool:
        """Whether Hint would have made every move of the press, up to its first new card."""
        shown_by = self._first_to_show_a_card(fall.at, fall.end)
        judged = range(fall.at, fall.end if shown_by is None else shown_by + 1)
        return all(hint_would_play(self._plan, self._tables, self._moves, at) for at in judged)

    def shortened(self, mistake: Mistake) -> Mistake:
        """Return the mistake with the shortest better line that is nearly as good as Hint's."""
        enough = mistake.after + NEARLY_AS_GOOD * mistake.cost
        for line, chance, *_ in hasty_plans(self._rules, self._tables[mistake.at]):
            if len(line) >= len(mistake.better):
                break
            if chance >= enough and line[0] != self._moves[mistake.at]:
                return mistake._replace(better=line, with_better=chance)
        return mistake

    def _chance_before_card(self, start: int, at: int) -> float:
        """The chance after move `at`, before its new card is seen. Its choice began at `start`."""
        table, move, best = self._tables[at], self._moves[at], self.chance(start)
        chance = chance_after(self._rules, table, move)
        if chance >= best or move == DEAL:
            return chance
        # Do not count as missed any moves that can still be made after the card has turned.
        return min(max(chance, chance_onward(self._rules, table, move)), best)

    def _plan(self, table: Table) -> Moves:
        return self._forecast(table).plan

    def _in_doubt(self, at: int) -> bool:
        return self._forecast(self._tables[at]).in_doubt

    def _can_be_reversed(self, at: int) -> bool:
        """Whether a legal move, without Undo, restores the table from before move `at`."""
        source, target, size = self._moves[at]
        back, after = Move(target, source, size), self._tables[at + 1]
        return back in self._rules.moves(after) and after.carry(back) == self._tables[at]

    def _first_to_show_a_card(self, start: int, end: int) -> int | None:
        """The index of the first move between two positions that turns over or deals a card."""
        return next(filter(self._shows_a_card, range(start, end)), None)

    def _shows_a_card(self, at: int) -> bool:
        before, after = self._tables[at], self._tables[at + 1]
        return (after.stock, after.face_down()) != (before.stock, before.face_down())
