"""What a turn did, in words and as marks on the table."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.cards import Cards
from engine.piles import DEAL, DRAW, HOME, Area, Move, Moves, Pile, column
from engine.table import Table
from engine.turns import Act, Turn


class Recap(NamedTuple):
    words: str = ""
    moved: tuple[tuple[Pile, int], ...] = ()
    """How many cards at each pile's end have just arrived."""
    turned: tuple[Pile, ...] = ()


def name_cards(cards: Cards) -> str:
    return " ".join(map(str, cards)) if len(cards) <= 3 else f"{cards[0]}…{cards[-1]}"


def name_move(table: Table, move: Move) -> str:
    """Such as `8♥ 7♥ · 3 → 6, onto 9♠`."""
    if move == DEAL:
        return "Deal"
    if move == DRAW:
        return "Draw" if table.stock else "Turn the waste over"
    words = f"{name_cards(table.lifted(move))} · {_name(move.source)} → {_name(move.target)}"
    if move.target.area is not Area.COLUMN:
        return words
    under = table.cards(move.target)
    return f"{words}, onto {under[-1]}" if under else f"{words}, empty"


def recap_moves(turn: Turn, tables: Sequence[Table]) -> Recap:
    """`tables` holds the table before the turn, and after each of its moves."""
    before, after = tables[0], tables[-1]
    shown = [
        (column(slot), new.up[0])
        for earlier, later in pairwise(tables)
        for slot, (old, new) in enumerate(zip(earlier.columns, later.columns, strict=True))
        if new.down < old.down
    ]
    # A card that was turned over may have moved on within the same turn.
    turned = tuple(pile for pile, card in dict(shown).items() if after.cards(pile)[:1] == (card,))
    sentences = [_tell(turn, tables)]
    if shown and turn.act is Act.MOVE:
        sentences.append(f"Turned over {' '.join(str(card) for _, card in shown)}.")
    if turn.act is Act.MOVE:
        sentences += _tell_auto_moves(turn.moves, tables)
    if built := after.builds[len(before.builds) :]:
        sentences.append(f"Built {' '.join(suit.symbol for suit in built)}!")
    moved = tuple(
        (pile, size - (pile in turned))
        for pile, size in _arrivals(before, after, drew=DRAW in turn.moves)
        if size > (pile in turned)
    )
    return Recap(" ".join(sentences), moved, turned)


def recap_undo(before: Table, after: Table) -> Recap:
    return Recap("Took back a turn.", tuple(_arrivals(before, after, drew=False)))


def _tell(turn: Turn, tables: Sequence[Table]) -> str:
    steps = list(zip(tables, turn.moves, strict=False))
    if turn.act is Act.RESCUE:
        lines = (f"{number}. {words}" for number, words in enumerate(_name_steps(steps), 1))
        return "\n".join(["Rescue played:", *lines])
    if turn.act is Act.OPENING:
        return "Play on from here. Undo steps back through the moves that led to it."
    if turn.act is Act.FINISH:
        return f"Played the last {len(steps)} moves." if steps[1:] else "Played the last move."
    draws = turn.moves.count(DRAW)
    return _tell_draws(draws, tables[draws]) if draws else _tell_move(*steps[0])


def _name_steps(steps: Sequence[tuple[Table, Move]]) -> list[str]:
    """Each move by name, but draws in a row as one."""
    names = []
    for is_draw, group in groupby(steps, key=lambda step: step[1] == DRAW):
        named = [name_move(*step) for step in group]
        names += [f"Draw {len(named)} times"] if is_draw and named[1:] else named
    return names


def _tell_auto_moves(moves: Moves, tables: Sequence[Table]) -> list[str]:
    steps = zip(tables[1:], moves[1:], strict=False)
    home = [str(table.lifted(move)[0]) for table, move in steps if move.target == HOME]
    cards = " ".join(home) if len(home) <= 4 else f"{len(home)} cards"
    return [f"{cards} went to the foundations."] if home else []


def _tell_move(table: Table, move: Move) -> str:
    return "Dealt a card to each column." if move == DEAL else f"{name_move(table, move)}."


def _tell_draws(draws: int, after: Table) -> str:
    if draws > 1:
        return f"Drew {draws} times" + (f", to {after.waste[-1]}." if after.waste else ".")
    return f"Drew {after.waste[-1]}." if after.waste else "Turned the waste over."


def _name(pile: Pile) -> str:
    return str(pile) if pile.area is Area.CELL else pile.label.lower()


def _arrivals(before: Table, after: Table, *, drew: bool) -> list[tuple[Pile, int]]:
    arrivals = []
    for pile in after.piles():
        old, new = before.cards(pile), after.cards(pile)
        if old == new:
            continue
        if pile.area is Area.WASTE:
            size = int(drew or len(new) > len(old))
        elif pile.area is Area.COLUMN and _down(before, pile) != _down(after, pile):
            size = len(new)
        else:
            kept = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), None)
            size = len(new) - (len(old) if kept is None else kept)
        if size > 0:
            arrivals.append((pile, size))
    return arrivals


def _down(table: Table, pile: Pile) -> int:
    return table.columns[pile.slot].down
