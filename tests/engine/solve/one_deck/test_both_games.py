"""What the Klondike and FreeCell solvers both promise."""

import heapq
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from engine.cards import DECK
from engine.controls.autoplay import with_auto_moves
from engine.games.catalog import VARIANTS
from engine.games.freecell import FreeCell
from engine.notation import write_moves
from engine.piles import DRAW
from engine.position import Position, end_cards_up
from engine.rules import play_all, wins
from engine.solve.answer import Budget, Result
from engine.solve.solver import plan, search
from engine.table import Column, Table
from tests.support.tables import klondike

KEYS = ["klondike-1", "klondike-3", "freecell"]
AMPLE = Budget(2000)
HARD_LOSSES = {"klondike-1": 100110, "klondike-3": 100110, "freecell": 11982}

every_variant = pytest.mark.parametrize("key", KEYS)


def successors(rules, position):
    table = position.table
    moves = rules.moves(table) + ([DRAW] if table.stock or table.waste else [])
    return [rules.play(position, move) for move in moves]


def brute_force(rules, start, most):
    """Every legal move from every position, the tidiest first."""
    seen, order = set(), count()
    queue = [(0, 0, start)]
    while queue and len(seen) < most:
        for after in successors(rules, heapq.heappop(queue)[2]):
            table = after.table
            if rules.is_won(table):
                return Result.WON
            columns = frozenset(zip(table.columns, after.buried, strict=True))
            key = columns, frozenset(table.cells), table.waste, after.stock
            if key not in seen:
                seen.add(key)
                covered = sum(len(up) - rules.run_length(up) for _, up in table.columns)
                distance = 3 * table.face_down() + 2 * covered - sum(table.foundations)
                heapq.heappush(queue, (distance, -next(order), after))
    return Result.UNKNOWN if queue else Result.LOST


def endgame(rules, chance):
    """The last cards of a game, the lower ones tending to lie deeper."""
    is_freecell = isinstance(rules, FreeCell)
    # Eight columns and four cells run out of room only while most cards are still in play.
    lowest = chance.choice([0, 0, 0, 7]) if is_freecell else 8
    home = tuple(lowest + chance.randint(0, 3) for _ in range(4))
    cards = [card for card in DECK if card.rank > home[card.suit]]
    cards.sort(key=lambda card: card.rank + chance.uniform(0, 12 if is_freecell else 9))
    if is_freecell:
        columns = tuple(Column(0, tuple(cards[slot:-4:8])) for slot in range(8))
        return Position(Table(columns, cells=tuple(cards[-4:]), foundations=home), ((),) * 8)
    stock = tuple(cards.pop(chance.randrange(len(cards))) for _ in range(chance.randint(0, 5)))
    width = chance.randint(1, 3)
    position = end_cards_up([tuple(cards[slot::width]) for slot in range(width)], stock)
    columns = position.table.columns + (Column(0, ()),) * (7 - width)
    table = position.table._replace(columns=columns, foundations=home)
    return Position(table, position.buried + ((),) * (7 - width), stock)


def follow_hints(rules, position, auto_move):
    """Plays as the bot does, keeping a plan while it is followed. Gives the last table."""
    kept = ()
    for _ in range(1000):
        kept = kept or plan(rules, position.table)
        if not kept:
            return position.table
        turn = with_auto_moves(rules, position, kept[:1]) if auto_move else kept[:1]
        assert turn[: len(kept)] == kept[: len(turn)], "auto-move left the plan"
        position, kept = play_all(rules, position, turn), kept[len(turn) :]
    pytest.fail("The hints go round in circles.")


def wins_with_auto_move(rules, position, line):
    """Enters the moves one at a time. Auto-move must make just those that come next in the line."""
    entered = ()
    while True:
        turn = with_auto_moves(rules, position, entered)
        if line[: len(turn)] != turn:
            return False
        position, line = play_all(rules, position, turn), line[len(turn) :]
        if not (entered := line[:1]):
            return rules.is_won(position.table)


@every_variant
def test_a_solution_wins_with_auto_move_on_or_off(key):
    rules = VARIANTS[key].rules()
    deals = [VARIANTS[key].deal(number) for number in range(1, 21)]
    answers = [search(rules, position, Budget(25)) for position in deals]
    assert sum(answer.result is Result.WON for answer in answers) >= 12
    for position, (result, moves) in zip(deals, answers, strict=True):
        assert wins(rules, position, moves) == (result is Result.WON)
        assert wins_with_auto_move(rules, position, moves) == (result is Result.WON)


@pytest.mark.parametrize(
    ("key", "number"),
    [
        *(("klondike-1", number) for number in (844, 4163, 8651)),
        *(("klondike-3", number) for number in (2801, 3378, 5939, 7175)),
    ],
)
def test_a_deal_whose_first_line_needs_a_card_that_auto_move_takes_is_still_won(key, number):
    rules, position = VARIANTS[key].rules(), VARIANTS[key].deal(number)
    assert wins_with_auto_move(rules, position, search(rules, position, Budget(40)).moves)


def test_a_deal_whose_known_wins_need_auto_move_off_is_called_neither_won_nor_lost():
    variant = VARIANTS["klondike-3"]
    assert search(variant.rules(), variant.deal(2873), AMPLE) == (Result.UNKNOWN, ())


@pytest.mark.parametrize("key", ["klondike-1", "klondike-3"])
def test_a_card_that_auto_move_takes_is_brought_back_for_another_to_lie_on(key):
    rules = VARIANTS[key].rules()
    position = klondike(
        """
        [KD]  KH  KS
        [QS]  QC
        [JS]
        [QD]
        [QH]
        [KC]
        [9S]
        TS
        """,
        home="JC JD JH 8S",
    )
    moves = search(rules, position, AMPLE).moves
    assert write_moves(moves[:4]) in ("2-f fc-2 fd-2 1-2x1", "2-f fc-2 fh-2 1-2x1")
    assert wins_with_auto_move(rules, position, moves)


@every_variant
def test_the_verdict_on_an_endgame_is_that_of_brute_force(key):
    rules, chance, verdicts = VARIANTS[key].rules(), random.Random(key), Counter()
    for _ in range(80):
        position = endgame(rules, chance)
        verdict = brute_force(rules, position, most=400)
        verdicts[verdict] += 1
        if verdict is not Result.UNKNOWN:
            assert search(rules, position, AMPLE).result is verdict
    assert min(verdicts[Result.WON], verdicts[Result.LOST]) >= 4


@every_variant
def test_no_move_leads_from_a_lost_position_to_a_won_one(key):
    rules, chance, losses = VARIANTS[key].rules(), random.Random(key), 0
    for _ in range(60):
        position = endgame(rules, chance)
        for _ in range(8):
            onward = successors(rules, position)
            result, moves = search(rules, position, AMPLE)
            if result is Result.LOST:
                losses += 1
                assert {search(rules, after, AMPLE).result for after in onward} <= {Result.LOST}
            else:
                assert wins(rules, position, moves)
                assert wins_with_auto_move(rules, position, moves)
            position = chance.choice(onward or [position])
    assert losses >= 20


@every_variant
def test_a_search_that_runs_out_of_effort_says_unknown(key):
    position = VARIANTS[key].deal(HARD_LOSSES[key])
    assert search(VARIANTS[key].rules(), position, Budget(2)) == (Result.UNKNOWN, ())


@every_variant
def test_a_search_stops_when_its_time_is_up(key):
    looks = count(1)
    budget = Budget(600_000, expired=lambda: next(looks) > 3)
    position = VARIANTS[key].deal(HARD_LOSSES[key])
    assert search(VARIANTS[key].rules(), position, budget).result is Result.UNKNOWN
    assert next(looks) < 8


@every_variant
def test_searches_side_by_side_give_the_answers_that_they_give_alone(key):
    def answer(number):
        return search(VARIANTS[key].rules(), VARIANTS[key].deal(number), Budget(10))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, range(1, 17))) == list(map(answer, range(1, 17)))


@every_variant
@pytest.mark.parametrize("auto_move", [True, False])
def test_following_hints_ends_and_often_wins(key, auto_move):
    rules = VARIANTS[key].rules()
    ends = [follow_hints(rules, VARIANTS[key].deal(number), auto_move) for number in range(1, 11)]
    assert sum(map(rules.is_won, ends)) >= {"klondike-1": 5, "klondike-3": 2, "freecell": 10}[key]
