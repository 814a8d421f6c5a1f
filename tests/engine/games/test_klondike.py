import pytest

from engine.cards import write_cards
from engine.controls.autoplay import next_playable, with_auto_moves
from engine.controls.taps import choices
from engine.games.klondike import Klondike
from engine.notation import read_moves, write_move, write_moves
from engine.piles import DRAW, IllegalMove, column
from engine.rules import play_all, wins
from tests.support.tables import klondike, moves

ONE, THREE = Klondike(1), Klondike(3)


def auto(rules, position, move):
    return write_moves(with_auto_moves(rules, position, read_moves(move)))


def test_columns_build_down_in_alternating_colours_and_only_kings_fill_gaps():
    position = klondike("""
        ##  ##  ##  ##  ##  ##  ..
        9S  TH  TC  9C  KD  4D
        8H
    """)
    assert moves(ONE, position) == {"1-2x2", "1-4x1", "4-2x1", "5-7x1"}


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("1-2x1", "so it needs a black 9"),
        ("1-3x1", "Only a king"),
        ("1-f", "it needs A♥, not 8♥"),
        ("w-1", "There is no card in the waste"),
        ("1-w", "No card can be moved to the waste"),
        ("draw", "both empty"),
        ("deal", "use `draw`"),
    ],
)
def test_a_refusal_names_the_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        play_all(ONE, klondike("8H 9D"), read_moves(move))


def test_draw_three_plays_the_third_card_and_turns_the_waste_over_in_order():
    position = klondike("KS", stock="2C 3C 4C 5C")
    wastes = []
    for _ in range(4):
        position = THREE.play(position, DRAW)
        wastes.append(write_cards(position.table.waste))
    assert wastes == ["2C 3C 4C", "2C 3C 4C 5C", "", "2C 3C 4C"]


def test_the_table_knows_the_stock_only_after_a_whole_pass():
    position = klondike("KS", stock="2C 3C")
    assert play_all(ONE, position, [DRAW]).table.seen_stock == ()
    assert write_cards(play_all(ONE, position, [DRAW] * 4).table.seen_stock) == "3C"


def test_a_red_five_is_not_sent_home_while_a_black_four_is_out():
    position = klondike("5H 6S 9D TC", home="4H 4S 3C")
    assert auto(ONE, position, "3-4x1") == "3-4x1"
    offered = choices(ONE, position.table)
    assert write_move(offered.taps[column(0)].move) == "1-2x1"
    assert "1-f" in map(write_move, offered.others)


def test_a_red_five_goes_home_once_both_black_fours_are_there():
    assert auto(ONE, klondike("5H 7S 9D TC", home="4H 4S 4C"), "3-4x1") == "3-4x1 1-f"


def test_a_card_taken_off_a_foundation_does_not_bounce_back():
    assert auto(ONE, klondike("3S", home="2H"), "fh-1") == "fh-1"


def test_nothing_auto_moves_from_a_draw_three_waste():
    position = klondike("KS", stock="5C 6C AH")
    assert auto(THREE, position, "draw") == "draw"
    assert auto(ONE, klondike("KS", stock="AH"), "draw") == "draw w-f"


def test_next_playable_stops_at_the_first_card_with_a_move():
    assert next_playable(ONE, klondike("KS", stock="5C 6C QH 7C")) == ((DRAW,) * 3, True)


def test_next_playable_goes_round_the_stock_for_a_card_already_passed():
    position = klondike("KS", stock="5C", waste="QH 7C")
    assert next_playable(ONE, position) == ((DRAW,) * 3, True)


def test_a_dead_stock_is_drawn_through_once_and_then_left_alone():
    assert next_playable(ONE, klondike("KS", stock="5C 6C")) == ((DRAW,) * 2, False)
    assert next_playable(ONE, klondike("KS", stock="5C 6C", seen=True)) == ((), False)


def test_a_table_is_stuck_only_once_the_stock_is_known_to_be_dead():
    columns = "## ## ## ## ## ## ##\n9S 9C 9H 9D 5S 5H 5D"
    assert ONE.dead_end(klondike(columns, stock="JC QC").table) is None
    assert "Stuck" in str(ONE.dead_end(klondike(columns, stock="JC QC", seen=True).table))


def test_draw_three_is_stuck_when_the_ace_is_never_on_top():
    position = klondike("## ## ## ## ## ## ##\n9S 9C 9H 9D 5S 5H 2C", "AC JC QC", seen=True)
    assert "Stuck" in str(THREE.dead_end(position.table))
    assert ONE.dead_end(position.table) is None


def test_a_card_brought_down_from_a_foundation_can_unstick_a_table():
    position = klondike("## ## ## ## ## ## ##\n9S 9C 9H 9D JS 5S 3C", home="4H")
    assert ONE.dead_end(position.table) is None


def test_finish_plays_out_a_table_with_nothing_hidden():
    position = klondike("KS KH KD KC\nQH QS", home="JS JH QD QC")
    assert ONE.may_finish(position.table)
    assert wins(ONE, position, ONE.play_out(position.table))
    assert ONE.may_finish(klondike("KS", waste="QS").table)
    assert not ONE.may_finish(klondike("##\nKS").table)


def test_a_move_between_two_cards_that_can_both_go_home_gains_nothing():
    def is_grey(home):
        position = klondike("## ##\n5S 5C\n4D", home=home)
        return choices(ONE, position.table).taps[column(0)].sideways

    assert not is_grey("4S")
    assert is_grey("4S 4C")
