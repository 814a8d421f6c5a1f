"""Which of a screen's controls a browser gets, and the action that a page's act stands for.

A page names a control of the screen before it, and never an action. So it can do only what is
listed here, and only to the game or puzzle that it shows.
"""

from collections.abc import Iterator, Sequence

from bot.actions import answers, assist, deals, play, puzzles
from bot.actions.action import Action
from bot.screens.screen import Aside, Block, Button, Cards, Row, Select
from bot.web.messages import MoveCards, Press, TurnStock
from engine.notation import write_move
from engine.piles import DEAL, DRAW

_PLAYING = frozenset(
    {
        *(play.PlayMove, play.Choose, play.NextPlayable, play.Tidy, play.Finish),
        *(play.Undo, play.Redo, play.OpenGoBack, play.GoBack, play.GoForward),
        *(play.OpenMenu, play.BackToTable, play.Restart, play.AskToResign, play.Resign),
        *(assist.Hint, assist.FollowHint, assist.Rescue, assist.BackToWinnable),
        *(assist.StartCoach, assist.ShowNumber),
        *(answers.TakeHelp, answers.ReplaceGame),
        *(deals.NewGame, deals.PlayVariant, deals.Resume),
        *(puzzles.PlayInPuzzle, puzzles.UndoInPuzzle, puzzles.TryAgain, puzzles.BackToPuzzle),
        *(puzzles.AskForAnswer, puzzles.GiveUp, puzzles.ShowAnswer),
        *(puzzles.OpenPuzzle, puzzles.NextPuzzle, puzzles.OpenTodaysPuzzle),
        *(puzzles.OpenLessons, puzzles.NextLesson),
    }
)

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
    puzzles.ShowAnswer: "step",
    play.BackToTable: "close",
    puzzles.BackToPuzzle: "close",
}
_ROLES_OF_MOVES = {write_move(DEAL): "deal", write_move(DRAW): "draw"}


def role_of(action: Action) -> str | None:
    """What the page knows a button by in any language, to give it its place, icon and key."""
    if isinstance(action, play.PlayMove | puzzles.PlayInPuzzle):
        return _ROLES_OF_MOVES.get(action.move)
    return _ROLES.get(type(action))


def for_playing(blocks: Sequence[Block]) -> list[Block]:
    """Without the controls that post, change a setting or lead to a page or form of Discord's."""
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Aside):
            kept += for_playing([block.text, Row([block.button])])
        elif isinstance(block, Row):
            buttons = [each for each in block.buttons if type(each.action) in _PLAYING]
            kept += [Row(buttons)] if buttons else []
        elif not isinstance(block, Select) or type(block.action) in _PLAYING:
            kept.append(block)
    return kept


def cards_in(parts: Sequence[Block]) -> Cards | None:
    return next((part for part in parts if isinstance(part, Cards)), None)


def controls_in(parts: Sequence[Block]) -> Iterator[Button | Select]:
    for part in parts:
        if isinstance(part, Row):
            yield from part.buttons
        elif isinstance(part, Select):
            yield part


def action_for(act: MoveCards | TurnStock | Press, parts: Sequence[Block]) -> Action | None:
    if isinstance(act, Press):
        return _pressed(act, parts)
    cards = cards_in(parts)
    if cards is None or cards.play is None:
        return None
    if isinstance(act, TurnStock):
        return cards.play(cards.from_stock) if cards.from_stock else None
    table, move = cards.scene.table, act.move
    is_there = move.source in table.piles() and len(table.cards(move.source)) >= move.size
    return cards.play(move) if is_there and table.lifted(move)[0].code == act.card else None


def _pressed(press: Press, parts: Sequence[Block]) -> Action | None:
    named = [control for control in controls_in(parts) if _fits(control, press)]
    control = named[press.nth] if press.nth < len(named) else None
    if control is None or (isinstance(control, Button) and not control.enabled):
        return None
    return control.action


def _fits(control: Button | Select, press: Press) -> bool:
    if isinstance(control, Select):
        is_offered = any(option.value == press.value for option in control.options)
        return control.enabled and control.placeholder == press.label and is_offered
    return control.label == press.label and not press.value
