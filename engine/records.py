"""A player's running figures in one variant, folded over their finished games."""

from typing import NamedTuple


class Scorecard(NamedTuple):
    """How one game ended."""

    won: bool
    assisted: bool
    seconds: int
    moves: int
    undos: int
    points: int
    """Nothing for a loss, for practice, or where help has taken them all."""
    practice: bool = False
    """It was not played for points. A daily that ended too late counts as practice."""


class Record(NamedTuple):
    """A win is *clean* if it earned points unassisted. Only clean wins set records."""

    finished: int = 0
    won: int = 0
    paid_wins: int = 0
    clean_wins: int = 0
    run: int = 0
    """Clean wins since the last loss that was not practice."""
    best_run: int = 0
    best_seconds: int | None = None
    fewest_moves: int | None = None
    fewest_undos: int | None = None
    best_points: int | None = None

    def after(self, card: Scorecard) -> "Record":
        counted = self._replace(
            finished=self.finished + 1,
            won=self.won + card.won,
            paid_wins=self.paid_wins + (card.points > 0),
            run=self.run if card.won or card.practice else 0,
        )
        if card.assisted or not card.points:
            return counted
        return counted._replace(
            clean_wins=self.clean_wins + 1,
            run=self.run + 1,
            best_run=max(self.best_run, self.run + 1),
            best_seconds=_least(self.best_seconds, card.seconds),
            fewest_moves=_least(self.fewest_moves, card.moves),
            fewest_undos=_least(self.fewest_undos, card.undos),
            best_points=max(self.best_points or 0, card.points),
        )


def _least(best: int | None, latest: int) -> int:
    return latest if best is None else min(best, latest)
