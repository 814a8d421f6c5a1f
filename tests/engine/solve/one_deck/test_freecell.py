import statistics

import pytest

from engine.games.catalog import VARIANTS
from engine.games.freecell import FreeCell
from engine.notation import write_moves
from engine.rules import play_all, wins
from engine.solve.answer import Budget, Result
from engine.solve.one_deck.freecell import plan, search
from tests.support.tables import freecell

RULES = FreeCell()
deal = VARIANTS["freecell"].deal


@pytest.mark.parametrize("number", [11982, 146692, 781948])
def test_a_deal_known_to_have_no_solution_is_proved_lost(number):
    assert search(RULES, deal(number), Budget(1000)) == (Result.LOST, ())


def test_solutions_are_short():
    lengths = [len(search(RULES, deal(number), Budget(50)).moves) for number in range(1, 31)]
    assert min(lengths) > 52
    assert statistics.mean(lengths) < 93


def test_a_hint_is_a_whole_solution():
    assert wins(RULES, deal(617), plan(RULES, deal(617).table))


def test_a_lost_game_has_no_hints_beyond_its_safe_moves():
    position = play_all(RULES, deal(11982), plan(RULES, deal(11982).table))
    assert plan(RULES, position.table) == ()


def test_safe_moves_come_in_the_order_of_auto_move():
    position = freecell("KS  KH\nQS  ..", cells="KC KD", home="QC QD QH JS")
    assert write_moves(plan(RULES, position.table)) == "1-f 1-f 2-f a-f b-f"
