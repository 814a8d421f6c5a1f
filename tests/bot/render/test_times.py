import numpy as np
import pytest

from bot.model.boards import RankKey
from bot.render.palette import GOLD, MOSS
from bot.render.times import draw_times
from tests.bot.render.scenes import rgb, where

CROWD = np.random.default_rng(1).lognormal(6, 0.5, 100_000).tolist()


def bars(seconds, own):
    mark = None if own is None else RankKey(False, own, 100)
    return rgb(draw_times("Daily Deal", seconds, mark))[225:493]


def test_a_slower_time_is_marked_further_right():
    places = [where(bars(CROWD, own), GOLD)[1].mean() for own in (0, 300, 900, 90_000)]

    assert np.diff(places).min() > 40


def test_a_straggler_does_not_squash_everyone_else():
    columns = where(bars([*range(100, 500, 10), 90_000], None), MOSS)[1]

    assert len(set(columns)) > 300


def test_bars_are_as_tall_as_their_counts():
    pixels = bars([100] * 3 + [200], 200)

    assert where(pixels, MOSS)[0].size == pytest.approx(3 * where(pixels, GOLD)[0].size, rel=0.2)


@pytest.mark.parametrize("seconds", [[], [0], [90_000]])
def test_only_an_own_time_is_marked(seconds):
    assert where(bars(seconds, None), GOLD)[0].size == 0
    assert where(bars(seconds, 61), GOLD)[0].size > 0
