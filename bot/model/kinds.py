"""The kinds of game, and everything that differs between them.

The rest of the bot reads these fields instead of checking which kind a game is, so adding a kind
takes one new definition here.
"""

from dataclasses import dataclass, replace

from bot.model.boards import DAILY_BOARD
from engine.games.catalog import Variant
from engine.language import Phrase


@dataclass(frozen=True, kw_only=True)
class Kind:
    key: str
    """The kind's name in the database, which must not change."""
    heading: Phrase | None = None
    """The table's title, with `{game}` for the solitaire's name. None to show the name alone."""

    anyone_moves: bool = False
    """Whether anyone in the channel may move. Such a game leaves its starter's own games alone."""
    one_at_a_time: bool = False
    """Whether a new game of this kind ends the player's unfinished one in the same solitaire."""
    one_attempt: bool = False
    """Whether the player has one attempt, which is ranked against others with the same cards."""

    wall_clock: bool = False
    """Whether the clock runs without a pause from the deal. Otherwise long breaks are left out."""

    by_invitation: bool = False
    """Whether it is between two invited players, each timed from their own start."""
    counted: bool = True
    """Whether it counts in the player's stats as played, and as won or lost."""
    from_the_deal: bool = True
    """Whether play starts at the deal, and not at a position taken from a review."""
    why_no_points: Phrase | None = None
    """What a player is told about why this kind is always practice. None if it can earn points."""
    board: str | None = None
    """The key of a leaderboard that gets its points as well as the solitaire's own, if any."""

    hint_keeps_win: bool = False
    """Whether Hint may look at hidden cards to avoid a losing move. The player has seen them all.
    """

    may_be_public: bool = False
    """Whether its table may be posted in a channel while the game is unfinished."""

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
"""Every kind by its key, in the order in which a player's unfinished games are listed."""
