"""The controls of a table and of its Menu."""

from bot.model.refusal import Refusal
from bot.screens import menu
from bot.screens.moves import BACK, PICK, by_hand
from bot.screens.names import quoted
from bot.screens.screen import at
from bot.screens.status import warning
from bot.screens.table import table
from bot.ui.request import Reply, Request
from bot.ui.router import Controls
from bot.ui.show import show
from bot.usecases import assist, play
from bot.usecases.game_access import Click, NotYours, load_current, load_own
from engine.notation import read_moves

LONGEST_ECHO = 600

controls = Controls()


@controls.on("tap")
async def tap(request: Request, click: Click, move: str) -> Reply:
    return await show(request, await play.move(request.services, click, read_moves(move)))


@controls.on("choose")
async def choose(request: Request, click: Click) -> Reply:
    kind, *picked = request.value.split()
    if kind == BACK:
        return await back(request, click)
    if kind != PICK:
        return await tap(request, click, request.value)
    saved = await load_current(request.services, click)
    select = by_hand(at(saved, "choose"), saved.game.rules, saved.game.table, picked)
    return table(saved, select=select)


@controls.on("next")
async def next_playable(request: Request, click: Click) -> Reply:
    saved, problem = await play.next_playable(request.services, click)
    return await show(request, saved, warning(problem))


@controls.on("undo")
async def undo(request: Request, click: Click) -> Reply:
    return await show(request, await play.undo(request.services, click))


@controls.on("finish")
async def finish(request: Request, click: Click) -> Reply:
    return await show(request, await play.finish(request.services, click))


@controls.on("hint")
async def hint(request: Request, click: Click) -> Reply:
    return await show(request, await assist.hint(request.services, click))


@controls.on("follow")
async def follow_hint(request: Request, click: Click) -> Reply:
    return await show(request, await play.follow_hint(request.services, click))


@controls.on("rescue")
async def rescue(request: Request, click: Click) -> Reply:
    return await show(request, await assist.rescue(request.services, click))


@controls.on("go-back")
async def go_back(request: Request, click: Click, undos: int) -> Reply:
    saved = await assist.go_back(request.services, click, undos)
    return await show(request, saved, "🛟 This position can be won.")


@controls.on("menu")
async def open_menu(request: Request, click: Click) -> Reply:
    saved = await load_own(request.services, click.player, click.game)
    return await show(request, saved) if saved.game.outcome else menu.menu(saved)


@controls.on("back")
async def back(request: Request, click: Click) -> Reply:
    return await show(request, await load_own(request.services, click.player, click.game))


@controls.on("restart")
async def restart(request: Request, click: Click) -> Reply:
    return await show(request, await play.restart(request.services, click))


@controls.on("ask-resign")
async def ask_to_resign(request: Request, click: Click) -> Reply:
    saved = await load_current(request.services, click)
    if saved.game.tally.moves or saved.seat.day or saved.seat.challenge:
        return menu.ask_to_resign(saved)
    return await resign(request, click)


@controls.on("resign")
async def resign(request: Request, click: Click) -> Reply:
    return await show(request, await play.resign(request.services, click))


@controls.on("ask-number")
async def ask_for_number(request: Request, click: Click) -> Reply:
    saved = await load_current(request.services, click)
    if saved.deal.number is None:
        return table(saved, "A Daily Deal has no number: its cards are drawn at random.")
    if saved.shown_number:
        return table(saved, f"This is deal #{saved.shown_number}.")
    return menu.ask_to_reveal(saved)


@controls.on("number")
async def reveal_number(request: Request, click: Click) -> Reply:
    saved = await play.reveal_number(request.services, click)
    return await show(request, saved, f"This is deal #{saved.shown_number}.")


@controls.on("type")
async def open_typing(request: Request, click: Click) -> Reply:
    return menu.typing_form(await load_current(request.services, click))


@controls.on("typed")
async def typed(request: Request, click: Click) -> Reply:
    try:
        saved, problem = await play.type_at_table(request.services, click, request.value)
    except NotYours:
        raise
    except Refusal as refusal:
        saved, problem = await load_own(request.services, click.player, click.game), str(refusal)
    # The form has closed, so this is the only copy of what was typed.
    echo = f"\n{quoted(request.value, LONGEST_ECHO)}" if problem else ""
    return await show(request, saved, warning(problem) + echo)
