"""The controls of a table and of its Menu."""

from bot import assist, play
from bot.refusal import Refusal
from bot.screens import menu
from bot.screens.moves import BACK, PICK, by_hand
from bot.screens.names import quoted
from bot.screens.screen import at
from bot.screens.status import warning
from bot.screens.table import table
from bot.sitting import Click, NotYours, look, sit
from bot.ui.controls import Controls
from bot.ui.show import show
from bot.ui.visit import Reply, Visit
from engine.notation import read_moves

LONGEST_ECHO = 600

controls = Controls()


@controls.on("tap")
async def tap(visit: Visit, click: Click, move: str) -> Reply:
    return await show(visit, await play.move(visit.services, click, read_moves(move)))


@controls.on("choose")
async def choose(visit: Visit, click: Click) -> Reply:
    kind, *picked = visit.value.split()
    if kind == BACK:
        return await back(visit, click)
    if kind != PICK:
        return await tap(visit, click, visit.value)
    saved = await sit(visit.services, click)
    select = by_hand(at(saved, "choose"), saved.game.rules, saved.game.table, picked)
    return table(saved, select=select)


@controls.on("next")
async def next_playable(visit: Visit, click: Click) -> Reply:
    saved, problem = await play.next_playable(visit.services, click)
    return await show(visit, saved, warning(problem))


@controls.on("undo")
async def undo(visit: Visit, click: Click) -> Reply:
    return await show(visit, await play.undo(visit.services, click))


@controls.on("finish")
async def finish(visit: Visit, click: Click) -> Reply:
    return await show(visit, await play.finish(visit.services, click))


@controls.on("hint")
async def hint(visit: Visit, click: Click) -> Reply:
    return await show(visit, await assist.hint(visit.services, click))


@controls.on("follow")
async def follow_hint(visit: Visit, click: Click) -> Reply:
    return await show(visit, await play.follow_hint(visit.services, click))


@controls.on("rescue")
async def rescue(visit: Visit, click: Click) -> Reply:
    return await show(visit, await assist.rescue(visit.services, click))


@controls.on("go-back")
async def go_back(visit: Visit, click: Click, undos: int) -> Reply:
    saved = await assist.go_back(visit.services, click, undos)
    return await show(visit, saved, "🛟 This position can be won.")


@controls.on("menu")
async def open_menu(visit: Visit, click: Click) -> Reply:
    saved = await look(visit.services, click.player, click.game)
    return await show(visit, saved) if saved.game.outcome else menu.menu(saved)


@controls.on("back")
async def back(visit: Visit, click: Click) -> Reply:
    return await show(visit, await look(visit.services, click.player, click.game))


@controls.on("restart")
async def restart(visit: Visit, click: Click) -> Reply:
    return await show(visit, await play.restart(visit.services, click))


@controls.on("ask-resign")
async def ask_to_resign(visit: Visit, click: Click) -> Reply:
    saved = await sit(visit.services, click)
    if saved.game.tally.moves or saved.seat.day or saved.seat.challenge:
        return menu.ask_to_resign(saved)
    return await resign(visit, click)


@controls.on("resign")
async def resign(visit: Visit, click: Click) -> Reply:
    return await show(visit, await play.resign(visit.services, click))


@controls.on("ask-number")
async def ask_for_number(visit: Visit, click: Click) -> Reply:
    saved = await sit(visit.services, click)
    if saved.deal.number is None:
        return table(saved, "A Daily Deal has no number: its cards are drawn at random.")
    if saved.shown_number:
        return table(saved, f"This is deal #{saved.shown_number}.")
    return menu.ask_to_reveal(saved)


@controls.on("number")
async def reveal_number(visit: Visit, click: Click) -> Reply:
    saved = await play.reveal_number(visit.services, click)
    return await show(visit, saved, f"This is deal #{saved.shown_number}.")


@controls.on("type")
async def open_typing(visit: Visit, click: Click) -> Reply:
    return menu.typing_form(await sit(visit.services, click))


@controls.on("typed")
async def typed(visit: Visit, click: Click) -> Reply:
    try:
        saved, problem = await play.type_at_table(visit.services, click, visit.value)
    except NotYours:
        raise
    except Refusal as refusal:
        saved, problem = await look(visit.services, click.player, click.game), str(refusal)
    # The form has closed, so this is the only copy of what was typed.
    echo = f"\n{quoted(visit.value, LONGEST_ECHO)}" if problem else ""
    return await show(visit, saved, warning(problem) + echo)
