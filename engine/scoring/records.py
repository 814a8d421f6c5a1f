"""A player's running figures in one variant."""

from typing import NamedTuple


class Scorecard(NamedTuple):
    """How one game ended."""

    won: bool
    helped: bool
    seconds: int
    moves: int
    undos: int
    points: int
    """Nothing for a loss or for practice."""
    late: bool = False
    """It ended after its ranking had closed."""


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    paid_wins: int = 0
    clean_wins: int = 0
    """Wins for points without help. Only a result from before 0.3.0 is paid and not clean."""
    in_a_row: int = 0
    most_in_a_row: int = 0
    best_seconds: int | None = None
    fewest_moves: int | None = None
    fewest_undos: int | None = None
    best_points: int | None = None

    def after_win(self, card: Scorecard) -> "Record":
        if not card.points:
            return self._replace(won=self.won + 1)
        return self._replace(
            won=self.won + 1,
            paid_wins=self.paid_wins + 1,
            clean_wins=self.clean_wins + 1,
            best_seconds=_least(self.best_seconds, card.seconds),
            fewest_moves=_least(self.fewest_moves, card.moves),
            fewest_undos=_least(self.fewest_undos, card.undos),
            best_points=max(self.best_points or 0, card.points),
        )

    def with_longer_row(self, certain: int | None) -> "Record":
        """One more win in a row. Only the last `certain` wins may set a record, if it is given."""
        row = self.in_a_row + 1
        counted = row if certain is None else min(row, certain)
        return self._replace(in_a_row=row, most_in_a_row=max(self.most_in_a_row, counted))


def _least(best: int | None, latest: int) -> int:
    return latest if best is None else min(best, latest)
