"""A game as the bot holds it: whose it is, how it was dealt, and how far it has come."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from bot.model.boards import RankKey
from bot.model.kinds import ORDINARY, Kind
from bot.model.settings import Settings
from engine.advice import Advice
from engine.cards import Cards, write_cards
from engine.controls.entered import auto_turn
from engine.game import LONGEST_PAUSE, Game
from engine.games.catalog import Options, Variant
from engine.language import Phrase
from engine.piles import Moves
from engine.rules import Rules, wins
from engine.turns import Turn

NOBODY = 0
"""The player who takes the place of an erased one at a shared table."""


class Stopwatch(NamedTuple):
    """How a game's time runs on until its next turn."""

    zero_at: float
    least: int
    most: int | None
    """The reading at which it stops for a long break."""

    def reading(self, now: float) -> float:
        running = now - self.zero_at
        return max(self.least, running if self.most is None else min(running, self.most))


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

    solution: Moves = ()
    """Only a deal that is about to be laid out has this."""

    @property
    def rules(self) -> Rules:
        return self.variant.rules(self.options.relaxed)

    @property
    def fingerprint(self) -> int:
        """Equal for equal cards. A save format."""
        digest = hashlib.blake2b(write_cards(self.cards).encode(), digest_size=8).digest()
        return int.from_bytes(digest, signed=True)


@dataclass(frozen=True)
class Seat:
    """Whose game it is, where it was dealt, and what it is part of."""

    player: int
    guild: int | None
    kind: Kind = ORDINARY
    day: date | None = None
    """The day of a daily."""
    race: int | None = None
    """The race, duel or challenge that it is an attempt at."""
    closes_at: float | None = None
    """Its deadline. Unless it is over by then, it is late."""
    channel: int | None = None
    """The channel of a shared table."""


class Revision(NamedTuple):
    """A game as it stood after a number of turns. A control holds only for its own revision."""

    game: int
    number: int


class Mover(NamedTuple):
    """Someone who has moved at a shared table."""

    player: int
    name: str | None
    """None for someone whom the server does not list."""
    moves: int
    latest: int
    """The game's revision after their last move."""


@dataclass(frozen=True)
class SavedGame:
    id: int
    seat: Seat
    deal: Deal
    practice: bool
    """Otherwise it is for points. A game can turn into practice, and never turns back."""
    settings: Settings
    """The player's settings as they are now; those fixed at the deal are in `deal.options`."""
    game: Game
    advice: Advice
    late: bool = False
    """Its deadline passed while it was unfinished. It can still be played, as practice."""
    unsaved: tuple[Turn, ...] = ()
    stored: Game | None = None
    """The game without its unsaved turns, if it has any."""

    @property
    def kind(self) -> Kind:
        return self.seat.kind

    @property
    def revision(self) -> int:
        return self.game.tally.turns

    @property
    def at(self) -> Revision:
        return Revision(self.id, self.revision)

    @property
    def is_played(self) -> bool:
        """Whether it counts in the player's stats, as a game does from its first move."""
        return self.kind.counted and self.game.tally.has_moved

    @property
    def has_stake(self) -> bool:
        """Whether ending it would lose anything, so that the player is asked first."""
        return self.kind.one_attempt or self.game.tally.has_moved

    @property
    def is_ranked(self) -> bool:
        """Whether it can take a place among others who have the same cards."""
        return self.kind.one_attempt and not self.late and not self.game.tally.helped

    @property
    def help_would_cost(self) -> bool:
        return self.is_ranked or not self.practice

    @property
    def wants_coach(self) -> bool:
        """The coach is silent in a ranked game, and at a table that others share."""
        return self.settings.coach and not (self.is_ranked or self.kind.anyone_moves)

    @property
    def rank_key(self) -> RankKey:
        return RankKey(self.game.tally.helped, int(self.seconds), self.game.tally.moves)

    @property
    def shown_number(self) -> int | None:
        """The deal number gives away every hidden card, so it is a secret while that matters."""
        known = self.deal.chosen or self.game.tally.revealed or self.game.outcome
        return self.deal.number if known else None

    @property
    def seconds(self) -> float:
        """The time that counts. Typing cannot outrun it: each move entered takes a second."""
        game = self.game
        clock = game.last_at - game.dealt_at if self.kind.wall_clock else game.tally.seconds
        return max(clock, game.tally.entered)

    @property
    def stopwatch(self) -> Stopwatch:
        game, tally = self.game, self.game.tally
        if self.kind.wall_clock:
            return Stopwatch(game.dealt_at, tally.entered, None)
        most = int(tally.seconds) + LONGEST_PAUSE
        return Stopwatch(game.last_at - tally.seconds, tally.entered, most)

    @property
    def can_finish(self) -> bool:
        return bool(self.advice.line) and self.game.rules.may_finish(self.game.table)

    @property
    def dead_end(self) -> Phrase | None:
        return None if self.advice.line else self.game.rules.dead_end(self.game.table)

    def with_aces_home(self, now: float) -> "SavedGame":
        """A fresh layout after auto-move, if that is on, has played what shows in it."""
        turn = auto_turn(self.game, now) if self.deal.options.auto_move else None
        if turn is None:
            return self
        saved, line = self.after(turn), list(self.advice.line)
        # The deal's solution makes the same moves, though perhaps not first.
        for move in turn.moves:
            if move in line:
                line.remove(move)
        holds = wins(saved.game.rules, saved.game.position, line)
        return replace(saved, advice=Advice(tuple(line))) if holds else saved

    def after(self, turn: Turn) -> "SavedGame":
        return self.reaching(self.game.after(turn), [turn])

    def reaching(self, game: Game, turns: Sequence[Turn]) -> "SavedGame":
        """After turns that have been played already, and led to `game`."""
        if not turns:
            return self
        # A remembered win replays the player's own detours, which would make Finish cost more
        # moves. So only a game with help, where the coach may speak and no points are at stake,
        # remembers.
        remember = game.tally.helped and not game.outcome
        advice = self.advice.after(turns, self.game, remember=remember)
        stored, unsaved = self.stored or self.game, (*self.unsaved, *turns)
        return replace(self, game=game, advice=advice, stored=stored, unsaved=unsaved)
