import pytest

from engine.differences import why_better
from engine.notation import read_moves
from engine.spider import Spider
from tests.support.tables import spider

TABLE = spider(
    """
    ##  ##  ##  ..  ##  ##
    5S  6S  6H  ..  ##  JH
    ..  ..  ..  ..  TS
    """,
    stock="2C 2D 4C 4D 6C 6D 8C 8D TC TD",
).table


@pytest.mark.parametrize(
    ("played", "better", "words"),
    [
        ("1-3x1", "1-2x1", "The better line makes 1 more same-suit join."),
        ("1-4x1", "1-3x1", "The better line leaves an empty column."),
        ("5-6x1", "1-3x1", "a column with fewer face-down cards and keeps more moves open."),
        ("deal", "1-2x1", "too soon. The better line turns over a card in column 1."),
        ("1-3x1", "1-3x1", "but Hint wins more often after the better line."),
    ],
)
def test_the_reason_names_what_the_better_line_gains(played, better, words):
    assert why_better(Spider(4), TABLE, read_moves(played), read_moves(better)).endswith(words)
