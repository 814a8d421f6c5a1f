"""The blocks that a screen is made of. They describe its content, and not its appearance.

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
    """The style of the selected tab in a row of tabs."""


class Button(NamedTuple):
    label: str
    action: Action
    style: Style = Style.PLAIN
    enabled: bool = True


class Row(NamedTuple):
    buttons: Sequence[Button]


class LinkButton(NamedTuple):
    """A button that opens a URL. It takes a row of its own."""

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
    """Returns the text to show where Discord refuses uploads. If None, `alt` is shown."""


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
    """Two versions of a block: one for Discord, with buttons, and one for the browser."""

    chat: "Block"
    browser: "Block"


class Toggle(NamedTuple):
    """A setting that is on or off, with the button that switches it."""

    title: str
    description: str
    is_on: bool
    button: Button


class Ranked(NamedTuple):
    """One player's line on a leaderboard. The name is already escaped for markdown."""

    place: str
    name: str
    points: str
    is_own: bool


class Ranking(NamedTuple):
    lines: Sequence[Ranked]


class Tile(NamedTuple):
    """A button on a `Shelf`, with cards to illustrate it. A card of None is drawn face down."""

    button: Button
    cards: Sequence[Card | None] = ()
    caption: str = ""
    is_done: bool = False
    command: str = ""
    """The slash command that does what the button does, shown if there is no room for the tile."""


class Shelf(NamedTuple):
    """Tiles under a heading."""

    heading: str
    tiles: Sequence[Tile]
    note: str = ""
    leads: bool = False
    """Whether the shelf holds what the player most likely wants, and so should stand out."""
    foremost: int = 4
    """How many tiles Discord shows as buttons. The rest are only counted."""
    captions_in_chat: bool = False
    """Whether Discord lists the tiles' captions above the buttons. A browser always shows them."""


class Controls(NamedTuple):
    """How the cards of a table can be moved, and the table's other controls."""

    rules: Rules
    piles: Sequence[Sequence[Pile]]
    """The piles that get a button in Discord, row by row."""
    move: Callable[[str], Action]
    """Returns the action that plays a move, given that move in the move notation."""
    choose: Action
    """The action that is sent when an option is chosen in the Other moves list."""
    buttons: Sequence[Row]
    depth: int
    """How many times Undo can be pressed."""
    with_stacks: bool = False
    from_stock: Move | None = None
    stock_buttons: Sequence[Row] = ()
    finish: Button | None = None
    is_dead_end: bool = False
    """Whether the game is stuck: no move that is left gains anything."""
    is_frozen: bool = False
    """Whether the cards are locked until a move is taken back, as after a puzzle's failed try."""
    select: Select | None = None
    """A list that the player has opened. It is shown in place of the Other moves list."""
    question: Sequence["Block"] = ()
    """The blocks of an open menu or question. They are shown in place of all the controls."""


class CardTable(NamedTuple):
    """A table of cards, with its heading, its news and, while it is in play, its controls."""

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
    """Whether the first line of `news` only describes the last move, so a page may skip it."""
    offers: Sequence[Row | Aside] = ()
    """Buttons that follow from the `news`, such as Restart when the game is stuck."""
    play: Controls | None = None


class Step(NamedTuple):
    """One position of a `Study`, with its text. The hint of its scene marks the next move."""

    scene: Scene
    words: str
    offers: Sequence[Button] = ()
    better: Move | None = None
    """If the next move is a mistake, the move that should have been made."""


class Stroke(StrEnum):
    """What a segment of a review's graph shows: ordinary play, luck or a mistake."""

    PLAY = auto()
    LUCK = auto()
    MISTAKE = auto()


class Graph(NamedTuple):
    """A line graph of how well a game stood at each step of its review."""

    title: str
    levels: Sequence[str]
    """The labels of the vertical axis, evenly spaced from the bottom up."""
    points: Sequence[tuple[int, float, Stroke]]
    """Each point as its step, its height from 0 to 1, and the stroke that leads to it."""
    key: Sequence[tuple[Stroke, str]] = ()
    deals: Sequence[int] = ()
    """The steps that come straight after a new row was dealt from the stock."""


class Study(NamedTuple):
    """A series of positions to step through: a review, a replay or a puzzle's answer.

    The browser shows `steps`, and Discord shows `still`.
    """

    title: str
    steps: Callable[[], Sequence[Step]]
    shown: int
    """The index of the step that is shown first."""
    still: Callable[[], Sequence["Block"]]
    """Returns the blocks that Discord shows: a picture, with its own text and buttons."""
    news: str = ""
    graph: Graph | None = None
    is_replay: bool = False
    """Whether the steps play by themselves. If so, `still` draws a GIF, which takes a second."""


_Component: TypeAlias = str | Divider | Picture | Download | Row | LinkButton | Select | Aside
Block: TypeAlias = _Component | Wording | Toggle | Ranking | Shelf | CardTable | Study


class PuzzleAt(NamedTuple):
    id: int
    revision: int
    is_over: bool


class Screen(NamedTuple):
    blocks: Sequence[Block]
    framed: bool = False
    """Whether Discord shows it inside a border. A table has none, as that narrows its picture."""
    at: Revision | None = None
    """The game and revision shown, if any. A public message is then updated as that game changes.
    """
    in_play: bool = False
    """Whether the screen shows a game that is not over."""
    race: int | None = None
    """The id of the race that the shown game belongs to, if any."""
    puzzle: PuzzleAt | None = None
    """The puzzle that the screen shows, if any."""
    address: Action | None = None
    """An action without side effects that shows this screen again, for a browser's Back.

    A table needs none. Any other screen without one is a question or a notice.
    """
    names: Collection[int] = ()
    """The ids of exactly those players whom the screen names.

    Discord is asked whether they are still in the server. A post is drawn again when one of them is
    renamed, hidden, barred or erased.
    """

    def reached_by(self, address: Action) -> "Screen":
        """Return a copy of the screen with its `address` set."""
        return self._replace(address=address)


class Form(NamedTuple):
    """A dialog with one box to type in."""

    title: str
    action: Action
    label: str
    placeholder: str


def divided(blocks: Iterable[Block]) -> list[Block]:
    """Return the blocks with a divider above each, and one below the last."""
    return [*(part for block in blocks for part in (Divider(), block)), Divider()]


def page(*blocks: Block) -> Screen:
    """Build a framed screen, with a divider between each `Aside` and the next block.

    On a phone an aside's button wraps below its text, and would seem to belong to what follows.
    """
    parted: list[Block] = []
    for block in blocks:
        if parted and isinstance(parted[-1], Aside) and not isinstance(block, Divider):
            parted.append(Divider())
        parted.append(block)
    return Screen(parted, framed=True)
