import pytest

from engine.controls.taps import choices
from engine.games.freecell import FreeCell
from engine.notation import read_chain, read_moves, resolve, write_move
from engine.piles import IllegalMove, column
from engine.rules import play_all, wins
from tests.support.tables import freecell

RULES = FreeCell()
FIVE_IN_A_RUN = """
    KC  TH  KS  KH  KD  QC  {}  {}
    9S
    8H
    7S
    6H
    5S
"""


def test_a_refusal_gives_the_limit():
    position = freecell(FIVE_IN_A_RUN.format("QS", "QH"), cells="2C")
    with pytest.raises(IllegalMove, match="That is 5 cards, and the limit now is 4"):
        play_all(RULES, position, read_moves("1-2x5"))


def test_each_empty_column_doubles_the_limit():
    position = freecell(FIVE_IN_A_RUN.format("QS", ".."), cells="2C 2D")
    assert len(play_all(RULES, position, read_moves("1-2x5")).table.columns[1].up) == 6


@pytest.mark.parametrize(("seventh", "limit"), [("QS", 2), ("..", 4)])
def test_an_empty_destination_does_not_count_among_the_empty_columns(seventh, limit):
    position = freecell(FIVE_IN_A_RUN.format(seventh, ".."), cells="2C 2D 2H")
    assert resolve(RULES, position.table, read_chain("1-8")[0]).size == limit
    with pytest.raises(IllegalMove, match=f"the limit now is {limit}"):
        play_all(RULES, position, read_moves(f"1-8x{limit + 1}"))


@pytest.mark.parametrize(
    ("move", "rule"),
    [("fh-1", "stays on its foundation"), ("1-a", "cell A is taken"), ("draw", "no stock")],
)
def test_a_refusal_names_the_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        play_all(RULES, freecell("3S", cells="9D", home="2H"), read_moves(move))


@pytest.mark.parametrize(
    ("others", "home", "best"),
    [
        ("6S ..", "4H 4S 4C", "1-f"),
        ("6S ..", "4H", "1-2x1"),
        ("9S ..", "4H", "1-f"),
        ("9S ..", "", "1-3x1"),
        ("9S 9C 9D 9H QS QC QD", "", "1-a"),
    ],
)
def test_a_tap_follows_the_order_of_places(others, home, best):
    position = freecell(f"KS {others}\n5H", home=home)
    assert write_move(choices(RULES, position.table).taps[column(0)].move) == best


def test_full_cells_and_no_move_is_stuck():
    position = freecell("AS AC AH AD 2S 2C 2H 2D\n9S 9C 9H 9D 5S 5C 5H 5D", cells="KS KC KH KD")
    assert "Stuck" in str(RULES.dead_end(position.table))


def test_one_free_cell_over_an_ace_is_not_stuck():
    position = freecell("AS AC AH AD 2S 2C 2H 2D\n9S 9C 9H 9D 5S 5C 5H 5D", cells="KS KC KH")
    assert RULES.dead_end(position.table) is None


def test_a_free_cell_that_leads_nowhere_is_stuck():
    rows = "AS AC AH AD 2S 2C 2H 2D\nJS JC JH JD 7S 7C 7H 7D\n9S 9C 9H 9D 5S 5C 5H 5D"
    assert "Stuck" in str(RULES.dead_end(freecell(rows, cells="KS KC KH").table))


def test_finish_needs_every_column_in_descending_order():
    position = freecell("KS KH\nQS QH", cells="KD", home="JS JH QD KC")
    assert RULES.may_finish(position.table)
    assert wins(RULES, position, RULES.play_out(position.table))
    assert not RULES.may_finish(freecell("QS\nKS").table)
