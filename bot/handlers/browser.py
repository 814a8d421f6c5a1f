"""Handlers that give a link to the browser, or sign a player's browsers out."""

from bot.actions.browser import OpenInBrowser, PlayInBrowser, SignOutBrowsers
from bot.handlers.request import ChannelRequest, Private, Reply, Request
from bot.handlers.router import handles
from bot.handlers.settings import settings_command
from bot.model.browser import GameOrPuzzle
from bot.screens.browser import home_link_page, table_link_page
from bot.usecases import browser


@handles(OpenInBrowser)
async def open_in_browser(request: ChannelRequest, action: OpenInBrowser) -> Reply:
    shown = GameOrPuzzle(action.is_puzzle, action.id)
    link = await browser.make_link(request.services, request.player, request.server_name, shown)
    return table_link_page(link, shown)


@handles(PlayInBrowser)
async def play_in_browser(request: ChannelRequest, action: PlayInBrowser) -> Reply:
    link = await browser.make_link(request.services, request.player, request.server_name, None)
    return Private(home_link_page(link))


@handles(SignOutBrowsers)
async def sign_out_browsers(request: Request, action: SignOutBrowsers) -> Reply:
    await browser.sign_out_everywhere(request.services, request.player.id)
    return await settings_command(request)
