import pytest

from engine.explain.reasons import reason
from engine.games.spider import Spider
from engine.notation import read_moves
from tests.support.tables import spider


@pytest.mark.parametrize(
    ("drawing", "plan", "words"),
    [
        ("## 9S\n8H", "1-2x1", "turns over a card in column 1"),
        ("8H 9S", "1-2x1", "empties column 1"),
        ("4S 9S 5S\n8H", "1-2x1 1-3x1", "the next move empties column 1"),
        ("4S 9H\n8H", "1-2x1", "makes a run of 2"),
        ("KS ..\nQS", "1-2x1 deal", "fills column 2, so that you can deal"),
    ],
)
def test_a_hint_gives_its_reason(drawing, plan, words):
    assert str(reason(Spider(4), spider(drawing).table, read_moves(plan))) == words
