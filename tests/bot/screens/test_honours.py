from datetime import date

import pytest

from bot.model.honours import Honour, Title
from bot.screens.honours import honours_post
from bot.usecases.honours import Honours


@pytest.mark.parametrize("letter", ["<", "😀", "א"])
@pytest.mark.parametrize("level", [2, 40])
def test_honours_that_a_crowd_shares_fit_a_message_and_list_whom_they_name(letter, level):
    players = {n: f"{n:03}{letter * 29}" for n in range(level * len(Title))}
    holders = list(players.items())
    earned = [
        Honour(title, holders[n * level : (n + 1) * level], 31) for n, title in enumerate(Title)
    ]
    screen = honours_post(Honours(date(2999, 9, 1), earned, set(players) - {0}))
    text = "".join(block for block in screen.blocks if isinstance(block, str))
    assert len(text.encode("utf-16-le")) // 2 < 4000
    assert set(screen.names) == {n for n in players if f"{n:03}" in text} - {0}
