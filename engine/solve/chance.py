"""Plays a game by following Hint, and reviews a Spider game by its chance of winning."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import lt
from typing import NamedTuple, TypeGuard

from engine.explain.choices import ChanceReview
from engine.explain.line_of_play import line_of_play
from engine.game import Game, deal
from engine.games.spider import Spider
from engine.piles import Moves
from engine.position import Position
from engine.rules import Rules, play_all
from engine.solve.solver import plan
from engine.solve.spider.hint.forecast import forecast
from engine.solve.spider.hint.review import review
from engine.table import Table
from engine.turns import Act, Turn


class Followed(NamedTuple):
    """The result of playing a game by following Hint."""

    won: bool
    moves: Moves
    chances: tuple[float, ...]
    """The chance of winning before each of Hint's plans. Empty for any game but Spider."""


def has_chance(rules: Rules) -> TypeGuard[Spider]:
    """Whether a chance of winning can be estimated under these rules. Only Spider has one."""
    return type(rules) is Spider


def review_choices(
    game: Game, turns: Sequence[Turn], *, hint_sees_all: bool = False
) -> ChanceReview:
    """Judge a Spider game from its log, using only the cards that were face up.

    `hint_sees_all` says that this game's hints could use hidden cards, so a move made after a hint
    is not judged.
    """
    rules, played = game.rules, line_of_play(turns)
    if not has_chance(rules):
        raise TypeError(f"{type(rules).__name__} has no win chance.")
    tables = [each.table for each in accumulate(played.moves, rules.play, initial=game.start)]
    guided = set(_guided(turns, hint_sees_all))
    fewest = _fewest_hidden(game, turns)
    return review(
        rules,
        tables,
        played.presses,
        first=sum(turns[turn].act is Act.OPENING for turn in played.made_in),
        guided={at for at, turn in enumerate(played.made_in) if turn in guided},
        foreseen={
            at
            for at, turn in enumerate(played.made_in)
            if any(map(lt, fewest[turn], _hidden(tables[at])))
        },
    )


def follow_hints(rules: Rules, position: Position) -> Followed:
    """Play Hint's moves, with no undo, until the game is won or Hint has no more."""
    played: Moves = ()
    chances = []
    while not rules.is_won(position.table):
        if has_chance(rules):
            moves, chance, *_ = forecast(rules, position.table)
            chances += [chance] if moves else []
        else:
            moves = plan(rules, position.table)
        if not moves:
            break
        position, played = play_all(rules, position, moves), played + moves
    return Followed(rules.is_won(position.table), played, tuple(chances))


def _guided(turns: Sequence[Turn], hint_sees_all: bool) -> Iterator[int]:
    """Yield the index of each turn whose moves may have come from a search of every card."""
    given: set[Moves] = set()
    after_hint = False
    for at, turn in enumerate(turns):
        redone = turn.act is Act.REDO and turn.moves in given
        if turn.act is Act.RESCUE or redone or (after_hint and hint_sees_all):
            given.add(turn.moves)
            yield at
        # Once Rescue has led back to a win, Hint shows the way to it.
        hint_sees_all = hint_sees_all or (turn.act is Act.RESCUE and not turn.moves)
        after_hint = turn.act is Act.HINT


def _hidden(table: Table) -> tuple[int, ...]:
    """How many cards are hidden in the stock, and then in each column."""
    return table.stock, *(down for down, _ in table.columns)


def _fewest_hidden(game: Game, turns: Sequence[Turn]) -> list[tuple[int, ...]]:
    """For each turn, the lowest counts of hidden cards, pile by pile, reached before that turn."""
    replayed = accumulate(turns, Game.after, initial=deal(game.rules, game.cards, game.dealt_at))
    hidden = (_hidden(each.table) for each in replayed)
    return list(accumulate(hidden, lambda fewest, now: tuple(map(min, fewest, now))))
