"""Random Spider positions full of mixed stacks and empty columns, which play seldom reaches."""

import random

from engine.cards import DECK, KING, Card, Suit
from engine.games.spider import Spider
from engine.position import Position
from engine.table import Column, Table

RULES = Spider(4)


def stacked(seed: int, longest: int = KING) -> Position:
    chance = random.Random(seed)
    suits = chance.sample(list(Suit), chance.choice([2, 2, 4]))
    columns = [Column(0, ())] * chance.choice([0, 1, 1, 2, 2, 3, 4])
    while len(columns) < 10:
        head = chance.choice([KING, chance.randint(1, KING)])
        up, suit = tuple(chance.sample(DECK, chance.choice([0, 0, 1]))), chance.choice(suits)
        for rank in range(head, 0, -1)[: chance.randint(1, longest)]:
            suit = suit if chance.random() < 0.5 else chance.choice(suits)
            up += (Card(rank, suit),)
        if RULES.run_length(up) < KING:
            columns.append(Column(chance.choice([0, 0, 1, 2]), up))
    chance.shuffle(columns)
    return hiding(Table(tuple(columns), stock=chance.choice([0, 10])), seed)


def hiding(table: Table, seed: int) -> Position:
    """A position that shows this table, with cards drawn at random wherever it hides one."""
    chance = random.Random(seed)
    buried = tuple(tuple(chance.choices(DECK, k=down)) for down, _ in table.columns)
    return Position(table, buried, tuple(chance.choices(DECK, k=table.stock)))
