"""Whole games by a clumsy finger, in which the bot stores just the moves that were meant."""

import math
import random
from collections import Counter

import pytest

from engine.controls.taps import best_first, tried_by_taps
from engine.games.catalog import VARIANTS
from engine.notation import write_move, write_pile
from engine.piles import DEAL, HOME, STOCK, column, foundation
from engine.solve.answer import Budget
from engine.solve.solver import solve
from tests.browser.hand import Hand
from tests.browser.web_table import position_of

pytestmark = pytest.mark.browser

FUMBLES_PER_MOVE = 0.35


class ClumsyPlayer:
    def __init__(self, hand, rules, seed):
        self.hand, self.rules, self.luck = hand, rules, random.Random(seed)
        self.done = Counter()
        self._fumbles = []
        self._last_tapped = None

    def play(self, table, move):
        legal = best_first(self.rules, table, compound=True)
        tapped = [each for each in legal if each in tried_by_taps(table, legal)]
        if move.source != STOCK and self.luck.random() < FUMBLES_PER_MOVE:
            fumble = self._next_fumble()
            fumble(table, move, legal)
            self.hand.table.settle()
            self.done[fumble.__name__] += 1
        best = next((each for each in tapped if _same_cards(each, move)), None)
        # A card that was just tapped would go on to its next place.
        is_tapped_again = self._last_tapped == (move.source, move.size)
        self._last_tapped = None
        if move.source == STOCK:
            self._tap(self.hand.spot("stock"), may_double=move == DEAL)
        elif move == best and not is_tapped_again and self.luck.random() < 0.6:
            self._tap(self._spot_of(move))
            self._last_tapped = move.target, move.size
        else:
            target = foundation(table.lifted(move)[0].suit) if move.target == HOME else move.target
            self._drop(move, target, off_centre=0.4)
        self.hand.table.settle()

    def _next_fumble(self):
        """Each in its turn, so that a short game has them all."""
        if not self._fumbles:
            self._fumbles = [self.miss, self.put_back, self.tap_in_vain, self.slip, self.turn_phone]
            self.luck.shuffle(self._fumbles)
        return self._fumbles.pop()

    def miss(self, table, move, legal):
        places = {move.source, *(each.target for each in legal if _same_cards(each, move))}
        wrong = [pile for pile in map(column, range(len(table.columns))) if pile not in places]
        if wrong:
            self._drop(move, self.luck.choice(wrong), off_centre=0.28)

    def put_back(self, table, move, legal):
        start = self._spot_of(move)
        self.hand.drag(start, start.over(start, self.luck.uniform(-0.45, 0.45)))

    def tap_in_vain(self, table, move, legal):
        movable = {(each.source, each.size) for each in legal}
        stuck = [
            (write_pile(column(slot)), size)
            for slot, cards in enumerate(table.columns)
            for size in range(1, cards.height + 1)
            if (column(slot), size) not in movable
        ]
        if stuck:
            self._tap(self.hand.spot(*self.luck.choice(stuck)))
            self.hand.table.problem.filter(has_text="That card").wait_for()

    def slip(self, table, move, legal):
        self._carry_to_a_column(move, legal)
        self.hand.cancel()

    def turn_phone(self, table, move, legal):
        self._carry_to_a_column(move, legal)
        self.hand.turn_phone()
        self.hand.up()

    def _carry_to_a_column(self, move, legal):
        places = [each.target for each in legal if _same_cards(each, move) and each.target != HOME]
        end = self.hand.spot(write_pile(places[0] if places else column(0)))
        start = self._spot_of(move)
        self.hand.carry(start, start.over(end))

    def _drop(self, move, pile, off_centre):
        end, start = self.hand.spot(write_pile(pile)), self._spot_of(move)
        across, down = self.luck.uniform(-off_centre, off_centre), self.luck.uniform(-0.2, 0.2)
        self.hand.drag(start, start.over(end, across, down))
        self.done["drop"] += 1

    def _tap(self, spot, may_double=True):
        self.hand.tap(spot, slide=self._way(15))
        self.done["tap"] += 1
        for _ in range(self.luck.choice([0, 1, 1, 2]) if may_double else 0):
            # On a fast network, the second tap comes after the answer to the first.
            self.hand.table.settle()
            again = spot.moved(*self._way(10))
            self.hand.tap(again, slide=self._way(8), after=self.luck.uniform(0.05, 0.3))
            self.done["double tap"] += 1

    def _way(self, longest):
        length, angle = self.luck.uniform(0, longest), self.luck.uniform(0, math.tau)
        return length * math.cos(angle), length * math.sin(angle)

    def _spot_of(self, move):
        return self.hand.spot(write_pile(move.source), move.size)


def _same_cards(one, other):
    return (one.source, one.size) == (other.source, other.size)


@pytest.mark.parametrize(
    ("variant", "command"),
    [
        ("spider-1", "/spider new suits:1 deal:1"),
        ("klondike-3", "/klondike new draw:3 deal:2"),
        ("freecell", "/freecell new deal:1"),
    ],
)
def test_a_clumsy_hand_wins_with_no_move_that_it_did_not_mean(
    demo, open_in_browser, variant, command
):
    demo.command("/solitaire settings")
    demo.press("Auto-move: on")
    demo.command(command)
    table, rules, position = open_in_browser(), VARIANTS[variant].rules(), position_of(demo)
    player, meant = ClumsyPlayer(Hand(table), rules, seed=variant), []
    for move in solve(rules, position, Budget(2000)).moves:
        player.play(position.table, move)
        position = rules.play(position, move)
        meant.append((write_move(move),))
        assert demo.sql("SELECT moves FROM turns ORDER BY number") == meant, table.text()
    assert "You won" in table.text()
    assert len(player.done) == 8, player.done
    assert table.page.evaluate("[scrollY, visualViewport.scale, `${getSelection()}`]") == [0, 1, ""]
