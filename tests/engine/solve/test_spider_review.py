"""Spider's review by win chance: it blames play and never luck, and sees only what was shown."""

import random
from functools import cache
from itertools import accumulate
from statistics import median

import pytest

from engine.explain.line_of_play import Press
from engine.game import deal
from engine.games.spider import Spider
from engine.notation import read_moves
from engine.piles import DEAL
from engine.position import Position
from engine.rules import play_all
from engine.shuffle import shuffle
from engine.solve.answer import Budget, Result
from engine.solve.chance import review_choices
from engine.solve.hinted import hint_would_play
from engine.solve.solver import plan, solve
from engine.solve.spider.hint.review import review
from engine.table import Column, Table
from engine.turns import Act, Turn
from tests.engine.solve.test_spider_search import endgame
from tests.support.losing import COVERED_TOO_SOON, DEALT_OUT
from tests.support.tables import spider

RULES = Spider(2)
CARDS = shuffle(RULES.deck, 5)
GAME = deal(RULES, CARDS, 0)


def turn(moves, act=Act.MOVE):
    return Turn(act, 0, tuple(moves))


def one_by_one(moves):
    return [turn([move]) for move in moves]


def hinted(position, plans, rules=RULES):
    turns = []
    while len(turns) < plans and (moves := plan(rules, position.table)):
        turns.append(turn(moves))
        position = play_all(rules, position, moves)
    return turns, position


def face_up(position):
    piles = zip(position.buried, position.table.columns, strict=True)
    return Position(Table(tuple(Column(0, down + up) for down, (_, up) in piles)), ((),) * 10)


@cache
def blunder(act=Act.MOVE):
    """Hint's play, but for one deal that is made with cards still to turn over."""
    before, position = hinted(GAME.start, 1)
    after, _ = hinted(RULES.play(position, DEAL), 6)
    return [*before, turn([DEAL], act), *after], len(before[0].moves)


def tapped(number, rules=RULES):
    """A game of random taps, with Hint's plan wherever no tap gains anything."""
    game, rng, moves = deal(rules, shuffle(rules.deck, number), 0), random.Random(number), ()
    position = game.start
    while len(moves) < 45:
        table = position.table
        taps = [
            (move,) for move in rules.moves(table) if not rules.preference(table, move).sideways
        ]
        if not (made := rng.choice(taps) if taps else plan(rules, table)):
            break
        position, moves = play_all(rules, position, made), moves + made
    return game, moves


def test_a_planted_blunder_is_the_only_mistake():
    turns, at = blunder()
    found = review_choices(GAME, turns)
    (mistake,) = found.mistakes
    assert mistake.at == at
    assert DEAL not in mistake.better
    assert found.accuracy < 0.9


def test_the_move_that_left_only_a_deal_is_blamed_and_not_the_deal():
    game = deal(RULES, shuffle(RULES.deck, 244), 0)
    found = review_choices(game, one_by_one(read_moves(COVERED_TOO_SOON)))
    blamed = [each.at + 1 for each in found.mistakes]
    assert 17 in blamed
    assert 18 not in blamed
    assert found.accuracy < 0.8


def test_a_game_thrown_away_by_dealing_has_a_low_accuracy():
    game, moves = deal(RULES, shuffle(RULES.deck, 9), 0), read_moves(DEALT_OUT)
    found = review_choices(game, one_by_one(moves))
    assert found.turning_point == found.mistakes[0]
    assert moves[found.turning_point.at] == DEAL
    assert found.accuracy < 0.6


def test_no_move_of_hints_is_blamed_and_each_better_line_is_brief_and_better():
    blamed = shortened = 0
    for game, moves in map(tapped, range(1, 13)):
        for mistake in review_choices(game, one_by_one(moves)).mistakes:
            position = play_all(RULES, game.start, moves[: mistake.at])
            hints = plan(RULES, position.table)
            assert moves[mistake.at] not in (hints[0], mistake.better[0])
            assert len(mistake.better) <= len(hints)
            assert mistake.with_better - mistake.after >= 0.74 * mistake.cost
            play_all(RULES, position, mistake.better)
            blamed += 1
            shortened += len(mistake.better) < len(hints)
    assert blamed > 10
    assert shortened


def test_a_move_in_a_plan_that_was_being_followed_is_hints_though_a_new_plan_differs():
    moves = read_moves("2-3x1 1-2x1")
    start = spider("9S  8S  9H\n7S").table
    tables = list(accumulate(moves, RULES.foresee, initial=start))
    assert hint_would_play({start: moves, tables[1]: (DEAL,)}.get, tables, moves, 1)
    assert not hint_would_play({start: (moves[0], DEAL), tables[1]: (DEAL,)}.get, tables, moves, 1)


def test_an_unlucky_deal_costs_luck_and_is_no_mistake():
    # Hint plays up to its first deal, and the stock is then stacked with kings and aces.
    turns, position = [], GAME.start
    while DEAL not in (moves := plan(RULES, position.table)):
        turns.append(turn(moves))
        position = play_all(RULES, position, moves)
    stock = sorted(CARDS[54:], key=lambda card: card.rank not in (1, 13))
    found = review_choices(deal(RULES, (*CARDS[:54], *stock), 0), [*turns, turn(moves)])
    assert found.luck[-1].gain < -0.1
    assert found.mistakes == ()
    assert found.accuracy == pytest.approx(1, abs=0.02)


def test_the_review_is_the_same_whatever_the_cards_that_never_showed():
    turns, _ = blunder()
    moves = [move for each in turns for move in each.moves]
    # Laying out the numbers 0 to 103 tells which places of the pack are still hidden at the end.
    places, end = RULES.lay_out(tuple(range(104))), play_all(RULES, GAME.start, moves)
    buried = zip(places.buried, end.buried, strict=True)
    hidden = [place for pile, left in buried for place in pile[: len(left)]]
    hidden += places.stock[-len(end.stock) :]
    swaps = dict(zip(hidden, random.Random(1).sample(hidden, len(hidden)), strict=True))
    other = deal(RULES, tuple(CARDS[swaps.get(place, place)] for place in range(104)), 0)
    assert play_all(RULES, other.start, moves).buried != end.buried
    assert review_choices(other, turns) == review_choices(GAME, turns)


@pytest.mark.parametrize("detour", [[], [Turn(Act.UNDO, 0), turn([DEAL], Act.REDO)]])
def test_a_move_that_rescue_made_is_never_a_mistake(detour):
    turns, _ = blunder(Act.RESCUE)
    found = review_choices(GAME, [*turns[:2], *detour, *turns[2:]])
    assert found.mistakes == ()
    assert found.accuracy == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize(
    ("earlier", "hint_sees_all", "blamed"),
    [([], False, True), ([], True, False), ([Turn(Act.RESCUE, 0)], False, False)],
)
def test_a_move_is_not_judged_after_a_hint_that_may_have_seen_every_card(
    earlier, hint_sees_all, blamed
):
    (first, *rest), _ = blunder()
    turns = [first, *earlier, Turn(Act.HINT, 0), *rest]
    assert bool(review_choices(GAME, turns, hint_sees_all=hint_sees_all).mistakes) is blamed


def test_moves_that_can_be_taken_back_are_never_blamed():
    game = deal(RULES, shuffle(RULES.deck, 60), 0)
    found = review_choices(game, one_by_one(read_moves("deal " + "8-3x1 3-8x1 " * 20 + "deal")))
    assert {each.at for each in found.mistakes} - {0} == {41}


def test_making_hints_moves_in_another_order_costs_next_to_nothing():
    rules, costs = Spider(4), []
    for number in range(1, 7):
        position = rules.lay_out(shuffle(rules.deck, number))
        for each in hinted(position, 15, rules)[0]:
            *tidying, turning = each.moves
            piles = {pile for move in tidying for pile in move[:2]}
            if tidying and turning != DEAL and piles.isdisjoint(turning[:2]):
                tables = [position.table, rules.play(position, turning).table]
                costs.append(review(rules, tables, [Press(0, (turning,))]).choices[0].cost)
            position = play_all(rules, position, each.moves)
    assert median(costs) < 0.005


def test_moves_that_were_played_on_from_are_left_out():
    turns, at = blunder()
    opening = [each._replace(act=Act.OPENING) for each in turns[:2]]
    found = review_choices(GAME, [*opening, *turns[2:4]])
    assert (found.choices[0].start, found.mistakes) == (at + 1, ())


@pytest.mark.parametrize("going_back", [Act.UNDO, Act.RESTART])
def test_choices_are_marked_until_the_table_shows_all_that_undo_had(going_back):
    (first, dealt, *rest), _ = blunder()
    peek = [first, dealt, Turn(going_back, 0)] + [first] * (going_back is Act.RESTART)
    found = review_choices(GAME, [*peek, dealt, *rest[:1]])
    marked = [each.foreseen for each in found.choices]
    assert marked == [going_back is Act.RESTART, True, False, False]


def test_undoing_a_move_that_showed_nothing_marks_nothing():
    cards = shuffle(RULES.deck, 2)
    game, moves = deal(RULES, cards, 0), read_moves("deal")
    table = play_all(RULES, game.start, moves).table
    quiet = next(move for move in RULES.moves(table) if not table.uncovers(move))
    found = review_choices(game, [turn(moves), turn([quiet]), Turn(Act.UNDO, 0), turn(moves)])
    assert not any(each.foreseen for each in found.choices)


def test_with_every_card_showing_a_move_is_blamed_just_when_the_solver_proves_that_it_loses():
    rules, rng, blamed = Spider(4), random.Random(1), 0
    for position in (face_up(endgame(rng)) for _ in range(25)):
        if solve(rules, position, Budget(20)).result is not Result.WON:
            continue
        for move in rules.moves(position.table)[:4]:
            after = rules.play(position, move)
            found = review(rules, [position.table, after.table], [Press(0, (move,))])
            lost = solve(rules, after, Budget(1000)).result is Result.LOST
            assert bool(found.mistakes) == lost
            blamed += lost
    assert blamed
