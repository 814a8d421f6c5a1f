import pytest

from engine.controls.taps import best_first, choices, tried_by_taps
from tests.support.wandering import wander


@pytest.mark.parametrize("key", ["spider-2", "klondike-1", "freecell"])
def test_a_piles_button_plays_the_best_tap_on_any_of_its_cards(key):
    for seed in range(1, 5):
        for game, _ in wander(key, seed):
            moves = best_first(game.rules, game.table, compound=True)
            tapped = tried_by_taps(game.table, moves)
            best = {move.source: move for move in reversed(moves) if move in tapped}
            buttons = choices(game.rules, game.table, compound=True).taps
            assert best == {pile: tap.move for pile, tap in buttons.items()}
