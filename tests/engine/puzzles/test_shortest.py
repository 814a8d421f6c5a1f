import random
from itertools import islice

import numpy as np
import pytest

from engine.cards import Card, Suit
from engine.games.catalog import SPIDER
from engine.notation import write_moves
from engine.piles import DEAL
from engine.position import end_cards_up
from engine.puzzles.goal import Aim, Goal
from engine.puzzles.puzzle import RULES, Puzzle
from engine.rules import play_all
from engine.solve.puzzles import player
from engine.solve.puzzles.board import BOARD, LANE, MOST_MOVES, SUIT, bit_of, move_of, table_of
from engine.solve.puzzles.finder import Finder
from engine.solve.puzzles.shortest import shortest
from tests.support.puzzles import fewest_moves
from tests.support.tables import spider


def answers(text, goal):
    found = shortest(spider(text).table, goal)
    return found and {write_moves(line) for line in found.lines()}


def test_every_order_of_the_moves_is_found():
    table = """
        ##  ##  ##  ##
        5S  9S  6S  7H
        8S  ..  QH  KD
    """
    assert answers(table, Goal(Aim.UNCOVER, 0)) == {
        "1-2x1 3-4x1 1-3x1",
        "3-4x1 1-2x1 1-3x1",
    }


def test_a_run_is_split_where_only_that_builds():
    table = """
        KS  ##
        QS  8S
        JS  7S
        TS  6S
        9S  5S
        8S  4S
        7S  3S
        ..  2S
        ..  AS
    """
    assert answers(table, Goal(Aim.BUILD)) == {"2-1x6"}


def test_one_build_can_empty_two_columns_at_once():
    # The 9♥ has nowhere to go but the empty column, and the build pays that back with interest.
    table = """
        KS  6S  ..
        QS  5S  ..
        JS  4S  ..
        TS  3S  ..
        9S  2S  ..
        8S  AS  ..
        7S  9H  ..
    """
    assert answers(table, Goal(Aim.EMPTY)) == {"2-3x1 2-1x6"}


def test_nothing_goes_onto_a_card_that_stays_down():
    table = """
        ##  ##  ##
        KS  5H  6H
    """
    assert answers(table, Goal(Aim.UNCOVER, 0)) is None


def test_a_search_that_runs_out_of_steps_claims_nothing():
    table = spider("## ## ##\n5S 9S 6S\n8S").table
    assert shortest(table, Goal(Aim.UNCOVER, 0)).length == 2
    assert shortest(table, Goal(Aim.UNCOVER, 0), steps=1) is None


@pytest.mark.parametrize("aim", Aim)
@pytest.mark.parametrize("variant", SPIDER.variants, ids=lambda variant: variant.key)
def test_the_search_agrees_with_trying_every_move_under_the_rules(variant, aim):
    finder = Finder(variant.rules().deck, aim, random.Random(1))

    def tables():
        while True:
            finder.new_game()
            while finder.play_on(8):
                yield finder.answers(2, 4), finder.answers(1, 3)

    reachable = (found for found, _ in tables() if found)
    for found in islice(reachable, 3):
        assert fewest_moves(finder.table, finder.goal, 4) == found.length
        puzzle = Puzzle(finder.table, finder.goal, found.lines()[0])
        assert all(map(puzzle.is_solved_by, found.lines()))
    for _ in islice((None for _, short in tables() if not short), 3):
        assert fewest_moves(finder.table, finder.goal, 3) is None


@pytest.mark.parametrize("variant", SPIDER.variants, ids=lambda variant: variant.key)
def test_a_table_is_from_legal_play_even_after_cards_are_exchanged(variant):
    chance, deck = random.Random(2), variant.rules().deck
    game, (board, spare) = np.zeros(1, player.GAME)[0], np.zeros(2, BOARD)
    game["deck"], game["patience"] = [bit_of(card) for card in deck], 16
    game["favourite"] = SUIT << Suit.SPADES * LANE
    exchanged = deals = 0
    for _ in range(3):
        game["dealt"] = 0
        while player.play_on(game, board, spare, MOST_MOVES):
            exchanged += player.exchange(game, board, chance.randrange(10), chance.randrange(104))
        places = (divmod(bit.bit_length() - 1, LANE) for bit in game["deck"].tolist())
        cards = tuple(Card(rank, Suit(suit)) for suit, rank in places)
        columns = [(*cards[slot:44:10], cards[44 + slot]) for slot in range(10)]
        log = game["log"][: game["logged"]].tolist()
        moves = [DEAL if move == player.DEAL else move_of(move) for move in log]
        played = play_all(RULES, end_cards_up(columns, cards[54:]), moves)
        assert sorted(cards) == sorted(deck)
        assert played.table.columns == table_of(board).columns
        deals += moves.count(DEAL)
    assert exchanged > 3
    assert deals > 5
