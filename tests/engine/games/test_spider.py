import pytest

from engine.cards import Suit, write_cards
from engine.controls.taps import choices
from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.notation import read_moves, write_move
from engine.piles import DEAL, IllegalMove
from engine.rules import play_all
from tests.support.tables import moves, spider

STRICT, RELAXED = Spider(4), Spider(4, relaxed=True)
ROW = "2C 3C 4C 5C 6C 7C 8C 9C TC JC"


def king_to_two(suit):
    return [rank + suit for rank in "KQJT98765432"]


def taps(position):
    found = choices(STRICT, position.table).taps
    return {pile.label: write_move(tap.move) for pile, tap in found.items()}


def test_a_run_moves_only_as_far_as_its_suit_holds():
    position = spider("""
        ##  ##  ##
        9S  TC  9D
        8H
        7H
    """)
    assert moves(STRICT, position) == {"1-3x2", "3-2x1"}


def test_any_end_part_of_a_run_goes_into_an_empty_column():
    position = spider("""
        9H  ..
        8H
        7H
    """)
    assert {m for m in moves(STRICT, position) if m.startswith("1-")} == {"1-2x1", "1-2x2", "1-2x3"}


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("1-2x2", "descending run of one suit"),
        ("1-2x1", r"8♥ cannot go onto 10♣: it needs a card one rank higher \(any 9\)"),
        ("3-4x1", "A king goes only into an empty column"),
        ("2-4x1", "Nothing goes onto an ace"),
        ("1-2x3", "There are not 3 face-up cards in column 1"),
        ("1-1x1", "two different piles"),
        ("1-11x1", "There is no column 11"),
        ("1-a", "no free cells"),
        ("4-f", "no foundations"),
        ("draw", "use `deal`"),
        ("deal", "The stock is empty"),
    ],
)
def test_a_refusal_names_the_rule(move, rule):
    position = spider("""
        ##  TC  KD
        9S
        8H
    """)
    with pytest.raises(IllegalMove, match=rule):
        play_all(STRICT, position, read_moves(move))


def test_an_uncovered_card_turns_over_within_the_move():
    position = spider("""
        [2D]  9S
        [5C]
        8H
    """)
    column = play_all(STRICT, position, read_moves("1-2x1")).table.columns[0]
    assert (column.down, write_cards(column.up)) == (1, "5C")


def test_a_build_leaves_at_once_and_turns_over_what_it_covered():
    position = spider("\n".join(["[4D] AH", *king_to_two("H")]))
    table = play_all(STRICT, position, read_moves("2-1x1")).table
    assert table.builds == (Suit.HEARTS,)
    assert write_cards(table.columns[0].up) == "4D"
    assert STRICT.score(table) == 1300


def test_thirteen_cards_of_mixed_suits_are_no_build():
    position = spider("\n".join(["## AS", *king_to_two("H")]))
    assert play_all(STRICT, position, read_moves("2-1x1")).table.builds == ()


def test_one_deal_can_complete_two_builds():
    rows = zip(king_to_two("H"), king_to_two("S"), strict=True)
    position = spider("\n".join(map(" ".join, rows)), stock="AH AS" + ROW[5:])
    assert STRICT.play(position, DEAL).table.builds == (Suit.HEARTS, Suit.SPADES)


def test_a_refused_deal_names_the_empty_columns():
    with pytest.raises(IllegalMove, match="column 4 is empty"):
        STRICT.play(spider("## 2S 2S ..\n5S", stock=ROW), DEAL)
    with pytest.raises(IllegalMove, match="columns 2, 3 and 4 are empty"):
        STRICT.play(spider("## .. .. ..\n##\n##\n5S", stock=ROW), DEAL)


def test_the_relaxed_rule_deals_into_an_empty_column():
    table = RELAXED.play(spider("## 2S 2S ..\n5S", stock=ROW), DEAL).table
    assert write_cards(table.columns[3].up) == "5C"


def test_under_ten_cards_the_strict_rule_says_that_no_deal_can_follow():
    position = spider("5S 7S", stock=ROW, filler="")
    assert "no deal can follow" in str(STRICT.dead_end(position.table))
    with pytest.raises(IllegalMove, match="no deal can follow"):
        STRICT.play(position, DEAL)
    assert RELAXED.dead_end(position.table) is None


def test_a_table_is_not_stuck_while_splitting_a_run_allows_a_deal():
    assert STRICT.dead_end(spider("KS ..\nQS", stock=ROW).table) is None


def test_shuttling_a_card_to_and_fro_is_still_stuck():
    position = spider("""
        ##  ##
        9S  9D
        8H
    """)
    assert moves(STRICT, position) == {"1-2x1"}
    assert "Stuck" in str(STRICT.dead_end(position.table))


def test_a_sideways_move_that_frees_a_card_is_not_stuck():
    position = spider("""
        ##  ##  ##
        9S  KD  TC
        8H  9H
    """)
    assert STRICT.dead_end(position.table) is None


def test_a_tap_prefers_its_own_suit_then_another_then_an_empty_column():
    assert taps(spider("## .. 9S 9H\n8H"))["1"] == "1-4x1"
    assert taps(spider("## .. 9S\n8H"))["1"] == "1-3x1"
    assert taps(spider("## ..\n8H"))["1"] == "1-2x1"


def test_a_tap_takes_the_longest_run_that_has_a_place():
    assert taps(spider("## 8H 9S\n8H\n7H"))["1"] == "1-3x2"


def test_a_sideways_move_is_tapped_only_when_nothing_else_is_left():
    position = spider("## 9D\n9S\n8H")
    assert choices(STRICT, position.table).taps[read_moves("1-2x1")[0].source].sideways
    assert taps(spider("## 9D 9H\n9S\n8H"))["1"] == "1-3x1"


def test_a_tap_splits_a_run_to_build_though_a_column_is_empty():
    moves = """4-5 1-2 5-2x2 10-5 7-5 3-5 6-3 10-5 7-4 4-2x2 5-2x5 7-4 1-10 7-1 9-7 7-2x2 5-9
        3-1x2 9-3x2 6-2 6-10 8-3 9-8 2-10x2 10-2x5 2-3x6"""
    position = play_all(Spider(1), VARIANTS["spider-1"].deal(21), read_moves(moves))
    assert taps(position)["3"].startswith("3-1x")


def test_a_tap_passes_up_a_build_that_would_leave_too_few_cards_to_deal():
    rows = "\n".join(["## AH 2S", *king_to_two("H")])
    assert taps(spider(rows, stock=ROW, filler=""))["2"] == "2-3x1"
    assert taps(spider(rows, filler=""))["2"] == "2-1x1"
