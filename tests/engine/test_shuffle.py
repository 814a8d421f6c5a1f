import pytest

from engine.cards import write_cards
from engine.games.catalog import VARIANTS
from engine.shuffle import UnknownDeal


# As dealt by PySolFC 3.6.1 and Freecell Solver 5.0, in our column order.
@pytest.mark.parametrize(
    ("key", "number", "first", "last", "stock"),
    [
        ("spider-1", 1, "3S AS KS 7S 3S 8S", "8S QS 9S 8S 7S", "QS QS 4S"),
        ("spider-1", 32000, "7S 7S 6S TS 2S 5S", "8S JS JS 9S TS", "6S TS 9S"),
        ("spider-2", 1, "3H AS KH 7H 3S 8H", "8H QS 9H 8S 7S", "QH QH 4S"),
        ("spider-2", 32000, "7H 7S 6S TH 2H 5S", "8S JH JH 9S TS", "6S TS 9S"),
        ("spider-4", 1, "3D AS KD 7D 3S 8H", "8D QC 9H 8C 7C", "QH QH 4S"),
        ("spider-4", 32000, "7D 7C 6S TD 2D 5S", "8C JD JH 9S TS", "6C TC 9C"),
        ("klondike-1", 1, "QH", "JD 7C 5S 3H 9D JS AS", "4H AC 4D"),
        ("klondike-1", 32000, "9C", "QD 2D 9D 6D 5S 5H AC", "3C 9S TD"),
        ("klondike-3", 1, "QH", "JD 7C 5S 3H 9D JS AS", "4H AC 4D"),
        ("klondike-3", 32000, "9C", "QD 2D 9D 6D 5S 5H AC", "3C 9S TD"),
        ("freecell", 1, "JD KD 2S 4C 3S 6D 6S", "5H 3H 3C 7S 7D TC", ""),
        ("freecell", 32000, "QD 3S 8C JH 3D 6H TC", "TH 6D 7H QH 8S 4S", ""),
        ("freecell", 999999, "AH KD 9D 3H 6S 7C QH", "TS 4D JS TH TC 4H", ""),
    ],
)
def test_a_number_is_one_layout_for_ever(key, number, first, last, stock):
    position = VARIANTS[key].deal(number)
    piles = zip(position.buried, position.table.columns, strict=True)
    columns = [write_cards(down + column.up) for down, column in piles]
    assert (columns[0], columns[-1], write_cards(position.stock[:3])) == (first, last, stock)


@pytest.mark.parametrize("number", [0, -1, 1_000_000])
def test_other_numbers_are_refused(number):
    with pytest.raises(UnknownDeal, match="from 1 to 999999"):
        VARIANTS["freecell"].deal(number)
