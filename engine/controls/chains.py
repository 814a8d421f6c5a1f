"""Playing a chain: a list of moves, and words such as `undo`, that a player typed at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from engine.controls.autoplay import with_auto_moves
from engine.controls.entered import move_turn, redo_turn, single_moves, tidy_turn
from engine.game import Game
from engine.language import Phrase
from engine.notation import Step, Word, Written, resolve
from engine.piles import HOME, IllegalMove, Move
from engine.rules import play_all
from engine.turns import Act, Turn


class Stop(NamedTuple):
    number: int
    """The number of the step that was refused, counting from 1."""
    rule: Phrase


class Chain(NamedTuple):
    game: Game
    turns: list[Turn]
    stop: Stop | None = None

    def gets_further_than(self, other: Stop) -> bool:
        return self.stop is None or self.stop.number > other.number


def turns_in_reach(steps: Sequence[Step]) -> int:
    """Return how many of a game's earlier or undone turns must be loaded to play these steps."""
    return 1 + sum(step in (Word.UNDO, Word.REDO) for step in steps)


def play_chain(
    game: Game, steps: Sequence[Step], at: float, *, auto_move: bool, compound: bool
) -> Chain:
    """Play the steps in order until one is illegal. `compound` allows stack moves and Tidy.

    Some chains leave out the moves that auto-move makes. Others write every move, and rely on a
    card staying where it is until then. So if a chain stops with auto-move after each step, it is
    tried with auto-move waiting for its end: first as if written from the table as it stands, and
    then as if written before auto-move's last moves. The attempt that gets furthest is kept.
    """
    if not auto_move:
        return _Reader(steps, at, compound).play(game, auto_move_from=len(steps))
    sent_home = _just_sent_home(game)
    chain = _Reader(steps, at, compound, sent_home).play(game, auto_move_from=0)
    readers = [_Reader(steps, at, compound), _Reader(steps, at, compound, sent_home)]
    if len(steps) > 1 and sent_home and _is_first_layout(game):
        readers.append(_Reader(steps, at, compound, restart=True))
    for reader in readers:
        if chain.stop:
            patient = reader.play(game, auto_move_from=len(steps))
            if patient.gets_further_than(chain.stop):
                played = patient.stop.number - 1 if patient.stop else len(steps)
                chain = reader.play(game, auto_move_from=played - 1)
    return chain


@dataclass(frozen=True)
class _Reader:
    steps: Sequence[Step]
    at: float
    compound: bool
    sent_home: Sequence[Move] = ()
    """The moves that auto-move made just before the chain. A step that repeats one is skipped."""
    restart: bool = False
    """Whether to restart before the first step, to put back the cards that auto-move played at the
    deal.
    """

    def play(self, game: Game, auto_move_from: int) -> Chain:
        turns = [Turn(Act.RESTART, self.at)] if self.restart else []
        game = reduce(Game.after, turns, game)
        made = list(self.sent_home)
        for place, step in enumerate(self.steps):
            repeat = Move(step.source, step.target) if isinstance(step, Written) else None
            if repeat in made and auto_move_from:
                made.remove(repeat)
                continue
            try:
                turn = self._turn(game, step, auto_move=place >= auto_move_from)
                game = game.after(turn)
            except IllegalMove as refusal:
                if repeat not in made:
                    return Chain(game, turns, Stop(place + 1, refusal.rule))
                made.remove(repeat)
                continue
            turns.append(turn)
            if not auto_move_from:
                made = [move for move in turn.moves[1:] if move.target == HOME]
        return Chain(game, turns)

    def _turn(self, game: Game, step: Step, *, auto_move: bool) -> Turn:
        game.check_open()
        match step:
            case Word.UNDO:
                return Turn(Act.UNDO, self.at)
            case Word.REDO:
                return redo_turn(game, self.at)
            case Word.TIDY if self.compound:
                return tidy_turn(game, self.at)
            case Word.TIDY:
                raise IllegalMove(Phrase("Here each move is written out, so Tidy is not allowed."))
        move = resolve(game.rules, game.table, step)
        moves = single_moves(game.rules, game.table, move) if self.compound else (move,)
        return move_turn(game, moves, self.at, auto_move=auto_move)


def _just_sent_home(game: Game) -> list[Move]:
    """Return the moves to the foundations that auto-move made in the last turn, or at the deal."""
    if game.earlier and game.earlier[-1].moves:
        return [move for move in game.earlier[-1].moves[1:] if move.target == HOME]
    return list(with_auto_moves(game.rules, game.start, ())) if _is_first_layout(game) else []


def _is_first_layout(game: Game) -> bool:
    """Whether the table is as auto-move left it at the deal."""
    moves = with_auto_moves(game.rules, game.start, ())
    return play_all(game.rules, game.start, moves) == game.position
