"""Handlers that show a server's leaderboards or, outside a server, the player's own bests."""

from datetime import date

from bot.actions.leaderboards import BoardPage, ChooseBoard, OpenBoard, OwnBoardPage, ShareBoard
from bot.handlers.members import with_members_checked
from bot.handlers.request import Reply, Request
from bot.handlers.router import handles
from bot.model.boards import Period
from bot.screens.leaderboards import bests_page, board_page
from bot.screens.screen import Screen
from bot.screens.sharing import with_share
from bot.usecases import leaderboards, members


@handles(BoardPage)
async def turn_page(request: Request, action: BoardPage) -> Reply:
    return await _page(request, action.board, action.period, action.day, action.page)


@handles(OwnBoardPage)
async def jump_to_own_page(request: Request, action: OwnBoardPage) -> Reply:
    return await _page(request, action.board, action.period, action.day, action.page)


@handles(OpenBoard)
async def open_board(request: Request, action: OpenBoard) -> Reply:
    today = request.services.today
    return await _page(request, action.board, action.period, today, 0)


@handles(ChooseBoard)
async def choose_board(request: Request, action: ChooseBoard) -> Reply:
    return await _page(request, request.value, action.period, action.day, 0)


async def _page(request: Request, board: str, period: Period, day: date, page: int) -> Screen:
    services, player, guild = request.services, request.player, request.player.guild
    address = BoardPage(board, period, day, page)
    if guild is None:
        span, wins = await leaderboards.personal_bests(services, player.id, board, period, day)
        return bests_page(board, span, wins, request.invite_link).reached_by(address)

    async def draw() -> Screen:
        found = await leaderboards.leaderboard(services, guild, player.id, board, period, page, day)
        screen = board_page(board, found)
        return with_share(screen, ShareBoard(board, period, day)) if found.rows else screen

    await members.note_present(services, player)
    return (await with_members_checked(request.check_members, draw)).reached_by(address)
