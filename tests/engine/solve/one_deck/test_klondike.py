import random
from collections import Counter

import pytest

from engine.games.catalog import VARIANTS
from engine.games.klondike import Klondike
from engine.notation import write_moves
from engine.piles import DRAW, Area
from engine.position import Position
from engine.rules import play_all, wins
from engine.solve.answer import Budget, Result
from engine.solve.one_deck.attempts import try_in_turn
from engine.solve.one_deck.klondike import plan, search
from engine.solve.one_deck.klondike.best_first import attempt, problem
from engine.solve.one_deck.klondike.choices import Thoroughness
from engine.solve.one_deck.klondike.pricing import QUICK, prices
from engine.solve.one_deck.klondike.state import read_table
from tests.support.tables import klondike

AMPLE = Budget(2000)

either_draw = pytest.mark.parametrize("rules", [Klondike(1), Klondike(3)], ids=["one", "three"])


def with_hidden_cards_shuffled(position, chance):
    table, buried, stock = position
    unseen_stock = () if table.seen_stock else stock
    hidden = [card for cards in (*buried, unseen_stock) for card in cards]
    chance.shuffle(hidden)
    buried = tuple(tuple(hidden.pop() for _ in cards) for cards in buried)
    return Position(table, buried, table.seen_stock or tuple(hidden))


def unseen(table):
    return table.face_down() + table.stock - len(table.seen_stock)


@either_draw
def test_a_win_that_needs_a_card_back_from_a_foundation_is_found(rules):
    position = klondike(
        """
        [KD]  KS  KC
        [KH]
        [QS]
        [QD]
        [TS]
        JS
        """,
        home="QC JD QH 9S",
    )
    result, moves = search(rules, position, AMPLE)
    assert result is Result.WON
    assert wins(rules, position, moves)
    assert any(move.source.area is Area.FOUNDATION for move in moves)
    assert write_moves(plan(rules, position.table)) in ("fh-2 1-2x1", "fh-3 1-3x1")


@either_draw
def test_a_card_over_its_own_suit_and_both_its_places_loses(rules):
    position = klondike(
        """
        [KD]  KS  KC
        [KH]
        [QS]
        [QD]
        [QH]
        [TS]
        JS
        """,
        home="QC JD JH 9S",
    )
    assert search(rules, position, AMPLE) == (Result.LOST, ())


@either_draw
def test_the_search_that_proves_losses_finds_none_along_a_solution(rules):
    # Quicker searches win these positions first, and would hide a fault in this one.
    style, results = Thoroughness(thorough=True, patient=rules.draw == 1), Counter()
    for number in range(1, 21):
        position = VARIANTS["klondike-1"].deal(number)
        for move in search(rules, position, Budget(5)).moves[:60]:
            deal, root = read_table(rules, position)
            proof = attempt(deal, style, prices(QUICK[rules.draw], position), None)
            results[try_in_turn(problem(root), [proof], Budget(1)).result] += 1
            position = rules.play(position, move)
    assert results[Result.WON] > 500
    assert not results[Result.LOST]


def test_a_card_that_draw_three_never_reaches_loses_where_draw_one_wins():
    position = klondike(
        """
        [KH]
        [KD]
        [QH]
        [QD]
        [KS]
        QS
        """,
        stock="9S JS TS",
        home="KC JD JH 8S",
    )
    assert search(Klondike(1), position, AMPLE).result is Result.WON
    assert search(Klondike(3), position, AMPLE).result is Result.LOST


@either_draw
def test_a_plan_is_the_same_whatever_is_hidden_and_stops_at_the_first_new_card(rules):
    chance = random.Random(0)
    for number in range(1, 4):
        position = VARIANTS["klondike-1"].deal(number)
        while unseen(position.table) and (moves := plan(rules, position.table)):
            other = with_hidden_cards_shuffled(position, chance)
            assert plan(rules, other.table) == moves
            before_last = play_all(rules, position, moves[:-1]).table
            assert play_all(rules, other, moves[:-1]).table == before_last
            assert unseen(before_last) == unseen(position.table)
            position = play_all(rules, position, moves)


@either_draw
def test_a_stock_is_drawn_while_it_is_unseen_and_left_alone_once_it_is_dead(rules):
    columns = """
        ##  ##
        5S  9H
    """
    assert plan(rules, klondike(columns, stock="2C 7D JH QD").table) == (DRAW,)
    assert plan(rules, klondike(columns, stock="2C 7D JH QD", seen=True).table) == ()
    assert plan(rules, klondike(columns, waste="2C 7D JH QD").table) == ()


def test_a_hint_draws_to_a_card_that_it_has_seen():
    position = klondike("##  ##\n5S  7S", stock="2C 6D JH", seen=True)
    assert write_moves(plan(Klondike(1), position.table)) == "draw draw w-2 1-2x1"


def test_a_hint_uncovers_the_deeper_pile():
    position = klondike(
        """
        ##  ##  6H
        5S  ##
        ..  ##
        ..  5C
        """
    )
    assert write_moves(plan(Klondike(1), position.table)) == "2-3x1"
