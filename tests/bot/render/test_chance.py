import io

import numpy as np
import pytest
from PIL import Image

from bot.render.chance import draw_chances
from bot.render.palette import CORAL
from engine.explain.choices import ChanceReview, Choice, Mistake


def coral_pixels(starts, before):
    choices = [Choice(at, at + 1, before, before - 0.05 * (at in starts)) for at in range(150)]
    mistakes = [Mistake(at, before, before - 0.05, (), before) for at in starts]
    review = ChanceReview(tuple(choices), tuple(mistakes))
    picture = Image.open(io.BytesIO(draw_chances(review, [], range(151)))).convert("RGB")
    return (np.abs(np.asarray(picture, int) - CORAL[:3]).max(axis=2) < 16).sum()


@pytest.mark.parametrize("before", [0.06, 0.5, 0.99])
def test_the_numbers_of_mistakes_that_are_close_together_do_not_hide_each_other(before):
    assert coral_pixels((120, 123, 126), before) > 0.95 * coral_pixels((102, 123, 144), before)
