from hypothesis import given
from hypothesis import strategies as st

from engine.games.catalog import VARIANTS, Options
from engine.scoring.points import points

FIGURES = st.integers(1, 100_000)


def total(key, seconds, moves):
    return points(VARIANTS[key], Options(), seconds, moves).total


@given(st.sampled_from(list(VARIANTS)), FIGURES, FIGURES, FIGURES)
def test_more_time_or_more_moves_never_earns_more(key, seconds, moves, extra):
    worth, earned = VARIANTS[key].worth, total(key, seconds, moves)
    assert worth <= total(key, seconds + extra, moves) <= earned < 3 * worth
    assert worth <= total(key, seconds, moves + extra) <= earned


@given(FIGURES, FIGURES)
def test_a_harder_choice_earns_more(seconds, moves):
    for keys in (["spider-1", "spider-2", "spider-4"], ["klondike-1", "klondike-3"]):
        earned = [total(key, seconds, moves) for key in keys]
        assert earned == sorted(set(earned))


def test_factors_multiply_exactly_and_round_down_once():
    options = Options(relaxed=True, any_deal=True)
    earned = points(VARIANTS["spider-2"], options, 300, 100)
    assert (*earned[:3], earned.total) == (1000, 666, 600, 2175)
