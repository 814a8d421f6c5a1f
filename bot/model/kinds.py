"""The kinds of game, and everything that differs between them.

The rest of the bot asks a game's kind one of these questions, and never which kind it is, so a new
kind is one new definition here.
"""

from dataclasses import dataclass, replace

from bot.model.boards import DAILY_BOARD
from engine.games.catalog import Variant
from engine.language import Phrase


@dataclass(frozen=True, kw_only=True)
class Kind:
    key: str
    """A save format."""
    heading: Phrase | None = None
    """Its title, if that says more than the name of its `game`."""

    anyone_moves: bool = False
    """It belongs to a channel, and costs the player who started it nothing of their own."""
    one_at_a_time: bool = False
    """A player has one unfinished game of this kind in each solitaire, and a new one ends it."""
    one_attempt: bool = False
    """It is ranked against others who have the same cards, so even an untouched one is a loss."""

    wall_clock: bool = False
    """Its time runs from first sight. Otherwise long breaks are left out."""

    by_invitation: bool = False
    """Two players are asked to it, and each has its minutes from their own start."""
    counted: bool = True
    """It is one player's whole game, so it counts as played, and as won or lost."""
    from_the_deal: bool = True
    """It is played from the first layout, and not from a position that the solver led to."""
    why_no_points: Phrase | None = None
    """What a player is told about why this kind is always practice. None if it can earn points."""
    board: str | None = None
    """A board that its points go to besides its solitaire's."""

    hint_keeps_win: bool = False
    """Its player has been shown every card, so Hint may use them to keep clear of a loss."""

    may_be_public: bool = False
    """Its table may be shown to a channel while it is under way."""

    @property
    def earns_points(self) -> bool:
        return self.why_no_points is None

    def title(self, variant: Variant) -> str:
        """The title of a table of this kind, such as "Daily Spider · 2 suits"."""
        if self.heading is None:
            return variant.title
        # The difficulty stays outside the message, so that no language wraps its words around it.
        name = str(self.heading.fill(game=variant.solitaire.title))
        return f"{name} · {variant.label}" if variant.label else name


ORDINARY = Kind(key="ordinary", one_at_a_time=True, may_be_public=True)
DAILY = Kind(
    key="daily",
    # Translators: {game} is Spider, Klondike or FreeCell.
    heading=Phrase("Daily {game}"),
    one_attempt=True,
    wall_clock=True,
    board=DAILY_BOARD,
)
RACE = Kind(key="race", heading=Phrase("Race: {game}"), one_attempt=True, wall_clock=True)
DUEL = replace(RACE, key="duel", heading=Phrase("Duel: {game}"), by_invitation=True)
CHALLENGE = Kind(
    key="challenge",
    heading=Phrase("Challenge: {game}"),
    one_attempt=True,
    why_no_points=Phrase(
        "A challenge is played for a place in its own ranking, and earns no points."
    ),
)
TOGETHER = Kind(
    key="together",
    heading=Phrase("Shared table: {game}"),
    anyone_moves=True,
    why_no_points=Phrase("A shared table earns no points."),
    counted=False,
    may_be_public=True,
)
PLAYED_ON = Kind(
    key="played-on",
    one_at_a_time=True,
    counted=False,
    why_no_points=Phrase(
        "You played on from a review, so this game is practice and earns no points."
    ),
    hint_keeps_win=True,
    from_the_deal=False,
)

KINDS = {kind.key: kind for kind in (ORDINARY, RACE, DUEL, CHALLENGE, PLAYED_ON, DAILY, TOGETHER)}
"""In the order in which a player's unfinished games are offered."""
