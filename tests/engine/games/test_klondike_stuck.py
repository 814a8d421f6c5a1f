import random

import pytest

from engine.cards import DECK, Card, Suit
from engine.games.catalog import VARIANTS
from engine.games.klondike import Klondike
from engine.games.one_deck import stacks_on
from engine.piles import DRAW
from engine.position import Position
from engine.rules import play_all
from engine.solve.solver import plan
from engine.table import Column, Table
from tests.support.tables import klondike


def small_table(seed):
    """A table of middling cards only, so that every position from it can be listed."""
    chance = random.Random(seed)
    low = chance.choice([0, 0, 4, 7])
    home = tuple(low + chance.randrange(3) for _ in Suit)
    cards = [card for card in DECK if home[card.suit] < card.rank <= low + 6]
    cards += [Card(13, Suit.SPADES)] * (low < 7)
    chance.shuffle(cards)
    columns = []
    for slot in range(4):
        up = [cards.pop()]
        while chance.random() < 0.5 and (fits := [c for c in cards if stacks_on(c, up[-1])]):
            up.append(cards.pop(cards.index(fits[0])))
        columns.append(Column(int(slot < 2 and seed % 7 > 0), tuple(up)))
    talon = tuple(cards[: chance.randrange(8)])
    drawn = chance.randint(0, len(talon))
    stock = talon[drawn:]
    table = Table(tuple(columns), len(stock), stock, talon[:drawn], foundations=home)
    return Position(table, tuple(DECK[:down] for down, _ in columns), stock)


def can_progress(rules, start, most=600):
    """By playing every legal move in turn. None if there are too many positions."""
    seen, waiting = {start}, [start]
    for position in waiting:
        table = position.table
        if table.face_down() < start.table.face_down():
            return True
        if not table.face_down() and sum(table.foundations) > sum(start.table.foundations):
            return True
        draws = [DRAW] if table.stock or table.waste else []
        new = {rules.play(position, move) for move in rules.moves(table) + draws} - seen
        seen |= new
        waiting += new
        if len(seen) > most:
            return None
    return False


@pytest.mark.parametrize("draw", [1, 3])
def test_stuck_is_said_exactly_where_trying_every_move_gets_nowhere(draw):
    rules, stuck = Klondike(draw), 0
    for seed in range(150):
        position = small_table(seed)
        if (progress := can_progress(rules, position, most=150)) is not None:
            assert (rules.dead_end(position.table) is None) == progress, seed
            stuck += not progress
    assert stuck > 10


def test_a_table_is_stuck_when_an_ace_can_go_home_but_no_card_can_ever_turn():
    position = klondike("## ## ## ## ## ## ##\n9S 9C 9H 9D 5S 5H 5D", "AS JC", seen=True)
    assert "no face-down card can ever be turned" in str(Klondike(1).dead_end(position.table))


@pytest.mark.parametrize("number", [33, 36])
def test_hints_dead_ends_in_draw_three_say_stuck(number):
    rules, position = Klondike(3), VARIANTS["klondike-3"].deal(number)
    while moves := plan(rules, position.table):
        position = play_all(rules, position, moves)
    assert "Stuck" in str(rules.dead_end(position.table))
