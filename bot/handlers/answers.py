"""Saying yes to a question: the action that raised it is carried out, in the question's place."""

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
    # The question may be on a public message, where only the game's own player answers it.
    await load_own(request.services, request.player.id, action.at.game)
    return await act_in_place(request.agreeing(Agreed(replacing=action.at)), action.asked)
