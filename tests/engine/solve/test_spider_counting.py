"""Counting places proves large Spider positions lost, and never one that can be won."""

import random
from collections import Counter
from itertools import accumulate

import pytest

from engine.cards import RANKS, Card, Suit
from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.position import Position, read_position
from engine.solve.answer import Budget
from engine.solve.solver import solve
from engine.solve.spider.moves import SPLITS
from engine.table import Column, Table
from tests.engine.solve.test_spider_search import attempts_on, brute_force, proves_lost

FOUR_SUITS = Spider(4)

# Just after the last deal of a game that Hint lost.
ROOMY_LOSS = read_position(
    "3S 8C 4S TD 8D|QD JS TS JS 6H 5S KC/7C 8C 7D JD|AC TS 9H 8S 7S 6S 5S KH 5H 4C 3D 2S AH KC/"
    "|4S 3C 2C AC 9D/9S 4C 8S TC|7C 6C 5C 2D/7H KS|3C 9C 7D 6D 5D JH/"
    "2D 6S 4H 2H|KH QC 3H 8D 7H 6H AH 4H/KS TH 2H|8H 3H 2C AS KD JD 6C TD/8H 7S 9D 5C|AS AD AD/"
    "|QH JC TH 9H 6D 5D 4D 3D KD QC JC TC 9C 9S/JH 5H 4D QH|QD 3S 2S QS QS;;;;;;"
)
LOSS_BEFORE_THE_DEAL = read_position(
    "JC 8S|AS TD/8C 4H 8C 4C QH|TC 9D 8D 7C AS 6D/JC TS|QC 9C 9D KS/"
    "KD 5C JD 3S 4C|3C 2S 9C 8D 7D 3S 2D AD 9S/8H 8H QS|TH 9H 7H 6H 6S/"
    "8S JH JD TD|TS QC KC QS JS 4S/JS 6D 7S 4D|2H KH QH AC 6C/"
    "KH 7H 3C|KD QD 7S 6S 5S 4D 3D 2D AD AC/4S JH 3D 3H|2S 6H 5C 7D 9S 2C/"
    "4H TH|KC 3H 2H AH 5D AH 9H;5H KS QD 7C 2C TC 6C 5D 5S 5H;;;;;"
)


def cramped_endgame(chance):
    """Two or three builds' cards, cut into short runs and shuffled, with little room to move."""
    runs = []
    for suit in chance.choices(list(Suit), k=chance.choice([3, 3, 4])):
        for rank in reversed(RANKS):
            if rank == RANKS[-1] or chance.random() < 0.7:
                runs.append(())
            runs[-1] += (Card(rank, suit),)
    runs.sort(key=lambda run: run[-1].rank % 2 + 1.9 * chance.random())
    piles = [sum(runs[slot::10], ()) for slot in range(10)]
    downs = [chance.randrange(len(pile) or 1) for pile in piles]
    columns = tuple(Column(down, pile[down:]) for down, pile in zip(downs, piles, strict=True))
    buried = tuple(pile[:down] for down, pile in zip(downs, piles, strict=True))
    return Position(Table(columns), buried)


def test_a_loss_with_too_many_positions_to_list_is_proved():
    assert brute_force(FOUR_SUITS, ROOMY_LOSS, most=1000)[0] is None
    assert proves_lost(FOUR_SUITS, ROOMY_LOSS, room=1000)


def test_a_count_that_runs_out_of_room_proves_nothing():
    assert not proves_lost(FOUR_SUITS, ROOMY_LOSS, room=2)


def test_counting_settles_every_way_of_making_the_last_deal():
    assert proves_lost(FOUR_SUITS, LOSS_BEFORE_THE_DEAL, room=5000)


def test_no_cramped_endgame_that_can_be_won_is_proved_lost():
    chance, verdicts = random.Random(3), Counter()
    for _ in range(600):
        attempts = attempts_on(FOUR_SUITS, cramped_endgame(chance))
        verdicts[attempts.beam(attempts.prices, 8, SPLITS, 0).won, attempts.proof(100).lost] += 1
    assert verdicts[True, True] == 0
    assert min(verdicts[True, False], verdicts[False, True]) > 100


@pytest.mark.parametrize("suits", [2, 4])
def test_no_position_along_a_known_win_is_proved_lost(suits):
    rules = Spider(suits)
    for number in range(1, 6):
        start = VARIANTS[f"spider-{suits}"].deal(number)
        moves = solve(rules, start, Budget(1000)).moves
        assert moves
        for position in accumulate(moves[:-1], rules.play, initial=start):
            assert len(position.stock) > 10 or not proves_lost(rules, position, room=200)
