"""The games on offer. Everything outside the engine learns about them from here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from engine.games.freecell import FreeCell
from engine.games.klondike import Klondike
from engine.games.spider import Spider
from engine.language import Phrase
from engine.piles import WASTE, Pile, cell, column
from engine.position import Position
from engine.rules import Rules
from engine.shuffle import shuffle


class Options(NamedTuple):
    """The player's settings that are fixed for a game when it is dealt."""

    relaxed: bool = False
    auto_move: bool = False
    any_deal: bool = False


@dataclass(frozen=True)
class Variant:
    """One solitaire at one difficulty, such as Spider with two suits."""

    key: str
    """The variant's id, such as `spider-2`.

    It is saved and is typed on the command line, so it must never change.
    """
    difficulty: Phrase | None
    """The name of the difficulty, or None if the solitaire has only one variant."""
    choice: int | None
    """The value of the slash command's option that picks this variant."""
    worth: int
    """The base points for a win, before the bonuses for time and moves."""
    _rules: Callable[[bool], Rules]

    def rules(self, relaxed: bool = False) -> Rules:
        return self._rules(relaxed)

    def deal(self, number: int) -> Position:
        rules = self.rules()
        return rules.lay_out(shuffle(rules.deck, number))

    @property
    def solitaire(self) -> "Solitaire":
        return SOLITAIRES[self.key.partition("-")[0]]

    @property
    def label(self) -> str:
        return str(self.difficulty or "")

    @property
    def title(self) -> str:
        return " · ".join(filter(None, [self.solitaire.title, self.label]))


@dataclass(frozen=True)
class Solitaire:
    """One of the three games, with its variants, its buttons and its help text."""

    key: str
    name: Phrase
    variants: tuple[Variant, ...]
    """The game's variants, the easiest first."""
    daily: str
    """The key of the Daily Deal's variant."""
    buttons: tuple[tuple[Pile, ...], ...]
    """The rows of pile buttons."""
    goal: Phrase
    """Help text that tells a beginner how the game is won."""
    guide: Phrase
    """Help text that gives the rules other than the goal, and some advice."""
    example: str
    """An example of several moves typed at once, for help text."""
    option: str | None = None
    """The name of the slash command's option that picks a variant."""
    option_help: Phrase | None = None
    can_relax: bool = False

    @property
    def title(self) -> str:
        return str(self.name)

    def fit(self, options: Options) -> Options:
        """Return the options with any that do not apply to this game turned off."""
        return options._replace(relaxed=options.relaxed and self.can_relax)


def _columns(first: int, last: int) -> tuple[Pile, ...]:
    return tuple(map(column, range(first - 1, last)))


SPIDER = Solitaire(
    key="spider",
    name=Phrase("Spider"),
    variants=(
        Variant("spider-1", Phrase("1 suit"), 1, 500, lambda relaxed: Spider(1, relaxed)),
        Variant("spider-2", Phrase("2 suits"), 2, 1000, lambda relaxed: Spider(2, relaxed)),
        Variant("spider-4", Phrase("4 suits"), 4, 2000, lambda relaxed: Spider(4, relaxed)),
    ),
    daily="spider-2",
    buttons=(_columns(1, 5), _columns(6, 10)),
    option="suits",
    option_help=Phrase("One suit is easy, four are hard. Your last choice by default."),
    can_relax=True,
    example="3-7 5-2 deal",
    goal=Phrase(
        "Put thirteen cards of one suit in order, king down to ace. That is a *build*, and it "
        "leaves the table. Eight builds win."
    ),
    guide=Phrase(
        "**Move.** The card at the end of a column goes onto any card one rank higher: a 7 onto "
        "any 8. Cards of one suit in order are a *run*, and move together. Anything may go into "
        "an empty column. A face-down card turns over when nothing covers it.\n"
        "**Deal.** Out of useful moves? `Deal` puts a new card on every column, five times in "
        "all. No column may be empty when you deal.\n"
        "**Play well.** Uncover face-down cards first. Prefer a card's own suit. Win an empty "
        "column and use it as a workspace. Deal last."
    ),
)

KLONDIKE = Solitaire(
    key="klondike",
    name=Phrase("Klondike"),
    variants=(
        Variant("klondike-1", Phrase("draw 1"), 1, 500, lambda _: Klondike(1)),
        Variant("klondike-3", Phrase("draw 3"), 3, 800, lambda _: Klondike(3)),
    ),
    daily="klondike-1",
    buttons=(_columns(1, 4), (*_columns(5, 7), WASTE)),
    option="draw",
    option_help=Phrase("Cards in each draw: three is harder. Your last choice by default."),
    example="draw w-3 5-f",
    goal=Phrase("Move every card to the four *foundations*: one for each suit, ace up to king."),
    guide=Phrase(
        "**Move.** A card goes onto one a rank higher and of the other colour: a red 7 onto a "
        "black 8. Cards in such an order move together. Only a king fills an empty column. A "
        "face-down card turns over when nothing covers it, and a foundation's top card may come "
        "back down.\n"
        "**Draw.** `Draw` turns cards from the stock onto the *waste*, whose top card can be "
        "played. You may go through the stock as often as you like. `Next playable` draws until "
        "a card has a move.\n"
        "**Play well.** Uncover the tallest face-down piles first. Empty a column only when a "
        "king is waiting for it."
    ),
)

FREECELL = Solitaire(
    key="freecell",
    name=Phrase("FreeCell"),
    variants=(Variant("freecell", None, None, 600, lambda _: FreeCell()),),
    daily="freecell",
    buttons=(_columns(1, 4), _columns(5, 8), tuple(map(cell, range(4)))),
    example="3-a 3-7 a-f",
    goal=Phrase(
        "Move every card to the four *foundations*: one for each suit, ace up to king. "
        "Cards stay there."
    ),
    guide=Phrase(
        "**Move.** A card goes onto one a rank higher and of the other colour: a red 7 onto a "
        "black 8. Any card fills an empty column. Each of the *free cells*, A to D, holds one "
        "card.\n"
        "**Runs.** Cards in order move together, up to one more than the empty cells, doubled "
        "for each empty column other than the destination.\n"
        "**Play well.** Every card shows, so plan before you move. Dig out the aces, and keep "
        "the cells as empty as you can."
    ),
)

SOLITAIRES = {solitaire.key: solitaire for solitaire in (SPIDER, KLONDIKE, FREECELL)}
VARIANTS = {variant.key: variant for each in SOLITAIRES.values() for variant in each.variants}
