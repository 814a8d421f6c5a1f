"""Everything that a picture or a text of the table is drawn from. It holds no hidden card."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.piles import Move, Pile
from engine.table import Shape, Table
from engine.taps import Tap


@dataclass(frozen=True)
class Victory:
    headline: str
    figures: tuple[tuple[str, str], ...]
    """Pairs of a value and its caption, such as ("138", "moves")."""


@dataclass(frozen=True)
class Scene:
    table: Table
    shape: Shape
    runs: tuple[int, ...] = ()
    """How many cards at each column's end hold together."""
    taps: Mapping[Pile, Tap] = field(default_factory=dict)
    moved: Mapping[Pile, int] = field(default_factory=dict)
    """How many cards at each pile's end have just arrived."""
    turned: frozenset[Pile] = frozenset()
    """Columns whose first face-up card has just turned over."""
    hint: Move | None = None
    victory: Victory | None = None
