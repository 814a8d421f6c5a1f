"""The state of a game, which is built by applying its log of turns to its deal."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from engine.cards import Cards
from engine.explain.events import Deed, Event
from engine.explain.recap import Recap, recap_jump, recap_moves, undoing
from engine.language import Phrase, PluralPhrase
from engine.piles import IllegalMove, Moves
from engine.position import Position
from engine.rules import Rules, play_all
from engine.table import Table
from engine.turns import Act, Turn

MOST_TURNS = 10_000
FREE_HINTS = 3
LONGEST_PAUSE = 120
"""The most seconds that one pause between turns adds to `Tally.seconds`."""


_ENTERED = (Act.MOVE, Act.TIDY, Act.UNDO, Act.REDO, Act.FORWARD)


class Outcome(StrEnum):
    WON = "won"
    RESIGNED = "resigned"


@dataclass(frozen=True)
class Tally:
    """A game's running totals of moves, help and time. Undo and Restart do not reduce them."""

    turns: int = 0
    moves: int = 0
    entered: int = 0
    """How many moves, Tidies, undos and redos the player entered. Automatic moves are left out."""
    uncounted: int = 0
    """How many moves auto-move made at the deal or a restart that are not yet in `moves`.

    They are added with the next move, so that an untouched game shows 0 moves.
    """
    undos: int = 0
    """How many times the player has undone, gone back or restarted."""
    hints: int = 0
    rescues: int = 0
    coached: bool = False
    revealed: bool = False
    seconds: float = 0
    """The playing time, in which each pause counts for at most `LONGEST_PAUSE`."""

    @property
    def helped(self) -> bool:
        """Whether the player has taken help, which makes the game practice and unranked."""
        return self.hints > FREE_HINTS or self.rescues > 0 or self.coached or self.revealed

    @property
    def has_moved(self) -> bool:
        """Whether any card has been moved. Hints add to `moves`, but move no card."""
        return self.moves > self.hints

    def after(self, turn: Turn, pause: float) -> "Tally":
        act = turn.act
        played = 0 if act in (Act.OPENING, Act.AUTO) else len(turn.moves)
        played += act in (Act.UNDO, Act.FORWARD)
        uncounted = 0 if act is Act.RESTART else self.uncounted
        if act is Act.AUTO:
            uncounted += len(turn.moves)
        takes_back = act is Act.UNDO or (act is Act.RESTART and self.moves > 0)
        hints = 1 if act is Act.HINT else 0
        return Tally(
            turns=self.turns + 1,
            moves=self.moves + hints + (played + uncounted if played else 0),
            entered=self.entered + (act in _ENTERED),
            uncounted=0 if played else uncounted,
            undos=self.undos + takes_back,
            hints=self.hints + hints,
            rescues=self.rescues + (act is Act.RESCUE),
            coached=self.coached or act is Act.COACH,
            revealed=self.revealed or act is Act.REVEAL,
            seconds=self.seconds + min(max(pause, 0), LONGEST_PAUSE),
        )


class PastTurn(NamedTuple):
    """A turn that Undo can take back, with the position that it was made from."""

    position: Position
    act: Act
    moves: Moves = ()


@dataclass(frozen=True)
class Game:
    rules: Rules
    cards: Cards
    position: Position
    dealt_at: float
    last_at: float
    last_act: Act | None = None
    depth: int = 0
    """How many times Undo can be pressed."""
    earlier: tuple[PastTurn, ...] = ()
    """The turns that Undo can take back, oldest first.

    A loaded game may hold only the latest few. `depth` is the full count.
    """
    ahead: int = 0
    """How many times Redo can be pressed."""
    undone: tuple[PastTurn, ...] = ()
    """The turns that Redo can play again, the next one first.

    A loaded game may hold only the next few. `ahead` is the full count.
    """
    tally: Tally = field(default_factory=Tally)
    recap: Recap = field(default_factory=Recap)
    outcome: Outcome | None = None

    @property
    def table(self) -> Table:
        return self.position.table

    @property
    def start(self) -> Position:
        return self.rules.lay_out(self.cards)

    def check_open(self) -> None:
        """Raises `IllegalMove` unless the game can take another turn of play."""
        if self.outcome:
            raise IllegalMove(Phrase("This game is over."))
        if self.tally.turns >= MOST_TURNS:
            raise IllegalMove(
                PluralPhrase(
                    "This game has reached the limit of {n} turn. "
                    "Resign and New game, in the Menu, still work.",
                    "This game has reached the limit of {n} turns. "
                    "Resign and New game, in the Menu, still work.",
                    MOST_TURNS,
                )
            )

    def after(self, turn: Turn) -> "Game":
        if self.outcome or turn.act is not Act.RESIGN:
            self.check_open()
        tally = self.tally.after(turn, turn.at - self.last_at)
        return replace(self._moved_by(turn), tally=tally, last_at=turn.at, last_act=turn.act)

    def tables_along(self, position: Position, moves: Moves) -> list[Table]:
        """Return the table before the moves, and then the table after each move."""
        return [each.table for each in accumulate(moves, self.rules.play, initial=position)]

    def undoing(self, played: PastTurn) -> Event:
        position, act, moves = played
        return undoing(act, moves, self.tables_along(position, moves))

    def _moved_by(self, turn: Turn) -> "Game":
        if turn.act is Act.RESIGN:
            return replace(self, outcome=Outcome.RESIGNED)
        if turn.act is Act.UNDO:
            return self._undone(turn.back)
        if turn.act is Act.FORWARD:
            return self._forward(turn.back)
        if turn.act is Act.RESTART:
            recap = Recap((Event(Deed.RESTARTED),))
            return self._advanced_to(self.start, turn, recap)
        if not turn.moves:
            return self
        positions = list(accumulate(turn.moves, self.rules.play, initial=self.position))
        tables = [position.table for position in positions]
        if turn.act is Act.REDO:
            turn = turn._replace(act=self.undone[0].act)
            redone = self._advanced_to(positions[-1], turn, recap_moves(turn, tables))
            return replace(redone, ahead=self.ahead - 1, undone=self.undone[1:])
        recap = recap_moves(turn, tables)
        if turn.act is Act.AUTO:
            events = self.recap.events + recap.events
            return replace(self, position=positions[-1], recap=recap._replace(events=events))
        return self._advanced_to(positions[-1], turn, recap)

    def _advanced_to(self, position: Position, turn: Turn, recap: Recap) -> "Game":
        return replace(
            self,
            position=position,
            depth=self.depth + 1,
            earlier=(*self.earlier, PastTurn(self.position, turn.act, turn.moves)),
            ahead=0,
            undone=(),
            recap=recap,
            outcome=Outcome.WON if self.rules.is_won(position.table) else None,
        )

    def _undone(self, back: int) -> "Game":
        if not 0 < back <= self.depth:
            raise IllegalMove(Phrase("There is nothing to undo."))
        taken = self.earlier[-back:]
        position = taken[0].position
        ahead, undone = self.ahead + back, taken + self.undone
        # Redo only plays moves, so it stops short of a restart that was taken back.
        restarts = [n for n, played in enumerate(taken) if played.act is Act.RESTART]
        if restarts:
            ahead, undone = restarts[0], taken[: restarts[0]]
        event = self.undoing(taken[0]) if back == 1 else Event(Deed.UNDID_TURNS, back)
        return replace(
            self,
            position=position,
            depth=self.depth - back,
            earlier=self.earlier[:-back],
            ahead=ahead,
            undone=undone,
            recap=recap_jump(event, self.table, position.table),
        )

    def _forward(self, turns: int) -> "Game":
        if not 0 < turns <= self.ahead:
            raise IllegalMove(Phrase("There is nothing to redo."))
        restored = self.undone[:turns]
        position = play_all(self.rules, restored[-1].position, restored[-1].moves)
        return replace(
            self,
            position=position,
            depth=self.depth + turns,
            earlier=self.earlier + restored,
            ahead=self.ahead - turns,
            undone=self.undone[turns:],
            recap=recap_jump(Event(Deed.RETURNED), self.table, position.table),
        )


def deal(rules: Rules, cards: Cards, at: float) -> Game:
    return Game(rules, cards, rules.lay_out(cards), dealt_at=at, last_at=at)


def rebuild(game: Game, turns: Iterable[Turn]) -> Game:
    """Return the game that results from dealing the same cards afresh and playing `turns`."""
    game = deal(game.rules, game.cards, game.dealt_at)
    for turn in turns:
        game = game.after(turn)
    return game
