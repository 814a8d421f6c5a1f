import numpy as np
import pytest

from bot.render.badges import BadgeTile, draw_badges, draw_earned
from bot.render.medals import KEYS
from bot.render.palette import GOLD
from tests.bot.render.scenes import opened, rgb, where


def cabinet(progress):
    return rgb(draw_badges([BadgeTile(key, "Badge", progress, 10) for key in KEYS]))[92:]


def test_there_are_fifteen_different_medals():
    assert len({draw_earned([BadgeTile(key, "Badge", 1, 1)]) for key in KEYS}) == 15


def test_a_medal_is_grey_until_it_is_earned():
    def colourfulness(progress):
        return np.ptp(cabinet(progress)[10:180], axis=-1).max()

    assert colourfulness(9) < 90 < 180 < colourfulness(10)


def test_the_bar_grows_with_progress():
    none, some, more = (where(cabinet(progress), GOLD)[0].size for progress in (0, 3, 9))

    assert 0 == none < some < more


@pytest.mark.parametrize(("earned", "tallest"), [(1, 250), (5, 320), (15, 800)])
def test_the_banner_is_low(earned, tallest):
    tiles = [BadgeTile(key, "A very long name indeed", 1, 1) for key in KEYS[:earned]]

    assert opened(draw_earned(tiles)).height <= tallest
