from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import ImageSequence

from bot.render import replay
from bot.render.palette import GOLD
from bot.render.picture import draw_table
from bot.render.replay import draw_replay
from engine.cards import DECK
from tests.bot.render.scenes import WON, all_face_up, game, last_column, opened, rgb, where

BAR = slice(84, 92)


def frames(gif):
    return [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(opened(gif))]


def shows(frame, scene):
    table = rgb(draw_table(replace(scene, taps={})))
    return np.array_equal(np.delete(frame, BAR, axis=0), np.delete(table, BAR, axis=0))


class Reshuffles(Sequence):
    """The costliest game there could be: every card changes in every scene."""

    def __init__(self):
        self.asked = []

    def __len__(self):
        return 10_000

    def __getitem__(self, n):
        self.asked.append(n)
        return WON if n == 9999 else all_face_up(n)


def test_each_frame_is_its_table_under_a_growing_bar():
    scenes = [*game("spider-2", 6), WON]
    shown = frames(draw_replay(scenes))

    assert all(shows(frame, scene) for frame, scene in zip(shown, scenes, strict=True))
    assert [where(frame[BAR.start], GOLD)[0].size for frame in shown] == list(range(0, 1021, 170))


def test_it_loops_and_holds_the_last_frame():
    gif = opened(draw_replay(game("klondike-3", 5)))
    *others, last = (frame.info["duration"] for frame in ImageSequence.Iterator(gif))

    assert gif.info["loop"] == 0
    assert last > 3 * max(others)


def test_one_tall_table_sets_the_size_of_every_frame():
    tall = last_column(DECK[:30])

    assert shows(frames(draw_replay([last_column(DECK[:1]), tall, WON]))[1], tall)


def test_a_single_scene_and_a_repeated_one_both_play():
    assert [opened(draw_replay([WON] * n)).n_frames for n in (1, 3)] == [1, 3]


def test_a_long_game_drops_frames_to_stay_in_budget_and_still_ends_on_the_win(monkeypatch):
    monkeypatch.setattr(replay, "MOST_BYTES", 2**20)
    scenes = Reshuffles()
    gif = draw_replay(scenes)

    assert len(gif) < 1.4 * 2**20
    assert len(scenes.asked) <= replay.MOST_FRAMES
    assert shows(frames(gif)[-1], WON)
