"""The parts that a message is made of."""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from bot.actions.action import Action
from bot.model.saved_game import Revision, Stopwatch
from bot.render.scene import Scene
from engine.piles import Move

MOST_OPTIONS = 25
LONGEST_TYPING = 4000


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    DANGER = auto()


class Button(NamedTuple):
    label: str
    action: Action
    style: Style = Style.PLAIN
    enabled: bool = True


class Row(NamedTuple):
    buttons: Sequence[Button]


class LinkButton(NamedTuple):
    """It has a row to itself."""

    label: str
    url: str


class Option(NamedTuple):
    label: str
    value: str
    selected: bool = False


class Select(NamedTuple):
    placeholder: str
    action: Action
    options: Sequence[Option]
    enabled: bool = True


class Picture(NamedTuple):
    data: bytes
    alt: str
    filename: str = "table.png"
    as_text: Callable[[], str] | None = None
    """What stands in for it where Discord takes no uploads, if not its alt text."""


class Cards(NamedTuple):
    """A table for a browser, which lays the cards out itself."""

    scene: Scene
    moves: Sequence[Move] = ()
    """Every legal move of face-up cards, the best first."""
    play: Callable[[Move], Action] | None = None
    """None while the cards cannot be moved."""
    from_stock: Move | None = None
    depth: int = 0
    """How many times Undo can be pressed."""
    stopwatch: Stopwatch | None = None
    move_is_told: bool = False
    """The first line of the news only tells the last move, which whoever made it has seen."""


class Download(NamedTuple):
    data: bytes
    filename: str


class Aside(NamedTuple):
    """Text with a button beside it."""

    text: str
    button: Button


class Divider:
    """A thin line across the message."""


Block: TypeAlias = str | Divider | Picture | Cards | Download | Row | LinkButton | Select | Aside


class PuzzleAt(NamedTuple):
    id: int
    revision: int
    is_over: bool


class Screen(NamedTuple):
    blocks: Sequence[Block]
    framed: bool = False
    """Drawn as a card. A table is not, since the frame would narrow its picture."""
    at: Revision | None = None
    """The game that it shows. A public message follows that game from then on."""
    in_play: bool = False
    """That game is not over."""
    race: int | None = None
    """The race that the game belongs to."""
    puzzle: PuzzleAt | None = None
    """The puzzle that it shows."""
    names: Collection[int] = ()
    """Everyone whom it names, and nobody else.

    Discord is asked whether they are still in the server. A post is drawn again when one of them is
    renamed, hidden, barred or erased.
    """


class Form(NamedTuple):
    """A dialog with one box to type in."""

    title: str
    action: Action
    label: str
    placeholder: str


def divided(blocks: Iterable[Block]) -> list[Block]:
    """Each block with a line above it, and one below the last."""
    return [*(part for block in blocks for part in (Divider(), block)), Divider()]


def page(*blocks: Block) -> Screen:
    """On a phone an aside's button wraps below its text, so a line parts it from what follows."""
    parted: list[Block] = []
    for block in blocks:
        if parted and isinstance(parted[-1], Aside) and not isinstance(block, Divider):
            parted.append(Divider())
        parted.append(block)
    return Screen(parted, framed=True)
