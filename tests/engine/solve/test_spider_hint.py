"""Spider's hint: fair, legal, and never going round in circles."""

import random
from itertools import islice

import pytest

from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.notation import write_moves
from engine.piles import DEAL
from engine.rules import play_all, wins
from engine.solve.spider import plan
from engine.solve.spider.hint.forecast import chance_after, forecast
from tests.support.tables import spider

STOCK = "2C 2D 4C 4D 6C 6D 8C 8D TC TD"


def follow(rules, position):
    """Each position at which a plan is asked for, with the plan."""
    while moves := plan(rules, position.table):
        yield position, moves
        position = play_all(rules, position, moves)


def reshuffled(position, chance):
    hidden = [*position.stock, *(card for pile in position.buried for card in pile)]
    chance.shuffle(hidden)
    cards = iter(hidden)
    buried = tuple(tuple(islice(cards, len(pile))) for pile in position.buried)
    return position._replace(buried=buried, stock=tuple(cards))


def test_the_hint_is_the_same_whatever_lies_face_down():
    rules, chance = Spider(4), random.Random(1)
    for position, moves in follow(rules, VARIANTS["spider-4"].deal(1)):
        other = reshuffled(position, chance)
        assert plan(rules, other.table) == moves
        # The plan stops before any hidden card can matter, so it plays out the same way.
        here, there = (play_all(rules, each, moves[:-1]) for each in (position, other))
        assert here.table == there.table


@pytest.mark.parametrize("relaxed", [False, True])
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_following_hints_ends_and_each_plan_stops_at_its_first_new_card(suits, relaxed):
    rules = Spider(suits, relaxed)
    for number in range(1, 3):
        plans = list(islice(follow(rules, VARIANTS[f"spider-{suits}"].deal(number)), 100))
        assert len(plans) < 100
        for position, moves in plans:
            before, after = (play_all(rules, position, line) for line in (moves[:-1], moves))
            assert (before.buried, before.stock) == (position.buried, position.stock)
            if position.stock:
                assert (after.buried, after.stock) != (position.buried, position.stock)
        assert not after.stock or rules.dead_end(after.table)


def test_following_hints_wins_most_one_suit_games():
    rules, won = Spider(1), 0
    for number in range(1, 11):
        *_, (position, moves) = follow(rules, VARIANTS["spider-1"].deal(number))
        won += wins(rules, position, moves)
    assert won >= 8


def test_a_plan_has_the_same_chance_when_it_is_rated_as_a_players_line():
    rules = Spider(2)
    for position, moves in islice(follow(rules, VARIANTS["spider-2"].deal(3)), 15):
        chance = forecast(rules, position.table).chance
        last = play_all(rules, position, moves[:-1]).table
        assert chance_after(rules, last, moves[-1]) == pytest.approx(chance, abs=0.01)


def test_the_first_chance_falls_with_the_number_of_suits():
    tables = {suits: VARIANTS[f"spider-{suits}"].deal(1).table for suits in (1, 2, 4)}
    one, two, four = (forecast(Spider(suits), table).chance for suits, table in tables.items())
    assert 1 > one > two > 0.7 > four > 0.2


def test_with_tidy_runs_an_empty_column_and_stock_the_hint_fills_the_gap():
    position = spider(
        """
        9S  ..  5H
        8S  ..  4H
        7S
        """,
        stock=STOCK,
    )
    fill, last = plan(Spider(4), position.table)
    assert (fill.target.slot, last) == (1, DEAL)


def test_the_relaxed_rule_lets_the_hint_deal_onto_empty_columns():
    table = spider("9S  ..  5H", stock=STOCK, filler="").table
    assert plan(Spider(4, relaxed=True), table) == (DEAL,)
    assert plan(Spider(4), table) == ()


def test_the_hint_puts_off_a_build_that_would_leave_too_few_cards_to_deal():
    run = "\n".join(f"{rank}S" for rank in "QJT98765432")
    position = spider(f"KS  AS  KH  KH  KD  KD  KC  KC  9H  9D\n{run}", stock=STOCK)
    moves = plan(Spider(4), position.table)
    assert moves[-1] == DEAL
    assert play_all(Spider(4), position, moves[:-1]).table.builds == ()


def test_the_hint_looks_several_moves_ahead_to_turn_a_card():
    table = spider("""
        ##  KH  KD
        9S  5H  TD
        4D
    """).table
    assert write_moves(plan(Spider(4), table)) == "1-2x1 1-3x1"


def test_there_is_no_hint_when_a_card_could_only_go_to_and_fro():
    table = spider("""
        ##  ##
        6S  6H
        5S
    """).table
    assert plan(Spider(4), table) == ()
