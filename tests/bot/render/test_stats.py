from dataclasses import replace

import numpy as np
import pytest

from bot.render.palette import CORAL, GOLD, SAGE
from bot.render.stats import RecentGame, StatsRow, draw_stats
from engine.scoring.records import Record
from tests.bot.render.scenes import opened, rgb, where

ROW = StatsRow("2 suits", Record(40, 30, 30, 30, 2, 9, 247, 98, 0, 2140), [RecentGame(True, 900)])


def test_every_figure_shows():
    changes = {
        "played": 41,
        "won": 31,
        "in_a_row": 0,
        "most_in_a_row": 10,
        "best_seconds": None,
        "fewest_moves": 97,
        "best_points": None,
    }
    rows = [ROW, replace(ROW, label="1 suit"), replace(ROW, recent=[])]
    rows += [replace(ROW, record=ROW.record._replace(**{k: v})) for k, v in changes.items()]

    assert len({draw_stats("Spider", [row]) for row in rows}) == len(rows)


def test_the_bar_fills_with_the_win_ratio():
    def gold(won):
        bar = rgb(draw_stats("Spider", [replace(ROW, record=ROW.record._replace(won=won))]))[
            158:170
        ]
        return where(bar, GOLD)[0].size

    assert gold(0) == 0
    assert gold(20) == pytest.approx(gold(40) / 2, rel=0.1)


def test_recent_form_is_the_last_thirty_games():
    def losses(recent):
        return where(rgb(draw_stats("Spider", [replace(ROW, recent=recent)]))[100:], CORAL)[0].size

    assert losses([RecentGame(False)] + [RecentGame(True, 0)] * 29) > 0
    assert losses([RecentGame(False)] + [RecentGame(True, 0)] * 30) == 0


def test_three_rows_empty_or_enormous_are_no_taller_than_wide():
    huge = StatsRow("x" * 99, Record(*[10**9] * 10), [RecentGame(True, 10**9)])
    width, height = opened(draw_stats("Spider " * 50, [StatsRow("", Record()), ROW, huge])).size

    assert height <= width


def test_no_caption_is_too_small_to_read_on_a_phone():
    picture = rgb(draw_stats("Spider", [ROW, StatsRow("4 suits", Record())]))[100:]
    rows = np.unique(where(picture, SAGE)[0])
    lines = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
    # Smoothed edges leave specks of this colour on other letters.
    heights = [len(line) for line in lines if (picture[line] == SAGE).all(axis=2).sum() > 500]

    assert len(heights) == 5
    assert min(heights) >= 28
