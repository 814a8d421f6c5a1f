from itertools import pairwise

import pytest

from engine.controls.tidy import can_tidy, tidy
from engine.notation import write_moves
from engine.piles import Move
from engine.rules import play_all
from tests.support.stacked import RULES, hiding, stacked
from tests.support.tables import spider

KING_TO_TWO = [f"{rank}H" for rank in "KQJT98765432"]


def tidied(text, **fields):
    return write_moves(tidy(RULES, spider(text, **fields).table))


def links(table):
    pairs = (pair for _, up in table.columns for pair in pairwise(up))
    return sum(a.suit == b.suit and a.rank == b.rank + 1 for a, b in pairs) + 12 * len(table.builds)


def test_a_card_leaves_another_suit_for_its_own():
    assert tidied("## ##\n9S 9H\n8H") == "1-2x1"


def test_two_cards_change_places_through_an_empty_column():
    assert tidied("## ## ..\n9S 9H\n8H 8S") == "2-3x1 1-2x1 3-1x1"
    assert tidied("## ##\n9S 9H\n8H 8S") == ""


def test_a_join_may_empty_a_column():
    assert tidied("8H ##\n.. 9H") == "1-2x1"


@pytest.mark.parametrize("under", ["##", "3S"])
def test_a_join_that_could_not_be_taken_back_is_left_to_the_player(under):
    assert tidied(f"{under} 9H\n8H") == ""


def test_a_build_is_made_unless_it_turns_a_card_or_leaves_too_few_to_deal():
    rows = ["2S KH", "AH QH", *(f".. {card}" for card in KING_TO_TWO[2:])]
    assert tidied("\n".join(["## 5D", *rows])) == "1-2x1"
    assert tidied("\n".join(["## ##", *rows])) == ""
    assert tidied("\n".join(["## 5D", *rows]), stock="2C " * 10, filler="") == ""


def test_tidy_is_legal_single_moves_that_turn_nothing_and_can_be_played_backwards():
    tidied_tables = 0
    for seed in range(150):
        table = stacked(seed).table
        moves = tidy(RULES, table)
        assert bool(moves) == can_tidy(RULES, table)
        position = hiding(table, 1)
        after = play_all(RULES, position, moves)
        assert after.table == play_all(RULES, hiding(table, 2), moves).table
        assert after.buried == position.buried
        assert not can_tidy(RULES, after.table)
        if moves and not after.table.builds:
            tidied_tables += 1
            assert links(after.table) > links(table)
            backwards = [Move(target, source, size) for source, target, size in reversed(moves)]
            assert play_all(RULES, after, backwards) == position
    assert tidied_tables > 50
