import pytest

from engine.explain.differences import Gain, Harm, first_gain, harm
from engine.games.spider import Spider
from engine.notation import read_moves
from tests.support.tables import spider

RULES = Spider(4)
TABLE = spider(
    """
    ##  ##  ##  ..  ##  ##  7D  ##  ##
    5S  6S  6H  ..  2C  JH  ..  8C  2D
    ..  ..  ..  ..  TS  ..  ..  ..  5H
    """,
    stock="2C 2D 4C 4D 6C 6D 8C 8D TC TD",
).table


@pytest.mark.parametrize(
    ("line", "gain", "moves", "column"),
    [
        ("1-2x1", Gain.NEW_CARD, 1, 1),
        ("5-6x1 7-8x1 1-2x1", Gain.EMPTY_COLUMN, 2, 7),
        ("5-4x1 7-8x1 1-2x1", Gain.NEW_CARD, 3, 1),
        ("5-6x1 9-3x1 10-4x1 deal", Gain.LONGER_RUN, 2, 3),
        ("5-6x1 9-4x1 deal", Gain.ORDER, 1, 6),
    ],
)
def test_a_line_is_named_by_its_first_gain(line, gain, moves, column):
    assert first_gain(RULES, TABLE, read_moves(line)) == (gain, moves, column - 1)


def test_a_line_that_only_fills_a_column_claims_no_gain():
    assert first_gain(RULES, TABLE, read_moves("5-4x1 deal"))[:2] == (Gain.OTHER_ENDS, 1)


@pytest.mark.parametrize(("filler", "gain"), [("AC", Gain.BUILD), ("..", Gain.WIN)])
def test_a_build_is_a_gain_and_the_last_one_is_the_win(filler, gain):
    rows = [f"KS  AS  {filler}" + "  .." * 7, *(f"{rank}S" for rank in "QJT98765432")]
    table = spider("\n".join(rows)).table
    assert first_gain(RULES, table, read_moves("2-1x1")) == (gain, 1, 0)


@pytest.mark.parametrize(
    ("played", "better", "wrong"),
    [
        ("deal", "1-2x1", Harm.EARLY_DEAL),
        ("deal", "5-4x1 deal", Harm.UNTIDY_DEAL),
        ("1-4x1", "1-2x1", Harm.FILLED_COLUMN),
        ("1-3x1", "1-2x1", Harm.WRONG_PLACE),
        ("9-2x1", "1-2x1", Harm.COVERED_CARD),
        ("9-3x1", "3-7x1", Harm.COVERED_CARD),
        ("5-6x1", "1-2x1", Harm.MIXED_SUITS),
        ("1-3x1", "5-6x1 1-3x1", None),
        ("9-3x1", "1-2x1", None),
    ],
)
def test_a_move_is_faulted_only_for_what_the_table_shows(played, better, wrong):
    assert harm(TABLE, *read_moves(played), read_moves(better)) is wrong
