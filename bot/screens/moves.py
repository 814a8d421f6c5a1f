"""The select under a table: the other moves, the stock's cards, and picking any move by hand."""

from collections.abc import Sequence

from bot.actions.action import Action
from bot.render.words import pile_line
from bot.screens.screen import MOST_OPTIONS, Option, Select
from engine.controls.stock import StockCard
from engine.explain.recap import name_cards, name_move, name_place
from engine.language import Phrase, say, say_plural
from engine.notation import write_move, write_pile
from engine.piles import Move, Pile
from engine.rules import Rules
from engine.table import Table

PICK = "pick"
"""The option value for picking a move by hand. The piles picked so far follow it: `pick 3 7`."""
STOCK = "stock"
"""The option value that opens the list of the stock's seen cards."""
DRAWS = "draws"
"""The option value for drawing: `draws 4` draws four times, and `draws 4 7` then plays to 7."""
BACK = "back"

_QUESTIONS = (Phrase("Move from…"), Phrase("Move to…"), Phrase("How many cards?"))


def other_moves(
    action: Action,
    table: Table,
    others: Sequence[Move],
    any_move: bool,
    stock: Sequence[StockCard] = (),
) -> Select:
    """Build the list of the moves that no pile's button plays.

    The moves of the `stock` cards come first, because the picture does not show those cards.
    """
    drawn = [_drawing(table, each, target) for each in stock for target in each.targets]
    more = [Option(say("Draw to a card…"), STOCK)] if stock else []
    if any_move:
        more.append(Option(say("Pick by hand…"), PICK))
    room = MOST_OPTIONS - len(more)
    shown = [*drawn, *(_playing(table, move) for move in others[:room])][:room]
    # Translators: The list of other moves, when it begins with moves of cards in the stock.
    placeholder = say("Stock and other moves") if drawn else say("Other moves")
    return Select(placeholder, action, [*shown, *more] or [_back()], bool(more))


def seen_cards(action: Action, stock: Sequence[StockCard]) -> Select:
    options = [Option(_stock_card(each), f"{DRAWS} {each.draws}") for each in stock]
    return Select(say("Draw to…"), action, [*options, _back()])


def by_hand(
    action: Action, rules: Rules, table: Table, picked: Sequence[str], *, compound: bool = False
) -> Select:
    """Build the list for the next step of picking a move: its source, its target or its size.

    `picked` holds the piles chosen so far. With `compound`, stack moves are offered too.
    """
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
    return Select(str(_QUESTIONS[len(picked)]), action, [*options, _back()])


def _back() -> Option:
    return Option(say("Back to other moves"), BACK)


def _stock_card(each: StockCard) -> str:
    # Translators: How many times the stock must be turned to reach a card.
    draws = say_plural("{n} draw", "{n} draws", each.draws)
    return f"{each.card} · {draws}"


def _playing(table: Table, move: Move) -> Option:
    return Option(str(name_move(table, move)), write_move(move))


def _drawing(table: Table, each: StockCard, target: Pile) -> Option:
    return Option(
        f"{_stock_card(each)} → {name_place(table, target)}",
        f"{DRAWS} {each.draws} {write_pile(target)}",
    )


def _describe(table: Table, moves: Sequence[Move], picked: Sequence[str]) -> str:
    longest = max(moves, key=lambda move: move.size)
    if picked:
        return say_plural(
            "To column {number}, empty: up to {n} card…",
            "To column {number}, empty: up to {n} cards…",
            longest.size,
            number=longest.target.label,
        )
    return pile_line(longest.source, name_cards(table.lifted(longest)))
