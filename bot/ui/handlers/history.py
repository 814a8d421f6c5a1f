"""A player's finished games."""

from bot.actions.history import HistoryPage
from bot.screens.history import history_page
from bot.ui.request import Reply, Request
from bot.ui.router import handles
from bot.usecases import history


@handles(HistoryPage)
async def past_games(request: Request, action: HistoryPage) -> Reply:
    games, more = await history.history(request.services, request.player.id, action.page)
    return history_page(games, action.page, more)
