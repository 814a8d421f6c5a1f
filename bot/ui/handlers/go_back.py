"""Go back."""

from bot.actions.play import GoBack, GoForward, OpenGoBack
from bot.screens import go_back as screen
from bot.ui.request import Reply, Request
from bot.ui.router import handles
from bot.ui.show import show
from bot.usecases import go_back


@handles(OpenGoBack)
async def open_go_back(request: Request, action: OpenGoBack) -> Reply:
    saved, places = await go_back.places(request.services, request.click(action.at))
    if not (places or saved.game.ahead):
        return await show(request, saved, "This is the start. Undo takes the restart back.")
    return screen.go_back(saved, places)


@handles(GoBack)
async def choose_place(request: Request, action: GoBack) -> Reply:
    turns = int(request.value)
    if turns < 0:
        return await go_forward(request, GoForward(action.at, -turns))
    saved = await go_back.back(request.services, request.click(action.at), turns)
    return await show(request, saved, offers=screen.way_forward(saved, turns))


@handles(GoForward)
async def go_forward(request: Request, action: GoForward) -> Reply:
    saved = await go_back.forward(request.services, request.click(action.at), action.turns)
    return await show(request, saved)
