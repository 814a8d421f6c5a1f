"""Translating a page's presses and card moves into actions.

A page sends the label of a control that it has been shown, and never an action. So it can do only
what its screen offers.
"""

from collections.abc import Iterator, Sequence

from bot.actions import assist, play, puzzles, review
from bot.actions.action import Action
from bot.screens.screen import Aside, Block, Button, CardTable, Row, Select, Shelf, Toggle
from bot.web.layout import PageLayout
from bot.web.messages import MoveCards, PageAct, Press
from engine.notation import write_move
from engine.piles import DEAL, DRAW

Control = Button | Select

_ROLES: dict[type[Action], str] = {
    play.Undo: "undo",
    puzzles.UndoInPuzzle: "undo",
    play.Redo: "redo",
    assist.Hint: "hint",
    assist.FollowHint: "hint",
    play.Tidy: "tidy",
    play.NextPlayable: "nextPlayable",
    play.OpenGoBack: "goBack",
    play.OpenMenu: "menu",
    puzzles.TryAgain: "tryAgain",
    puzzles.AskForAnswer: "answer",
    play.BackToTable: "close",
    puzzles.BackToPuzzle: "close",
    review.OpenReview: "review",
}
_ROLES_OF_MOVES = {write_move(DEAL): "deal", write_move(DRAW): "draw"}


def role_of(action: Action) -> str | None:
    """Return the role of an action's button, such as "undo", or None if it has none.

    The page uses the role, in any language, to give the button its position, icon and shortcut.
    """
    if isinstance(action, play.PlayMove | puzzles.PlayInPuzzle):
        return _ROLES_OF_MOVES.get(action.move)
    return _ROLES.get(type(action))


def label_of(control: Control) -> str:
    return control.placeholder if isinstance(control, Select) else control.label


def controls_of(layout: PageLayout, notice: Sequence[Block] = ()) -> list[Control]:
    """Return every control in a layout, followed by those of the notice shown over it."""
    of_steps = [Row(step.offers) for step in layout.steps]
    return list(_controls_in([*layout.sheet, *layout.news, *layout.controls, *of_steps, *notice]))


def _controls_in(blocks: Sequence[Block]) -> Iterator[Control]:
    for block in blocks:
        match block:
            case Row(buttons):
                yield from buttons
            case Shelf(tiles=tiles):
                yield from (tile.button for tile in tiles)
            case Aside(button=button) | Toggle(button=button):
                yield button
            case Select():
                yield block


def pressed(press: Press, controls: Sequence[Control]) -> Action | None:
    namesakes = [control for control in controls if label_of(control) == press.label]
    if press.nth >= len(namesakes):
        return None
    control = namesakes[press.nth]
    values = [option.value for option in control.options] if isinstance(control, Select) else [""]
    return control.action if control.enabled and press.value in values else None


def moved(act: PageAct, cards: CardTable | None) -> Action | None:
    if cards is None or cards.play is None or cards.play.is_frozen:
        return None
    if not isinstance(act, MoveCards):
        move = cards.play.from_stock
        return cards.play.move(write_move(move)) if move else None
    table, move = cards.scene.table, act.move
    is_there = move.source in table.piles() and len(table.cards(move.source)) >= move.size
    is_meant = is_there and table.lifted(move)[0].code == act.card
    return cards.play.move(write_move(move)) if is_meant else None
