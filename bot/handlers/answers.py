"""Handlers for confirming a question. Each repeats the action that raised the question, and
replaces the question with the result.
"""

from bot.actions.answers import ReplaceGame, StartClock, TakeHelp
from bot.handlers.request import Reply, Request
from bot.handlers.router import act_in_place, handles
from bot.usecases.game_access import load_own
from bot.usecases.services import Agreed


@handles(StartClock)
async def start_clock(request: Request, action: StartClock) -> Reply:
    return await act_in_place(request.agreeing(Agreed(start=True)), action.asked)


@handles(TakeHelp)
async def take_help(request: Request, action: TakeHelp) -> Reply:
    return await act_in_place(request.agreeing(Agreed(help=True)), action.asked)


@handles(ReplaceGame)
async def replace_game(request: Request, action: ReplaceGame) -> Reply:
    # Refuse anyone but the game's own player, since the question may be on a public message.
    await load_own(request.services, request.player.id, action.at.game)
    return await act_in_place(request.agreeing(Agreed(replacing=action.at)), action.asked)
