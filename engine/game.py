"""A game: its cards and rules, folded over its log of turns."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.cards import Cards
from engine.piles import IllegalMove
from engine.position import Position
from engine.recap import Recap, recap_moves, recap_undo
from engine.rules import Rules
from engine.table import Table
from engine.turns import Act, Turn

MOST_TURNS = 10_000
FREE_HINTS = 3
LONGEST_PAUSE = 120
"""The most seconds that one pause adds to the casual clock."""


class Outcome(StrEnum):
    WON = "won"
    RESIGNED = "resigned"


@dataclass(frozen=True)
class Tally:
    """Running totals. Nothing takes them back, not even Undo or Restart."""

    turns: int = 0
    moves: int = 0
    entered: int = 0
    """Moves and undos that the player entered, as against those made for them."""
    undos: int = 0
    """Restarts count too."""
    hints: int = 0
    rescues: int = 0
    coached: bool = False
    revealed: bool = False
    seconds: float = 0
    """The casual clock, which leaves out long breaks."""

    @property
    def assisted(self) -> bool:
        return self.rescues > 0 or self.hints > FREE_HINTS or self.coached

    def after(self, turn: Turn, pause: float) -> "Tally":
        act = turn.act
        played = 0 if act is Act.OPENING else len(turn.moves)
        return Tally(
            turns=self.turns + 1,
            moves=self.moves + played + (act in (Act.UNDO, Act.HINT)),
            entered=self.entered + (act in (Act.MOVE, Act.UNDO)),
            undos=self.undos + (act in (Act.UNDO, Act.RESTART)),
            hints=self.hints + (act is Act.HINT),
            rescues=self.rescues + (act is Act.RESCUE),
            coached=self.coached or act is Act.COACH,
            revealed=self.revealed or act is Act.REVEAL,
            seconds=self.seconds + min(max(pause, 0), LONGEST_PAUSE),
        )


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
    earlier: tuple[Position, ...] = ()
    """What Undo returns to, the latest last. Only as many as will be undone need be here."""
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
            raise IllegalMove("This game is over.")
        if self.tally.turns >= MOST_TURNS:
            raise IllegalMove(
                f"This game has reached the limit of {MOST_TURNS:,} turns. "
                "Resign and New game, in the Menu, still work."
            )

    def after(self, turn: Turn) -> "Game":
        if self.outcome or turn.act is not Act.RESIGN:
            self.check_open()
        tally = self.tally.after(turn, turn.at - self.last_at)
        return replace(self._moved_by(turn), tally=tally, last_at=turn.at, last_act=turn.act)

    def _moved_by(self, turn: Turn) -> "Game":
        if turn.act is Act.RESIGN:
            return replace(self, outcome=Outcome.RESIGNED)
        if turn.act is Act.UNDO:
            return self._undone()
        if turn.act is Act.RESTART:
            return self._on_to(self.start, Recap("Restarted. Undo takes the restart back."))
        if not turn.moves:
            return self
        position, tables = self.position, [self.table]
        for move in turn.moves:
            position = self.rules.play(position, move)
            tables.append(position.table)
        return self._on_to(position, recap_moves(turn, tables))

    def _on_to(self, position: Position, recap: Recap) -> "Game":
        return replace(
            self,
            position=position,
            depth=self.depth + 1,
            earlier=(*self.earlier, self.position),
            recap=recap,
            outcome=Outcome.WON if self.rules.is_won(position.table) else None,
        )

    def _undone(self) -> "Game":
        if not self.depth:
            raise IllegalMove("There is nothing to undo.")
        position = self.earlier[-1]
        return replace(
            self,
            position=position,
            depth=self.depth - 1,
            earlier=self.earlier[:-1],
            recap=recap_undo(self.table, position.table),
        )


def deal(rules: Rules, cards: Cards, at: float) -> Game:
    return Game(rules, cards, rules.lay_out(cards), dealt_at=at, last_at=at)


def rebuild(game: Game, turns: Iterable[Turn]) -> Game:
    """The same deal, played through a log from its start."""
    game = deal(game.rules, game.cards, game.dealt_at)
    for turn in turns:
        game = game.after(turn)
    return game
