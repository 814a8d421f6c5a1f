"""What a turn did, in words and as marks on the table."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.cards import Card, Cards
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
    cards = name_cards(table.lifted(move))
    return f"{cards} · {_name(move.source)} → {name_place(table, move.target)}"


def name_place(table: Table, target: Pile) -> str:
    """Such as `6, onto 9♠`."""
    if target.area is not Area.COLUMN:
        return _name(target)
    under = table.cards(target)
    return f"{_name(target)}, onto {under[-1]}" if under else f"{_name(target)}, empty"


def name_turn(act: Act, moves: Moves, tables: Sequence[Table]) -> str:
    """What a turn is called, to follow words such as "Took back"."""
    if act is Act.RESTART:
        return "the restart"
    if act is not Act.MOVE and (act is not Act.OPENING or len(moves) > 1):
        maker = {Act.TIDY: " of Tidy", Act.RESCUE: " of Rescue"}.get(act, "")
        return _count_moves(moves) + maker
    if draws := moves.count(DRAW):
        played = [_name_route(tables[draws], move) for move in moves[draws:][:1]]
        return " and ".join(["the draw" if draws == 1 else f"{draws} draws", *played])
    return "the deal" if moves[0] == DEAL else _name_route(tables[0], _whole_move(moves))


def turned_over(tables: Sequence[Table]) -> list[tuple[Pile, Card]]:
    """The cards that turn face up from each table to the next."""
    return [
        (column(slot), new.up[0])
        for earlier, later in pairwise(tables)
        for slot, (old, new) in enumerate(zip(earlier.columns, later.columns, strict=True))
        if new.down < old.down
    ]


def recap_moves(turn: Turn, tables: Sequence[Table]) -> Recap:
    """`tables` holds the table before the turn, and after each of its moves."""
    before, after = tables[0], tables[-1]
    shown = turned_over(tables)
    # A card that was turned over may have moved on within the same turn.
    turned = tuple(pile for pile, card in dict(shown).items() if after.cards(pile)[:1] == (card,))
    sentences = [_tell(turn, tables)]
    if shown and turn.act in (Act.MOVE, Act.AUTO):
        sentences.append(f"Turned over {' '.join(str(card) for _, card in shown)}.")
    if turn.act is Act.MOVE:
        own = turn.moves.count(DRAW) or 1
        sentences += _tell_auto_moves(turn.moves[own:], tables[own:])
    if built := after.builds[len(before.builds) :]:
        sentences.append(f"Built {' '.join(suit.symbol for suit in built)}!")
    moved = tuple(
        (pile, size - (pile in turned))
        for pile, size in _arrivals(before, after, drew=DRAW in turn.moves)
        if size > (pile in turned)
    )
    return Recap(" ".join(sentences), moved, turned)


def recap_jump(words: str, before: Table, after: Table) -> Recap:
    """For a turn that goes back or forward to another position, and plays no move."""
    return Recap(words, tuple(_arrivals(before, after, drew=False)))


def _tell(turn: Turn, tables: Sequence[Table]) -> str:
    moves = turn.moves
    match turn.act:
        case Act.RESCUE:
            names = enumerate(_name_steps(list(zip(tables, moves, strict=False))), 1)
            return "\n".join(["Rescue played:", *(f"{n}. {words}" for n, words in names)])
        case Act.AUTO:
            return _tell_auto_moves(moves, tables)[0]
        case Act.TIDY:
            return f"Tidied, in {_count_moves(moves)}."
        case Act.OPENING:
            return "Play on from here. Undo steps back through the moves that led to it."
        case Act.FINISH:
            return f"Played the last {_count_moves(moves).removeprefix('1 ')}."
    if draws := moves.count(DRAW):
        if moves[draws:] and moves[draws].target != HOME:
            times = "once" if draws == 1 else f"{draws} times"
            return f"Drew {times}, then {name_move(tables[draws], moves[draws])}."
        return _tell_draws(draws, tables[draws])
    if moves[0] == DEAL:
        return "Dealt a card to each column."
    whole = _whole_move(moves)
    return name_move(tables[0], whole) + ("." if whole == moves[0] else f", in {len(moves)} moves.")


def _whole_move(moves: Moves) -> Move:
    """The move that the player chose: the stack move that these make up, or else the first."""
    if any(move.target == HOME for move in moves):
        return moves[0]
    target = moves[-1].target
    size = sum(move.size * ((move.target == target) - (move.source == target)) for move in moves)
    return Move(moves[0].source, target, size)


def _count_moves(moves: Moves) -> str:
    return "1 move" if len(moves) == 1 else f"{len(moves):,} moves"


def _name_route(table: Table, move: Move) -> str:
    return f"{name_cards(table.lifted(move))} · {_name(move.source)} → {_name(move.target)}"


def _name_steps(steps: Sequence[tuple[Table, Move]]) -> list[str]:
    """Each move by name, but draws in a row as one."""
    names = []
    for is_draw, group in groupby(steps, key=lambda step: step[1] == DRAW):
        named = [name_move(*step) for step in group]
        names += [f"Draw {len(named)} times"] if is_draw and named[1:] else named
    return names


def _tell_auto_moves(moves: Moves, tables: Sequence[Table]) -> list[str]:
    steps = zip(tables, moves, strict=False)
    home = [str(table.lifted(move)[0]) for table, move in steps if move.target == HOME]
    cards = " ".join(home) if len(home) <= 4 else f"{len(home)} cards"
    return [f"{cards} went to the foundations."] if home else []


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
