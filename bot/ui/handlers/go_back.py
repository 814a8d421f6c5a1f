"""Go back."""

from bot.actions.play import GoBack, OpenGoBack
from bot.screens import go_back as screen
from bot.ui.request import Reply, Request
from bot.ui.router import handles
from bot.ui.show import show
from bot.usecases import go_back


@handles(OpenGoBack)
async def open_go_back(request: Request, action: OpenGoBack) -> Reply:
    return screen.go_back(*await go_back.places(request.services, request.click(action.at)))


@handles(GoBack)
async def choose_place(request: Request, action: GoBack) -> Reply:
    turns = int(request.value)
    step = go_back.back if turns > 0 else go_back.forward
    return await show(request, await step(request.services, request.click(action.at), abs(turns)))
