"""Hint and Rescue."""

from bot.actions.assist import BackToWinnable, FollowHint, Hint, Rescue
from bot.ui.request import Reply, Request
from bot.ui.router import handles
from bot.ui.show import show
from bot.usecases import assist, play


@handles(Hint)
async def hint(request: Request, action: Hint) -> Reply:
    return await show(request, await assist.hint(request.services, request.click(action.at)))


@handles(FollowHint)
async def follow_hint(request: Request, action: FollowHint) -> Reply:
    return await show(request, await play.follow_hint(request.services, request.click(action.at)))


@handles(Rescue)
async def rescue(request: Request, action: Rescue) -> Reply:
    return await show(request, await assist.rescue(request.services, request.click(action.at)))


@handles(BackToWinnable)
async def back_to_winnable(request: Request, action: BackToWinnable) -> Reply:
    saved = await assist.go_back(request.services, request.click(action.at), action.undos)
    return await show(request, saved, "🛟 This position can be won.")
