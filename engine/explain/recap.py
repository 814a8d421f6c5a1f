"""What a turn did, as events and as marks on the table."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.cards import KING, Card
from engine.explain.events import Deed, Event, Route
from engine.explain.telling import name_cards as name_cards
from engine.explain.telling import name_landing, name_step, tell
from engine.language import Phrase, Words
from engine.piles import DEAL, DRAW, HOME, Area, Move, Moves, Pile, column
from engine.table import Table
from engine.turns import Act, Turn

_UNDID = {Act.TIDY: Deed.UNDID_TIDY, Act.RESCUE: Deed.UNDID_RESCUE, Act.RESTART: Deed.UNDID_RESTART}


class Recap(NamedTuple):
    """A summary of a turn: the events to describe, and the cards to highlight."""

    events: tuple[Event, ...] = ()
    moved: tuple[tuple[Pile, int], ...] = ()
    """Each pile that received cards, with how many cards at its end have just arrived."""
    turned: tuple[Pile, ...] = ()

    @property
    def words(self) -> str:
        return " ".join([str(tell(event)) for event in self.events])


def name_move(table: Table, move: Move) -> Phrase:
    """Describe a move that is yet to be played on `table`, such as `8♥ 7♥ · 3 → 6, onto 9♠`."""
    return name_step(_step(table, move))


def name_place(table: Table, target: Pile) -> Words:
    """Describe a pile as the target of a move, such as `6, onto 9♠`."""
    return name_landing(target, table.cards(target))


def undoing(act: Act, moves: Moves, tables: Sequence[Table]) -> Event:
    """Return the event that describes undoing a turn. `tables` is as for `recap_moves`."""
    if act is not Act.MOVE and (act is not Act.OPENING or len(moves) > 1):
        return Event(_UNDID.get(act, Deed.UNDID_MOVES), len(moves))
    if draws := moves.count(DRAW):
        if moves[draws:]:
            return _of_move(Deed.UNDID_DRAWS_AND_MOVE, tables[draws], moves[draws], draws)
        return Event(Deed.UNDID_DRAWS, draws)
    if moves[0] == DEAL:
        return Event(Deed.UNDID_DEAL)
    return _of_move(Deed.UNDID_MOVE, tables[0], _whole_move(moves))


def turned_over(tables: Sequence[Table]) -> list[tuple[Pile, Card]]:
    """Return each card that turns face up in a series of tables, with its column."""
    return [
        (column(slot), new.up[0])
        for earlier, later in pairwise(tables)
        for slot, (old, new) in enumerate(zip(earlier.columns, later.columns, strict=True))
        if new.down < old.down
    ]


def recap_moves(turn: Turn, tables: Sequence[Table]) -> Recap:
    """Summarise a turn that played moves.

    `tables` holds the table before the turn, and then the table after each of its moves.
    """
    before, after = tables[0], tables[-1]
    shown = turned_over(tables)
    # A card that was turned over may have moved on within the same turn.
    turned = tuple(pile for pile, card in dict(shown).items() if after.cards(pile)[:1] == (card,))
    events = [_main_event(turn, tables)]
    if shown and turn.act in (Act.MOVE, Act.AUTO):
        events.append(Event(Deed.TURNED_OVER, cards=tuple(card for _, card in shown)))
    if turn.act is Act.MOVE:
        own = turn.moves.count(DRAW) or 1
        events += _auto_moves(turn.moves[own:], tables[own:])
    if built := after.builds[len(before.builds) :]:
        events.append(Event(Deed.BUILT, cards=tuple(Card(KING, suit) for suit in built)))
    moved = tuple(
        (pile, size - (pile in turned))
        for pile, size in _arrivals(before, after, drew=DRAW in turn.moves)
        if size > (pile in turned)
    )
    return Recap(tuple(events), moved, turned)


def recap_jump(event: Event, before: Table, after: Table) -> Recap:
    """Summarise a turn that jumps back or forward to another position without playing a move."""
    return Recap((event,), tuple(_arrivals(before, after, drew=False)))


def _main_event(turn: Turn, tables: Sequence[Table]) -> Event:
    moves = turn.moves
    match turn.act:
        case Act.RESCUE:
            return Event(Deed.RESCUED, steps=_steps(moves, tables))
        case Act.AUTO:
            return _auto_moves(moves, tables)[0]
        case Act.TIDY:
            return Event(Deed.TIDIED, len(moves))
        case Act.OPENING:
            return Event(Deed.OPENED)
        case Act.FINISH:
            return Event(Deed.FINISHED, len(moves))
    if draws := moves.count(DRAW):
        if moves[draws:] and moves[draws].target != HOME:
            return _of_move(Deed.DREW_AND_MOVED, tables[draws], moves[draws], draws)
        return Event(Deed.DREW, draws, tables[draws].waste[-1:])
    if moves[0] == DEAL:
        return Event(Deed.DEALT)
    whole = _whole_move(moves)
    if whole == moves[0]:
        return _of_move(Deed.MOVED, tables[0], whole)
    return _of_move(Deed.MOVED_STACK, tables[0], whole, len(moves))


def _whole_move(moves: Moves) -> Move:
    """Return the one move that the player chose, out of the moves that it caused.

    That is the stack move that they add up to, or the first move if any went to a foundation.
    """
    if any(move.target == HOME for move in moves):
        return moves[0]
    target = moves[-1].target
    size = sum(move.size * ((move.target == target) - (move.source == target)) for move in moves)
    return Move(moves[0].source, target, size)


def _of_move(deed: Deed, table: Table, move: Move, n: int = 0) -> Event:
    route = Route(move.source, move.target, table.cards(move.target)[-1:])
    return Event(deed, n, table.lifted(move), route)


def _step(table: Table, move: Move) -> Event:
    if move == DEAL:
        return Event(Deed.STEP_DEAL)
    if move == DRAW:
        return Event(Deed.STEP_DRAWS, 1) if table.stock else Event(Deed.STEP_TURN_WASTE)
    return _of_move(Deed.STEP_MOVE, table, move)


def _steps(moves: Moves, tables: Sequence[Table]) -> tuple[Event, ...]:
    """Return an event for each move, with consecutive draws merged into one event."""
    steps = []
    for is_draw, group in groupby(zip(tables, moves, strict=False), lambda made: made[1] == DRAW):
        row = [_step(table, move) for table, move in group]
        steps += [Event(Deed.STEP_DRAWS, len(row))] if is_draw and row[1:] else row
    return tuple(steps)


def _auto_moves(moves: Moves, tables: Sequence[Table]) -> list[Event]:
    made = zip(tables, moves, strict=False)
    home = tuple(table.lifted(move)[0] for table, move in made if move.target == HOME)
    return [Event(Deed.WENT_HOME, cards=home)] if home else []


def _arrivals(before: Table, after: Table, *, drew: bool) -> list[tuple[Pile, int]]:
    """Return each pile that gained cards between two tables, with how many to highlight."""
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
