"""Positions drawn as text, a column to a column.

`##` is a face-down card, `[4H]` a known face-down card, and `..` a gap.
"""

from engine.cards import Suit, read_cards
from engine.notation import write_move
from engine.position import Position
from engine.table import Column, Table


def drawn(text, width, filler=""):
    columns = [([], []) for _ in range(width)]
    rows = [row.split() for row in text.strip().splitlines()]
    for row in rows:
        for (down, up), code in zip(columns, row, strict=False):
            if code == "##" or code.startswith("["):
                down.append("KC" if code == "##" else code.strip("[]"))
            elif code != "..":
                up.append(code)
    for _, up in columns[max(map(len, rows), default=0) :]:
        up.append(filler)
    buried = tuple(read_cards(" ".join(down)) for down, _ in columns)
    shown = tuple(Column(len(down), read_cards(" ".join(up))) for down, up in columns)
    return shown, buried


def spider(text, stock="", builds=0, filler="AC"):
    """Columns that are not drawn hold `filler`; nothing can go onto an ace."""
    columns, buried = drawn(text, 10, filler)
    cards = read_cards(stock)
    return Position(Table(columns, len(cards), builds=(Suit.SPADES,) * builds), buried, cards)


def foundations(tops):
    ranks = {card.suit: card.rank for card in read_cards(tops)}
    return tuple(ranks.get(suit, 0) for suit in Suit)


def klondike(text, stock="", waste="", home="", seen=False):
    columns, buried = drawn(text, 7)
    cards = read_cards(stock)
    table = Table(
        columns, len(cards), cards if seen else (), read_cards(waste), (), foundations(home)
    )
    return Position(table, buried, cards)


def freecell(text, cells="", home=""):
    columns, buried = drawn(text, 8)
    held = (*read_cards(cells), None, None, None, None)[:4]
    return Position(Table(columns, cells=held, foundations=foundations(home)), buried)


def moves(rules, position):
    return {write_move(move) for move in rules.moves(position.table)}
