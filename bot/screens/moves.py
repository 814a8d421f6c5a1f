"""The select under a table: the other moves, and picking any move by hand."""

from collections.abc import Sequence

from bot.actions.action import Action
from bot.render.words import count
from bot.screens.screen import MOST_OPTIONS, Option, Select
from engine.notation import write_move, write_pile
from engine.piles import Move
from engine.recap import name_cards, name_move
from engine.rules import Rules
from engine.table import Table

PICK = "pick"
"""A value that narrows the choice: `pick`, `pick 3`, `pick 3 7`. Any other value is a move."""
BACK = "back"


def other_moves(action: Action, table: Table, others: Sequence[Move], any_move: bool) -> Select:
    listed = [_playing(table, move) for move in others[: MOST_OPTIONS - 1]]
    return Select("Other moves", action, [*listed, Option("Pick by hand…", PICK)], any_move)


def by_hand(action: Action, rules: Rules, table: Table, picked: Sequence[str]) -> Select:
    """The next question, after the source, or the source and the destination, are `picked`."""
    groups: dict[tuple[str, ...], list[Move]] = {}
    for move in rules.moves(table):
        route = (write_pile(move.source), write_pile(move.target), str(move.size))
        if list(route[: len(picked)]) == list(picked):
            groups.setdefault(route[: len(picked) + 1], []).append(move)
    options = [
        _playing(table, moves[0])
        if len(moves) == 1 and picked
        else Option(_describe(table, moves, picked), " ".join((PICK, *route)))
        for route, moves in sorted(groups.items(), key=lambda group: group[1][0])
    ]
    question = ("Move from…", "Move to…", "How many cards?")[len(picked)]
    return Select(question, action, [*options, Option("Back to other moves", BACK)])


def _playing(table: Table, move: Move) -> Option:
    return Option(name_move(table, move), write_move(move))


def _describe(table: Table, moves: Sequence[Move], picked: Sequence[str]) -> str:
    longest = max(moves, key=lambda move: move.size)
    if picked:
        return f"To {longest.target}, empty: up to {count(longest.size, 'card')}…"
    return f"From {longest.source}: {name_cards(table.lifted(longest))}"
