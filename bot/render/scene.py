"""The data from which a table is drawn, as a picture or as text. It holds no hidden card."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.controls.taps import Tap
from engine.language import say, say_plural
from engine.piles import Move, Pile
from engine.table import Shape, Table


@dataclass(frozen=True)
class Victory:
    headline: str
    figures: tuple[tuple[str, str], ...]
    """Pairs of a value and its caption, such as ("138", "moves")."""


@dataclass(frozen=True)
class Task:
    """A puzzle's goal, with the number of moves allowed and the number left."""

    goal: str
    moves: int
    left: int
    done: bool = False
    marked: Pile | None = None
    """The column whose last face-down card is to be uncovered."""

    @property
    def progress(self) -> str:
        if self.done:
            # Translators: Beside a puzzle's goal, once it is met. Room for about 18 letters.
            return say_plural("in {n} move", "in {n} moves", self.moves)
        if not self.left:
            # Translators: In a puzzle's picture, with room for about 20 letters.
            return say("No moves left")
        # Translators: In a puzzle's picture, with room for about 20 letters.
        return say_plural("{n} move left", "{n} moves left", self.left)


@dataclass(frozen=True)
class Scene:
    table: Table
    shape: Shape
    runs: tuple[int, ...] = ()
    """For each column, the length of the run at its end: the cards that can move together."""
    taps: Mapping[Pile, Tap] = field(default_factory=dict)
    moved: Mapping[Pile, int] = field(default_factory=dict)
    """How many cards at each pile's end have just arrived."""
    turned: frozenset[Pile] = frozenset()
    """Columns whose first face-up card has just turned over."""
    hint: Move | None = None
    victory: Victory | None = None
    task: Task | None = None

    def stack(self, pile: Pile) -> int:
        """Return how many cards a tap on the pile moves if they span several runs, or else 0."""
        tap = self.taps.get(pile)
        if tap is None or tap.move.size == 1 or not self.runs:
            return 0
        return tap.move.size if tap.move.size > self.runs[pile.slot] else 0
