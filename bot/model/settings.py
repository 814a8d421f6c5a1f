"""A player's settings."""

from typing import NamedTuple

from engine.games.catalog import Options


class Settings(NamedTuple):
    solvable_only: bool = True
    relaxed: bool = False
    auto_move: bool = True
    text_mode: bool = False
    coach: bool = False
    reminder: bool = False
    named_in_post: bool = True
    accepts_duels: bool = True

    @property
    def options(self) -> Options:
        return Options(self.relaxed, self.auto_move, any_deal=not self.solvable_only)
