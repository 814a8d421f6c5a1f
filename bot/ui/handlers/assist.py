"""Hint and Rescue."""

from bot.actions.assist import BackToWinnable, ConfirmRescue, FollowHint, Hint, Rescue
from bot.screens.menu import ask_to_rescue
from bot.screens.points import price_of_rescue
from bot.ui.request import Reply, Request
from bot.ui.router import handles
from bot.ui.show import show
from bot.usecases import assist, play
from bot.usecases.game_access import load_current


@handles(Hint)
async def hint(request: Request, action: Hint) -> Reply:
    return await show(request, await assist.hint(request.services, request.click(action.at)))


@handles(FollowHint)
async def follow_hint(request: Request, action: FollowHint) -> Reply:
    return await show(request, await play.follow_hint(request.services, request.click(action.at)))


@handles(Rescue)
async def rescue(request: Request, action: Rescue) -> Reply:
    saved = await load_current(request.services, request.click(action.at))
    if price_of_rescue(saved) and not saved.game.tally.rescues:
        return ask_to_rescue(saved)
    return await confirm_rescue(request, ConfirmRescue(action.at))


@handles(ConfirmRescue)
async def confirm_rescue(request: Request, action: ConfirmRescue) -> Reply:
    return await show(request, await assist.rescue(request.services, request.click(action.at)))


@handles(BackToWinnable)
async def back_to_winnable(request: Request, action: BackToWinnable) -> Reply:
    saved = await assist.go_back(request.services, request.click(action.at), action.undos)
    return await show(request, saved, "🛟 This position can be won.")
