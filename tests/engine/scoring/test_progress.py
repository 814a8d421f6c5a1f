import pytest
from hypothesis import given

from engine.games.catalog import VARIANTS
from engine.piles import DRAW
from engine.rules import play_all
from engine.scoring.progress import progress
from engine.solve.answer import Budget
from engine.solve.solver import solve
from tests.support.wandering import seeds, wander


@pytest.mark.parametrize("key", VARIANTS)
def test_progress_runs_from_nothing_at_the_deal_to_a_hundred_only_at_the_win(key):
    rules, position = VARIANTS[key].rules(), VARIANTS[key].deal(2)
    start, figures = position.table, []
    for move in solve(rules, position, Budget(1000)).moves:
        figures.append(progress(rules, start, position.table))
        position = rules.play(position, move)
    assert figures[0] == 0
    assert 10 < figures[len(figures) // 2] < 80
    assert max(figures) < progress(rules, start, position.table) == 100


def test_drawing_cards_is_no_progress():
    rules, position = VARIANTS["klondike-1"].rules(), VARIANTS["klondike-1"].deal(2)
    assert progress(rules, position.table, play_all(rules, position, [DRAW] * 20).table) == 0


@pytest.mark.parametrize("key", ["spider-2", "klondike-3", "freecell"])
@given(seeds)
def test_progress_stays_within_its_bar(key, seed):
    *_, (game, _) = wander(key, seed, 30)
    assert 0 <= progress(game.rules, game.start.table, game.table) < 100
