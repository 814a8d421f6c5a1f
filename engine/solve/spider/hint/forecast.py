"""Hint's plan and the chance of winning, from the face-up cards alone."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine.cards import RANKS, Card
from engine.games.spider import Spider
from engine.piles import Move, Moves
from engine.position import Position
from engine.solve.answer import Budget, Result
from engine.solve.spider.beam import MOST_LEVELS, new_beam, play_stage
from engine.solve.spider.hint.choice import Penalties, choose, new_judge
from engine.solve.spider.hint.network import networks_for, to_chance
from engine.solve.spider.hint.turns import MOST_STEPS, find_turns, new_shortlist
from engine.solve.spider.layout import ROOT, WIDTH, WORST, Numbers, Tree
from engine.solve.spider.moves import PLAIN, SPLITS
from engine.solve.spider.schedule import search
from engine.solve.spider.translate import (
    codes_of,
    face_up_cards,
    line_to,
    new_tree,
    read_line,
    write_line,
)
from engine.solve.spider.tuned import HINT
from engine.solve.spider.weights import price_list
from engine.table import Table


class Widths(NamedTuple):
    """The sizes of Hint's searches."""

    beam: int
    """The width of the main beam search."""
    shortlist: int
    """How many ways to turn a card over are kept for the networks to rate."""
    scout: int
    """The width of the narrow beam search that plays on from each rated position."""

    @property
    def room(self) -> int:
        """How many nodes a search tree needs for these widths, up to and including a deal."""
        return (self.beam + self.scout) * (MOST_LEVELS + 50) + self.shortlist


class Forecast(NamedTuple):
    plan: Moves
    chance: float
    """How often following Hint wins from here, from 0 to 1."""
    rating: float = -np.inf
    """The networks' raw output, from which `chance` was calibrated."""
    in_doubt: bool = False
    """Whether nothing is hidden and yet the solver found neither a win nor a proof of a loss.

    The chance is then 0.
    """


WIDTHS = {
    1: Widths(beam=600, shortlist=300, scout=10),
    2: Widths(beam=800, shortlist=300, scout=10),
    4: Widths(beam=2400, shortlist=500, scout=6),
}
"""The sizes of Hint's searches, by the number of suits.

Wider searches soon stop paying, because they find the networks' errors as often as better lines.
"""
PENALTIES = {
    1: Penalties(untidiness=0.0005, move=0.04),
    2: Penalties(untidiness=0.001, move=0.08),
    4: Penalties(untidiness=0.001, move=0.025),
}
ONWARD_WIDTH = 60
HASTY_MOVE_PENALTIES = (0.5, 0.25, 0.12)
"""The penalties per move that `hasty_plans` tries.

Each is above Hint's, so favours shorter plans.
"""
NARROWING = 6
"""The divisor of the beam's width in a plan's later searches, if the first search was slow."""
ENDGAME = Budget(60)

_PRICES = {suits: price_list(weights) for suits, weights in HINT.items()}


def plan(rules: Spider, table: Table) -> Moves:
    """Return Hint's moves, up to the first that turns a card over or deals."""
    return forecast(rules, table).plan


def forecast(rules: Spider, table: Table) -> Forecast:
    """Return Hint's plan and the chance of winning. With nothing hidden, the plan is a solution."""
    if rules.is_won(table):
        return Forecast((), 1)
    if rules.may_finish(table):
        answer = search(rules, Position(table, ((),) * WIDTH), ENDGAME)
        if answer.result is not Result.UNKNOWN:
            return Forecast(answer.moves, float(answer.result is Result.WON))
    found = _best_in(rules, table, _explored(rules, table))
    return found._replace(in_doubt=rules.may_finish(table))


def hasty_plans(rules: Spider, table: Table) -> Iterator[Forecast]:
    """Yield the plans that Hint would give with higher penalties per move, the highest first."""
    tree = _explored(rules, table)
    for haste in HASTY_MOVE_PENALTIES:
        yield _best_in(rules, table, tree, penalties=PENALTIES[rules.suits]._replace(move=haste))


def chance_after(rules: Spider, table: Table, move: Move) -> float:
    """Return the win chance after a move that shows a new card, before that card is seen."""
    start, prices = face_up_cards(rules, table), _PRICES[rules.suits]
    room = WIDTHS[rules.suits]._replace(beam=0).room
    tree = new_tree(start, prices, room, opening=write_line((move,)))
    return _best_in(rules, table, tree).chance


def chance_onward(rules: Spider, table: Table, move: Move) -> float:
    """Return the best win chance among the positions that can follow `move`.

    Any card that the move turns over is treated as unknown.
    """
    start, prices = face_up_cards(rules, table), _PRICES[rules.suits]
    room = WIDTHS[rules.suits]._replace(beam=ONWARD_WIDTH).room
    tree = new_tree(start, prices, room, opening=write_line((move,)))
    play_stage(tree, new_beam(ONWARD_WIDTH, PLAIN, seed=0), ROOT + 1)
    return _best_in(rules, table, tree, onward=True).chance


def _explored(rules: Spider, table: Table) -> Tree:
    """Search the table, and return a tree of the ways to turn a card over or, if none, to deal."""
    start, prices, widths = face_up_cards(rules, table), _PRICES[rules.suits], WIDTHS[rules.suits]
    shortlist = new_shortlist(widths.shortlist, widths.beam)
    tree = new_tree(start, prices, widths.room)
    if find_turns(tree, new_beam(widths.beam, PLAIN, seed=0), shortlist):
        return tree
    was_slow = WORST - tree.tally["steps"] > MOST_STEPS // 2
    width = widths.beam // (NARROWING if was_slow else 1)
    # Splitting runs is seldom needed, and clutters the beam, so it is only the second try.
    tree = new_tree(start, prices, widths.room)
    if find_turns(tree, new_beam(width // 4, SPLITS, seed=0), shortlist) or not table.stock:
        return tree
    tree = new_tree(start, prices, widths.room)
    play_stage(tree, new_beam(width, PLAIN, seed=0), ROOT)
    return tree


def _best_in(
    rules: Spider,
    table: Table,
    tree: Tree,
    onward: bool = False,
    penalties: Penalties | None = None,
) -> Forecast:
    networks = networks_for(rules.suits)
    judge = new_judge(networks, penalties or PENALTIES[rules.suits], WIDTHS[rules.suits].scout)
    node, rating = choose(tree, judge, _unseen(rules, table), onward)
    chance = to_chance(networks[0], rating, table.stock // WIDTH) if rating > -np.inf else 0
    return Forecast(read_line(line_to(tree, node)), chance, rating)


def _unseen(rules: Spider, table: Table) -> Numbers:
    """Return the codes of the cards that are face down or in the stock.

    They are deduced from the visible cards, so their order reveals nothing.
    """
    seen = Counter(card for _, up in table.columns for card in up)
    seen.update(Card(rank, suit) for suit in table.builds for rank in RANKS)
    return codes_of((Counter(rules.deck) - seen).elements())
