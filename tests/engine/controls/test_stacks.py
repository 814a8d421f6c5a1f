import pytest

from engine.controls.stacks import carry
from engine.controls.taps import choices
from engine.notation import read_moves, write_move, write_moves
from engine.piles import column
from engine.rules import play_all
from tests.support.stacked import RULES, hiding, stacked
from tests.support.tables import spider

FOUR_SUITS = "## TS {}\n9S\n8H\n7C\n6D"


def offered(position):
    return set(map(write_move, RULES.stack_moves(position.table)))


def carried(position, move):
    return write_moves(carry(position.table, *read_moves(move)))


def test_four_suits_go_through_two_empty_columns_in_nine_moves():
    assert len(carried(spider(FOUR_SUITS.format(".. ..")), "1-2x4").split()) == 9
    assert "1-2x4" not in offered(spider(FOUR_SUITS.format("..")))


def test_a_card_one_rank_higher_serves_as_well_as_an_empty_column():
    position = spider("## TS 9D\n9S\n8H")
    assert carried(position, "1-2x2") == "1-3x1 1-2x1 3-2x1"
    assert offered(spider("## TS\n9S\n8H")) == set()


def test_the_column_that_a_stack_leaves_empty_helps_to_move_it():
    assert "1-2x3" in offered(spider("9S .. ..\n8H\n7C"))
    assert "1-2x3" not in offered(spider("## .. ..\n9S\n8H\n7C"))


def test_cards_are_not_parked_where_they_would_complete_a_build():
    rows = ["## 3D KH", "2S .. QH", "AH .. JH", *(f".. .. {rank}H" for rank in "T98765432")]
    assert offered(spider("\n".join(rows))) == set()


def test_a_tap_carries_a_stack_only_where_compound_moves_are_allowed():
    table = spider("## TS 9D\n9S\n8H").table
    assert write_move(choices(RULES, table, compound=True).taps[column(0)].move) == "1-2x2"
    assert write_move(choices(RULES, table).taps[column(0)].move) == "1-3x1"


@pytest.mark.parametrize("first", range(0, 300, 100))
def test_every_stack_move_is_legal_single_moves_whatever_the_hidden_cards(first):
    tried = 0
    for seed in range(first, first + 100):
        table = stacked(seed).table
        for move in RULES.stack_moves(table)[seed % 5 :: 5]:
            moves, tried = carry(table, move), tried + 1
            for position in (hiding(table, 1), hiding(table, 2)):
                as_one = position.turn_over(RULES.foresee(table, move))
                assert play_all(RULES, position, moves) == as_one
    assert tried > 200


def test_a_tap_passes_up_no_build():
    builds = 0
    for seed in range(1500):
        table = stacked(seed).table
        for move in RULES.moves(table):
            if RULES.foresee(table, move).builds:
                tap, builds = choices(RULES, table, compound=True).taps[move.source], builds + 1
                assert RULES.foresee(table, tap.move).builds
    assert builds
