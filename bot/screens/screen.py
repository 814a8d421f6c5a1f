"""The blocks that a screen is made of. They say what it offers, and not how that looks.

`bot/discord_ui/chat.py` lays a screen out as a message, and `bot/web/layout.py` as a page.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from bot.actions.action import Action
from bot.model.saved_game import Revision, Stopwatch
from bot.render.scene import Scene
from engine.cards import Card
from engine.language import Words
from engine.piles import Move, Pile
from engine.rules import Rules

MOST_OPTIONS = 25
LONGEST_TYPING = 4000


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    DANGER = auto()
    CURRENT = auto()
    """The one that is open, in a row of tabs."""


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


class Download(NamedTuple):
    data: bytes
    filename: str


class Aside(NamedTuple):
    """Text with a button beside it."""

    text: str
    button: Button


class Divider:
    """A thin line across the message."""


class Wording(NamedTuple):
    """One thing, said both to someone who presses buttons and to someone who drags cards."""

    chat: "Block"
    browser: "Block"


class Toggle(NamedTuple):
    """A setting that is on or off. Its button changes that."""

    title: str
    description: str
    is_on: bool
    button: Button


class Ranked(NamedTuple):
    """One player's line on a board. The name is safe in markdown."""

    place: str
    name: str
    points: str
    is_own: bool


class Ranking(NamedTuple):
    lines: Sequence[Ranked]


class Tile(NamedTuple):
    """A way to play, with the cards that illustrate it. None is a card that is face down."""

    button: Button
    cards: Sequence[Card | None] = ()
    caption: str = ""
    is_done: bool = False
    command: str = ""
    """The slash command that does the same."""


class Shelf(NamedTuple):
    """Tiles under a heading."""

    heading: str
    tiles: Sequence[Tile]
    note: str = ""
    leads: bool = False
    """It holds what the player is likeliest to want."""
    foremost: int = 4
    """How many of the tiles are shown where there is no room for all."""
    captions_in_chat: bool = False
    """Whether Discord lists the tiles' captions above the buttons. A browser always shows them."""


class Controls(NamedTuple):
    """How the cards of a table can be moved, and the table's other controls."""

    rules: Rules
    piles: Sequence[Sequence[Pile]]
    """Those that cards can be moved from, in rows."""
    move: Callable[[str], Action]
    """Gives the action for a move in the move notation."""
    choose: Action
    """The action of the list of other moves."""
    buttons: Sequence[Row]
    depth: int
    """How many times Undo can be pressed."""
    with_stacks: bool = False
    from_stock: Move | None = None
    stock_buttons: Sequence[Row] = ()
    finish: Button | None = None
    is_dead_end: bool = False
    """No move gains anything."""
    is_frozen: bool = False
    """No card can be moved until a move is taken back."""
    select: Select | None = None
    """A list that the player has opened, in place of the other moves."""
    question: Sequence["Block"] = ()
    """A menu or a question, in place of all the controls."""


class CardTable(NamedTuple):
    """A table, with the words about it."""

    title: str
    scene: Scene
    as_text: bool
    facts: Sequence[str] = ()
    """Short figures that go with the title, such as the number of moves."""
    stopwatch: Stopwatch | None = None
    result: str = ""
    """How the game or puzzle ended, if it is over."""
    news: Sequence[Words | Wording] = ()
    move_is_told: bool = False
    """The first line of the news only tells the last move, which whoever made it has seen."""
    offers: Sequence[Row | Aside] = ()
    """Buttons that answer the news."""
    play: Controls | None = None


class Step(NamedTuple):
    """A position in a series. The hint of its scene is the next move."""

    scene: Scene
    words: str
    offers: Sequence[Button] = ()
    better: Move | None = None
    """If the next move is a mistake, the move that should have been made."""


class Stroke(StrEnum):
    """What changed a graph's height between one point and the next."""

    PLAY = auto()
    LUCK = auto()
    MISTAKE = auto()


class Graph(NamedTuple):
    """How a game stood, step by step."""

    title: str
    levels: Sequence[str]
    """The names of evenly spaced heights, from the bottom up."""
    points: Sequence[tuple[int, float, Stroke]]
    """Each has its step, its height from 0 to 1, and the stroke that leads to it."""
    key: Sequence[tuple[Stroke, str]] = ()
    deals: Sequence[int] = ()
    """The steps that a deal led to."""


class Study(NamedTuple):
    """A series of positions to look through. A front end draws either `steps` or `still`."""

    title: str
    steps: Callable[[], Sequence[Step]]
    shown: int
    """The step at which it opens."""
    still: Callable[[], Sequence["Block"]]
    """A picture of it with its own words and buttons, for where the cards cannot move."""
    news: str = ""
    graph: Graph | None = None
    is_replay: bool = False
    """It plays by itself. Its still is an animation, which takes a second to draw."""


_Component: TypeAlias = str | Divider | Picture | Download | Row | LinkButton | Select | Aside
Block: TypeAlias = _Component | Wording | Toggle | Ranking | Shelf | CardTable | Study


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
    address: Action | None = None
    """The action that shows it again, as a browser's Back does, and changes nothing.

    A table needs none. Any other screen without one is a question or a notice.
    """
    names: Collection[int] = ()
    """Everyone whom it names, and nobody else.

    Discord is asked whether they are still in the server. A post is drawn again when one of them is
    renamed, hidden, barred or erased.
    """

    def reached_by(self, address: Action) -> "Screen":
        return self._replace(address=address)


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
