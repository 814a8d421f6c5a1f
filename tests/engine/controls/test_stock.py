import pytest
from hypothesis import given

from engine.controls.stock import stock_cards
from engine.controls.taps import choices
from engine.games.klondike import Klondike
from engine.piles import DRAW, WASTE
from tests.support.tables import klondike
from tests.support.wandering import seeds, wander


def reached(draw, **piles):
    cards = stock_cards(klondike("KS", **piles).table, draw)
    return {card.code: draws for card, draws, _ in cards}


def test_only_cards_that_were_seen_are_offered():
    assert reached(1, stock="2C 3C") == {}
    assert reached(1, waste="4C 5C", stock="2C 3C") == {"4C": 4}
    assert reached(1, waste="4C 5C", stock="2C 3C", seen=True) == {"2C": 1, "3C": 2, "4C": 4}


def test_in_draw_three_only_some_cards_come_to_the_top():
    cards = reached(3, waste="2C", stock="3C 4C 5C 6C", seen=True)
    assert cards == {"5C": 1, "6C": 2, "4C": 4}


@pytest.mark.parametrize("draw", [1, 3])
@given(seeds)
def test_the_offers_are_exactly_the_seen_cards_that_draws_reach_with_their_moves(draw, seed):
    rules = Klondike(draw)
    *_, (game, _) = wander(f"klondike-{draw}", seed, 5 + seed % 90)
    position, seen, expected = game.position, game.table.waste + game.table.seen_stock, {}
    for draws in range(1, 50 if seen else 0):
        position = rules.play(position, DRAW)
        top = position.table.waste[-1:]
        if top and top[0] in seen and top != game.table.waste[-1:]:
            taps, others = choices(rules, position.table)
            moves = [*(tap.move for tap in taps.values()), *others]
            targets = tuple(move.target for move in moves if move.source == WASTE)
            expected.setdefault(top[0], (top[0], draws, targets))
    assert stock_cards(game.table, draw) == list(expected.values())
