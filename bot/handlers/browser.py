"""A link to the web table."""

from bot.actions.browser import OpenInBrowser
from bot.handlers.request import Reply, Request
from bot.handlers.router import handles
from bot.model.browser import Shown
from bot.screens.browser import link_page
from bot.usecases import browser


@handles(OpenInBrowser)
async def open_in_browser(request: Request, action: OpenInBrowser) -> Reply:
    shown = Shown(action.is_puzzle, action.id)
    return link_page(await browser.make_link(request.services, request.player, shown), shown)
