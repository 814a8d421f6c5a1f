"""The home screen."""

from bot.actions.home import OpenHome, PlayVariant
from bot.screens.home import home_page
from bot.ui.handlers.deals import new
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.ui.show import show
from bot.usecases import deals, home
from bot.usecases.game_access import Click


@handles(OpenHome)
async def open_home(request: Request, action: OpenHome) -> Reply:
    return Post(home_page(await home.home(request.services, request.player)))


@handles(PlayVariant)
async def play_variant(request: Request, action: PlayVariant) -> Reply:
    # A doubled click must not deal again, which would end the table of its first half.
    before_any_game = Click(request.player.id, game=0, revision=0)
    if dealt := await deals.already_dealt(request.services, before_any_game, action.variant, None):
        return Post(await show(request, await deals.pick_up(request.services, dealt)))
    return Post(await new(request, action.variant))
