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
"""The player id that replaces an erased player's at a shared table."""


class Stopwatch(NamedTuple):
    """What is needed to show a game's running time at any moment before its next turn."""

    zero_at: float
    """The moment, in seconds since the epoch, at which it would have read zero."""
    least: int
    """The lowest reading, in seconds."""
    most: int | None
    """The reading at which it stops during a long break, or None if it never stops."""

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
    """Whether the player chose the deal by its number."""
    unsolved: bool = False
    """Whether the solver searched this deal and found no solution."""

    solution: Moves = ()
    """Moves that win from the start, if known. Empty in a deal that was loaded with a saved game.
    """

    @property
    def rules(self) -> Rules:
        return self.variant.rules(self.options.relaxed)

    @property
    def fingerprint(self) -> int:
        """A 64-bit hash of the cards. It is stored, so the method must not change."""
        digest = hashlib.blake2b(write_cards(self.cards).encode(), digest_size=8).digest()
        return int.from_bytes(digest, signed=True)


@dataclass(frozen=True)
class Seat:
    """A game's player, server and kind, and the daily, race or channel that it belongs to."""

    player: int
    guild: int | None
    kind: Kind = ORDINARY
    day: date | None = None
    """The day of a daily."""
    race: int | None = None
    """The id of the race, duel or challenge that the game is an attempt at, if any."""
    closes_at: float | None = None
    """The game's deadline, if it has one. A game that is unfinished by then becomes late."""
    channel: int | None = None
    """The channel of a shared table."""


class Revision(NamedTuple):
    """A game's id and its number of turns. A button works only at the revision it was drawn for."""

    game: int
    number: int


class Mover(NamedTuple):
    """Someone who has moved at a shared table."""

    player: int
    name: str | None
    """Their name in the server, or None if the server does not list them."""
    moves: int
    latest: int
    """The game's revision after their last move."""


@dataclass(frozen=True)
class SavedGame:
    id: int
    seat: Seat
    deal: Deal
    practice: bool
    """Whether the game is practice, and so earns no points. Once True, it stays True."""
    settings: Settings
    """The player's settings as they are now; those fixed at the deal are in `deal.options`."""
    game: Game
    advice: Advice
    late: bool = False
    """Whether the deadline passed before the game ended. It can still be played, as practice."""
    unsaved: tuple[Turn, ...] = ()
    stored: Game | None = None
    """The game as it is in the database, before `unsaved`. None if there are no unsaved turns."""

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
        """Whether the game counts in the player's stats: its kind must count, and a card have
        moved.
        """
        return self.kind.counted and self.game.tally.has_moved

    @property
    def has_stake(self) -> bool:
        """Whether ending the game would lose the player an attempt, or moves already made."""
        return self.kind.one_attempt or self.game.tally.has_moved

    @property
    def is_ranked(self) -> bool:
        """Whether the game can still take a place among players with the same cards."""
        return self.kind.one_attempt and not self.late and not self.game.tally.helped

    @property
    def help_would_cost(self) -> bool:
        return self.is_ranked or not self.practice

    @property
    def wants_coach(self) -> bool:
        """Whether the coach is switched on and allowed. It is not allowed in a ranked or shared
        game.
        """
        return self.settings.coach and not (self.is_ranked or self.kind.anyone_moves)

    @property
    def rank_key(self) -> RankKey:
        return RankKey(self.game.tally.helped, int(self.seconds), self.game.tally.moves)

    @property
    def shown_number(self) -> int | None:
        """The deal number if the player may see it, and otherwise None.

        The number gives away every hidden card. So it is secret until the game ends, unless the
        player chose it or asked for it.
        """
        known = self.deal.chosen or self.game.tally.revealed or self.game.outcome
        return self.deal.number if known else None

    @property
    def seconds(self) -> float:
        """The game's time as of its last turn, as used for points and rankings.

        It is at least a second for each move entered, so that pasting moves gains no time.
        """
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

    def after_first_auto_moves(self, now: float) -> "SavedGame":
        """Return a new or restarted game after auto-move's first moves, if auto-move is on."""
        turn = auto_turn(self.game, now) if self.deal.options.auto_move else None
        if turn is None:
            return self
        saved, line = self.after(turn), list(self.advice.line)
        # The deal's solution has these moves too, though perhaps later, so take them out of it.
        for move in turn.moves:
            if move in line:
                line.remove(move)
        holds = wins(saved.game.rules, saved.game.position, line)
        return replace(saved, advice=Advice(tuple(line))) if holds else saved

    def after(self, turn: Turn) -> "SavedGame":
        return self.reaching(self.game.after(turn), [turn])

    def reaching(self, game: Game, turns: Sequence[Turn]) -> "SavedGame":
        """Return this saved game with `turns` added as unsaved. `game` must be their result."""
        if not turns:
            return self
        # A remembered win replays the player's own detours, which would make Finish cost more
        # moves. So only a game with help, where the coach may speak and no points are at stake,
        # remembers.
        remember = game.tally.helped and not game.outcome
        advice = self.advice.after(turns, self.game, remember=remember)
        stored, unsaved = self.stored or self.game, (*self.unsaved, *turns)
        return replace(self, game=game, advice=advice, stored=stored, unsaved=unsaved)
