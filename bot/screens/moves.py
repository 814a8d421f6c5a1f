"""The select under a table: the other moves, the stock's cards, and picking any move by hand."""

from collections.abc import Sequence

from bot.actions.action import Action
from bot.render.words import count
from bot.screens.screen import MOST_OPTIONS, Option, Select
from engine.controls.stock import StockCard
from engine.explain.recap import name_cards, name_move, name_place
from engine.notation import write_move, write_pile
from engine.piles import Move, Pile
from engine.rules import Rules
from engine.table import Table

PICK = "pick"
"""A value that narrows the choice: `pick`, `pick 3`, `pick 3 7`. Any other value is a move."""
STOCK = "stock"
"""A value that lists the cards of the stock."""
DRAWS = "draws"
"""A value that draws to a card, and may play it: `draws 4`, `draws 4 7`."""
BACK = "back"

_BACK = Option("Back to other moves", BACK)


def other_moves(
    action: Action,
    table: Table,
    others: Sequence[Move],
    any_move: bool,
    stock: Sequence[StockCard] = (),
) -> Select:
    """The moves of the `stock` cards come first, as the picture does not show them."""
    drawn = [_drawing(table, each, target) for each in stock for target in each.targets]
    more = [Option("Draw to a card…", STOCK)] if stock else []
    if any_move:
        more.append(Option("Pick by hand…", PICK))
    room = MOST_OPTIONS - len(more)
    listed = [*drawn, *(_playing(table, move) for move in others[:room])][:room]
    placeholder = "Other moves"
    if drawn:
        placeholder += f" · {count(len(drawn[:room]), 'move')} from the stock"
    return Select(placeholder, action, [*listed, *more] or [_BACK], bool(more))


def seen_cards(action: Action, stock: Sequence[StockCard]) -> Select:
    options = [
        Option(f"{card} · {count(draws, 'draw')}", f"{DRAWS} {draws}") for card, draws, _ in stock
    ]
    return Select("Draw to…", action, [*options, _BACK])


def by_hand(
    action: Action, rules: Rules, table: Table, picked: Sequence[str], *, compound: bool = False
) -> Select:
    """The next question, after the source, or the source and the destination, are `picked`."""
    groups: dict[tuple[str, ...], list[Move]] = {}
    for move in rules.moves(table) + (rules.stack_moves(table) if compound else []):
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
    return Select(question, action, [*options, _BACK])


def _playing(table: Table, move: Move) -> Option:
    return Option(name_move(table, move), write_move(move))


def _drawing(table: Table, each: StockCard, target: Pile) -> Option:
    return Option(
        f"{each.card} · {count(each.draws, 'draw')} → {name_place(table, target)}",
        f"{DRAWS} {each.draws} {write_pile(target)}",
    )


def _describe(table: Table, moves: Sequence[Move], picked: Sequence[str]) -> str:
    longest = max(moves, key=lambda move: move.size)
    if picked:
        return f"To {longest.target}, empty: up to {count(longest.size, 'card')}…"
    return f"From {longest.source}: {name_cards(table.lifted(longest))}"
