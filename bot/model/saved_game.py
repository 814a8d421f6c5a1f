"""A game as the bot holds it: whose it is, how it was dealt, and how far it has come."""

import hashlib
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from bot.model.settings import Settings
from engine.advice import Advice
from engine.cards import Cards, write_cards
from engine.catalog import Options, Variant
from engine.game import Game
from engine.piles import Moves
from engine.rules import Rules
from engine.turns import Turn


@dataclass(frozen=True)
class Deal:
    variant: Variant
    options: Options
    cards: Cards
    number: int | None = None
    chosen: bool = False
    """The player picked the number."""
    unsolved: bool = False
    """A search from the first position found no solution."""

    # Only a deal that is about to be laid out has these.
    solution: Moves = ()
    spoiled: bool = False
    """Someone else knew the cards before passing them on, so they are practice."""

    @property
    def rules(self) -> Rules:
        return self.variant.rules(self.options.relaxed)

    @property
    def fingerprint(self) -> int:
        """Equal for equal cards. A save format."""
        digest = hashlib.blake2b(write_cards(self.cards).encode(), digest_size=8).digest()
        return int.from_bytes(digest, signed=True)


class Slot(StrEnum):
    """A player has one ordinary and one side game of each solitaire, and any number of dailies."""

    ORDINARY = "ordinary"
    DAILY = "daily"
    SIDE = "side"
    """From a challenge or a review."""


@dataclass(frozen=True)
class Seat:
    player: int
    guild: int | None
    slot: Slot = Slot.ORDINARY
    day: date | None = None
    challenge: int | None = None

    @property
    def is_whole_game(self) -> bool:
        """Playing on from a review is not: it may start one move from the end."""
        return self.slot is not Slot.SIDE or self.challenge is not None


@dataclass(frozen=True)
class SavedGame:
    id: int
    seat: Seat
    deal: Deal
    practice: bool
    settings: Settings
    """The player's settings as they are now; those fixed at the deal are in `deal.options`."""
    game: Game
    advice: Advice
    unsaved: tuple[Turn, ...] = ()

    @property
    def revision(self) -> int:
        return self.game.tally.turns

    @property
    def shown_number(self) -> int | None:
        """The deal number gives away every hidden card, so it is a secret while that matters."""
        known = self.deal.chosen or self.game.tally.revealed or self.game.outcome
        return self.deal.number if known else None

    @property
    def seconds(self) -> float:
        """The time that counts: a daily's runs from first sight, and typing cannot outrun it."""
        game = self.game
        clock = game.last_at - game.dealt_at if self.seat.day else game.tally.seconds
        return max(clock, game.tally.entered)

    @property
    def can_finish(self) -> bool:
        return bool(self.advice.line) and self.game.rules.may_finish(self.game.table)

    def after(self, turn: Turn) -> "SavedGame":
        game, advice = self.game.after(turn), self.advice.after(turn)
        return replace(self, game=game, advice=advice, unsaved=(*self.unsaved, turn))
