"""The controls of a table and of its Menu."""

from bot.actions.play import (
    AskForNumber,
    AskToResign,
    BackToTable,
    Choose,
    Finish,
    NextPlayable,
    OpenMenu,
    OpenTyping,
    PlayMove,
    PlayTyped,
    Redo,
    Resign,
    Restart,
    RevealNumber,
    Tidy,
    Undo,
)
from bot.model.refusal import Refusal
from bot.screens import menu
from bot.screens.moves import BACK, DRAWS, PICK, STOCK, by_hand, seen_cards
from bot.screens.names import quoted
from bot.screens.status import warning
from bot.screens.table import table
from bot.ui.request import Reply, Request
from bot.ui.router import handles
from bot.ui.show import show
from bot.usecases import play
from bot.usecases.game_access import NotYours, check_may_end, load_current, load_own
from engine.catalog import Solitaire
from engine.notation import read_moves, read_pile
from engine.stock import stock_cards

LONGEST_ECHO = 600


@handles(PlayMove)
async def play_move(request: Request, action: PlayMove) -> Reply:
    (move,) = read_moves(action.move)
    return await show(request, await play.move(request.services, request.click(action.at), move))


@handles(Choose)
async def choose(request: Request, action: Choose) -> Reply:
    services, click = request.services, request.click(action.at)
    word, *rest = request.value.split()
    if word == BACK:
        return await back(request, BackToTable(action.at))
    if word == DRAWS:
        draws, target = int(rest[0]), read_pile(rest[1]) if rest[1:] else None
        return await show(request, await play.from_stock(services, click, draws, target))
    if word not in (PICK, STOCK):
        return await play_move(request, PlayMove(action.at, request.value))
    saved = await load_current(services, click)
    rules, cards = saved.game.rules, saved.game.table
    if word == STOCK:
        return table(saved, select=seen_cards(action, stock_cards(cards, rules.shape.draw)))
    return table(saved, select=by_hand(action, rules, cards, rest, compound=True))


@handles(Tidy)
async def tidy(request: Request, action: Tidy) -> Reply:
    return await show(request, await play.tidy(request.services, request.click(action.at)))


@handles(NextPlayable)
async def next_playable(request: Request, action: NextPlayable) -> Reply:
    saved, problem = await play.next_playable(request.services, request.click(action.at))
    return await show(request, saved, warning(problem))


@handles(Undo)
async def undo(request: Request, action: Undo) -> Reply:
    return await show(request, await play.undo(request.services, request.click(action.at)))


@handles(Redo)
async def redo(request: Request, action: Redo) -> Reply:
    return await show(request, await play.redo(request.services, request.click(action.at)))


@handles(Finish)
async def finish(request: Request, action: Finish) -> Reply:
    return await show(request, await play.finish(request.services, request.click(action.at)))


@handles(OpenMenu)
async def open_menu(request: Request, action: OpenMenu) -> Reply:
    saved = await load_own(request.services, request.player.id, action.at.game)
    return await show(request, saved) if saved.game.outcome else menu.menu(saved)


@handles(BackToTable)
async def back(request: Request, action: BackToTable) -> Reply:
    return await show(request, await load_own(request.services, request.player.id, action.at.game))


@handles(Restart)
async def restart(request: Request, action: Restart) -> Reply:
    return await show(request, await play.restart(request.services, request.click(action.at)))


@handles(AskToResign)
async def ask_to_resign(request: Request, action: AskToResign) -> Reply:
    saved = await load_current(request.services, request.click(action.at))
    check_may_end(saved)
    if saved.has_stake:
        return menu.ask_to_resign(saved)
    return await resign(request, Resign(action.at))


@handles(Resign)
async def resign(request: Request, action: Resign) -> Reply:
    return await show(request, await play.resign(request.services, request.click(action.at)))


@handles(AskForNumber)
async def ask_for_number(request: Request, action: AskForNumber) -> Reply:
    saved = await load_current(request.services, request.click(action.at))
    if saved.deal.number is None:
        return table(saved, "This deal has no number: its cards were drawn at random.")
    if saved.shown_number:
        return table(saved, f"This is deal #{saved.shown_number}.")
    return menu.ask_to_reveal(saved)


@handles(RevealNumber)
async def reveal_number(request: Request, action: RevealNumber) -> Reply:
    saved = await play.reveal_number(request.services, request.click(action.at))
    return await show(request, saved, f"This is deal #{saved.shown_number}.")


@handles(OpenTyping)
async def open_typing(request: Request, action: OpenTyping) -> Reply:
    return menu.typing_form(await load_current(request.services, request.click(action.at)))


@handles(PlayTyped)
async def play_typed(request: Request, action: PlayTyped) -> Reply:
    try:
        saved, problem = await play.type_at_table(
            request.services, request.click(action.at), request.value
        )
    except NotYours:
        raise
    except Refusal as refusal:
        saved, problem = (
            await load_own(request.services, request.player.id, action.at.game),
            str(refusal),
        )
    # The form has closed, so this is the only copy of what was typed.
    echo = f"\n{quoted(request.value, LONGEST_ECHO)}" if problem else ""
    return await show(request, saved, warning(problem) + echo)


async def move_command(request: Request, solitaire: Solitaire, moves: str) -> Reply:
    played = await play.type_command(request.services, request.player.id, solitaire, moves)
    return await show(request, played.saved, warning(played.warning))
