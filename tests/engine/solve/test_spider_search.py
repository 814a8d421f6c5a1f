"""The Spider solver: its wins replay, its losses are proved, and it keeps to its budget."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from heapq import heappop, heappush

import numpy as np
import pytest

from engine.cards import RANKS, Card, Suit
from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.piles import DEAL
from engine.position import end_cards_up
from engine.rules import play_all, wins
from engine.solve.answer import Answer, Budget, Result
from engine.solve.spider import search
from engine.solve.spider.attempts import Attempts
from engine.solve.spider.moves import pack
from engine.solve.spider.translate import every_card
from engine.solve.spider.tuned import SOLVER
from engine.solve.spider.weights import price_list
from tests.support.tables import spider

FOUR_SUITS = Spider(4)
deal = VARIANTS["spider-4"].deal
UNSOLVED = deal(14934)
PRICES = price_list(SOLVER)


def brute_force(rules, start, most):
    """Whether a win can be reached, by the engine's rules alone, and the positions seen.

    The verdict is None if there are more than `most` of them.
    """

    def key(position):
        piles = list(zip(position.buried, position.table.columns, strict=True))
        return position.stock, tuple(piles if position.stock else sorted(piles))

    def disorder(position):
        return sum(2 * pile.height - rules.run_length(pile.up) for pile in position.table.columns)

    seen, waiting = {key(start)}, [(0, start)]
    while waiting and len(seen) <= most:
        _, position = heappop(waiting)
        table = position.table
        if rules.is_won(table):
            return True, len(seen)
        can_deal = table.stock and (rules.relaxed or not table.empty_columns())
        for move in rules.moves(table) + [DEAL] * bool(can_deal):
            after = rules.play(position, move)
            if key(after) not in seen:
                seen.add(key(after))
                heappush(waiting, (disorder(after), after))
    return None if waiting else False, len(seen)


def attempts_on(rules, position):
    return Attempts(every_card(rules, position), Budget(100), PRICES)


def proves_lost(rules, position, room):
    return attempts_on(rules, position).proof(room).lost


def endgame(chance):
    """A few builds' cards, with mostly odd ranks showing so that there are few moves."""
    suits = chance.choices(list(Suit), k=chance.choice([2, 2, 3, 4]))
    cards = [Card(rank, suit) for suit in suits for rank in RANKS]
    cards.sort(key=lambda card: card.rank % 2 + 2.2 * chance.random())
    piles = [tuple(cards[slot::10]) for slot in range(10)]
    return end_cards_up(piles, stock=())


@pytest.mark.parametrize("relaxed", [False, True])
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_fresh_deals_are_won_by_the_rules(suits, relaxed):
    rules = Spider(suits, relaxed)
    for number in range(1, 11):
        position = VARIANTS[f"spider-{suits}"].deal(number)
        answer = search(rules, position, Budget(1000))
        assert answer.result is Result.WON
        assert wins(rules, position, answer.moves)


def test_a_win_is_found_again_from_along_a_solution():
    moves = search(FOUR_SUITS, deal(3), Budget(1000)).moves
    for played in range(5, len(moves), 15):
        position = play_all(FOUR_SUITS, deal(3), moves[:played])
        assert wins(FOUR_SUITS, position, search(FOUR_SUITS, position, Budget(1000)).moves)


def test_a_deal_that_defeats_the_quick_passes_falls_to_a_siege():
    position = deal(13866)
    assert wins(FOUR_SUITS, position, search(FOUR_SUITS, position, Budget(20_000)).moves)


def test_lost_agrees_with_brute_force_on_small_endgames():
    chance, verdicts = random.Random(1), Counter()
    for _ in range(60):
        position = endgame(chance)
        winnable, _ = brute_force(FOUR_SUITS, position, most=600)
        if winnable is not None:
            result = search(FOUR_SUITS, position, Budget(200)).result
            assert result is (Result.WON if winnable else Result.LOST)
            verdicts[result] += 1
    assert min(verdicts[Result.WON], verdicts[Result.LOST]) >= 10


def test_lost_agrees_with_brute_force_after_dealing_the_whole_stock_at_once():
    sizes = []
    for number in range(1, 16):
        position = play_all(FOUR_SUITS, deal(number), [DEAL] * 5)
        winnable, positions = brute_force(FOUR_SUITS, position, most=300)
        if winnable is False:
            assert search(FOUR_SUITS, position, Budget(50)) == Answer(Result.LOST)
            sizes.append(positions)
    assert len(sizes) >= 5
    assert max(sizes) > 100


@pytest.mark.parametrize("relaxed", [False, True])
def test_a_proof_with_stock_left_needs_room_for_every_position_there_is(relaxed):
    rules = Spider(4, relaxed)
    position = spider(
        """
        [9D] ..  ##
        5S   ..  QH
        4S
        """,
        stock="AH AH AH AD AD AD AS AS AS AS",
    )
    winnable, positions = brute_force(rules, position, most=5000)
    assert winnable is False
    assert proves_lost(rules, position, room=positions)
    assert not proves_lost(rules, position, room=positions - 2)


def test_too_few_cards_to_deal_lose_only_under_the_strict_rule():
    position = spider("KS\nQS\nJS", stock="TS 9S 8S 7S 6S 5S 4S 3S 2S AS", builds=7, filler="")
    assert search(Spider(1), position, Budget(3)) == Answer(Result.LOST)
    relaxed = Spider(1, relaxed=True)
    assert wins(relaxed, position, search(relaxed, position, Budget(10)).moves)


def test_a_search_that_is_cut_off_says_unknown():
    assert search(FOUR_SUITS, UNSOLVED, Budget(2)) == Answer(Result.UNKNOWN)
    assert search(FOUR_SUITS, UNSOLVED, Budget(100)) == Answer(Result.UNKNOWN)


@pytest.mark.parametrize("polls", [0, 1, 2, 5, 40])
def test_a_search_stops_when_its_time_is_up(polls):
    clock = iter(range(polls + 3))
    budget = Budget(600_000, expired=lambda: next(clock) >= polls)
    assert search(FOUR_SUITS, UNSOLVED, budget) == Answer(Result.UNKNOWN)


def test_answers_repeat_even_from_several_threads_at_once():
    def solve(number):
        return search(FOUR_SUITS, deal(number), Budget(100))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(solve, range(1, 13))) == list(map(solve, range(1, 13)))


def test_shortening_makes_one_move_of_a_detour():
    position = spider("""
        ##  ##  ##  ##  ##
        5S  6H  6S  9D  TD
    """)
    attempts = attempts_on(FOUR_SUITS, position)
    line = np.array([pack(0, 1, 1), pack(3, 4, 1), pack(1, 2, 1)], np.int16)
    assert attempts.shortened(line).tolist() == [pack(0, 2, 1), pack(3, 4, 1)]
