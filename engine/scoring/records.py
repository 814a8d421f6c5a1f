"""A player's statistics and personal bests in one variant."""

from typing import NamedTuple


class Scorecard(NamedTuple):
    """How one game ended."""

    won: bool
    helped: bool
    seconds: int
    moves: int
    undos: int
    points: int
    """The points earned, which are 0 for a loss or a practice game."""
    late: bool = False
    """Whether the game ended after the deadline of its race or Daily Deal."""


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    paid_wins: int = 0
    """How many wins earned points."""
    clean_wins: int = 0
    """How many wins earned points and used no help.

    This differs from `paid_wins` only for results from before 0.3.0, when a helped win could earn
    points.
    """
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

    def with_win_in_a_row(self, certain: int | None) -> "Record":
        """Return the record with one more win in a row.

        If `certain` is given, only that many of the latest wins count towards `most_in_a_row`,
        because an undecided game before them may yet be lost.
        """
        row = self.in_a_row + 1
        counted = row if certain is None else min(row, certain)
        return self._replace(in_a_row=row, most_in_a_row=max(self.most_in_a_row, counted))


def _least(best: int | None, latest: int) -> int:
    return latest if best is None else min(best, latest)
