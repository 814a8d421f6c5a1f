"""Handlers for the controls of a table and of its Menu."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.actions.action import Action
from bot.actions.assist import BackToWinnable, FollowHint, Hint, Rescue, ShowNumber, StartCoach
from bot.actions.play import (
    AskToResign,
    BackToTable,
    Choose,
    Finish,
    GoBack,
    GoForward,
    NextPlayable,
    OpenGoBack,
    OpenMenu,
    OpenTyping,
    PlayMove,
    PlayTyped,
    Redo,
    Resign,
    Restart,
    Tidy,
    Undo,
)
from bot.handlers.request import ChannelRequest, Reply, Request
from bot.handlers.router import handles
from bot.handlers.show import show
from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.screens import menu, questions
from bot.screens.moves import BACK, DRAWS, PICK, STOCK, by_hand, seen_cards
from bot.screens.names import quoted
from bot.screens.status import warning
from bot.screens.table import table
from bot.usecases import assist, play
from bot.usecases.game_access import (
    NOT_TO_END,
    Click,
    NotForGuests,
    NotYours,
    load_current,
    load_own,
)
from bot.usecases.services import Services
from engine.controls.stock import stock_cards
from engine.games.catalog import Solitaire
from engine.language import say
from engine.notation import read_moves, read_pile

LONGEST_ECHO = 600

# The controls that only make a turn and show the table.
_TURNS: dict[type[Action], Callable[[Services, Click], Awaitable[SavedGame]]] = {
    Undo: play.undo,
    Redo: play.redo,
    Tidy: play.tidy,
    Finish: play.finish,
    Restart: play.restart,
    Resign: play.resign,
    Hint: assist.hint,
    FollowHint: play.follow_hint,
    Rescue: assist.rescue,
    StartCoach: assist.start_coach,
}


@handles(*_TURNS)
async def make_turn(request: Request, action: Any) -> Reply:
    saved = await _TURNS[type(action)](request.services, request.click(action.at))
    return await show(request, saved)


@handles(PlayMove)
async def play_move(request: Request, action: PlayMove) -> Reply:
    (move,) = read_moves(action.move)
    return await show(request, await play.move(request.services, request.click(action.at), move))


@handles(Choose)
async def choose(request: Request, action: Choose) -> Reply:
    services, click = request.services, request.click(action.at)
    word, *rest = request.value.split()
    if word == BACK:
        return await back(request, BackToTable(action.at))
    if word == DRAWS:
        draws, target = int(rest[0]), read_pile(rest[1]) if rest[1:] else None
        return await show(request, await play.from_stock(services, click, draws, target))
    if word not in (PICK, STOCK):
        return await play_move(request, PlayMove(action.at, request.value))
    saved = await load_current(services, click)
    rules, cards = saved.game.rules, saved.game.table
    if word == STOCK:
        select = seen_cards(action, stock_cards(cards, rules.shape.draw))
    else:
        select = by_hand(action, rules, cards, rest, compound=True)
    return table(saved, select=select)


@handles(NextPlayable)
async def next_playable(request: Request, action: NextPlayable) -> Reply:
    saved, problem = await play.next_playable(request.services, request.click(action.at))
    return await show(request, saved, warning(problem))


@handles(OpenMenu)
async def open_menu(request: Request, action: OpenMenu) -> Reply:
    saved = await load_own(request.services, request.player.id, action.at.game)
    if saved.game.outcome:
        return await show(request, saved)
    return menu.menu(saved)


@handles(BackToTable)
async def back(request: Request, action: BackToTable) -> Reply:
    return await show(request, await load_own(request.services, request.player.id, action.at.game))


@handles(AskToResign)
async def ask_to_resign(request: Request, action: AskToResign) -> Reply:
    click = request.click(action.at)
    saved = await load_current(request.services, click)
    if click.is_guest_at(saved):
        raise NotForGuests(NOT_TO_END)
    if saved.has_stake:
        return questions.ask_to_resign(saved)
    return await make_turn(request, Resign(action.at))


@handles(OpenTyping)
async def open_typing(request: ChannelRequest, action: OpenTyping) -> Reply:
    saved = await load_current(request.services, request.click(action.at))
    return menu.typing_form(saved)


@handles(PlayTyped)
async def play_typed(request: Request, action: PlayTyped) -> Reply:
    try:
        saved, problem = await play.type_at_table(
            request.services, request.click(action.at), request.value
        )
    except NotYours:
        raise
    except Refusal as refusal:
        saved, problem = (
            await load_own(request.services, request.player.id, action.at.game),
            str(refusal),
        )
    # On an error, show what was typed: the form has closed, so the player has no other copy.
    echo = f"\n{quoted(request.value, LONGEST_ECHO)}" if problem else ""
    return await show(request, saved, warning(problem) + echo)


async def move_command(request: Request, solitaire: Solitaire, moves: str) -> Reply:
    played = await play.type_command(request.services, request.player, solitaire, moves)
    return await show(request, played.saved, warning(played.warning))


@handles(OpenGoBack)
async def open_go_back(request: Request, action: OpenGoBack) -> Reply:
    saved, places, forward = await play.go_back_choices(request.services, request.click(action.at))
    if not (places or forward):
        return await show(request, saved, say("This is the start. Undo takes the restart back."))
    return menu.go_back(saved, places, forward)


@handles(GoBack)
async def choose_place(request: Request, action: GoBack) -> Reply:
    turns = int(request.value)
    if turns < 0:
        return await go_forward(request, GoForward(action.at, -turns))
    saved = await play.undo(request.services, request.click(action.at), turns)
    return await show(request, saved, offers=menu.undo_that_buttons(saved, turns))


@handles(GoForward)
async def go_forward(request: Request, action: GoForward) -> Reply:
    saved = await play.go_forward(request.services, request.click(action.at), action.turns)
    return await show(request, saved)


@handles(BackToWinnable)
async def back_to_winnable(request: Request, action: BackToWinnable) -> Reply:
    saved = await assist.back_to_a_win(request.services, request.click(action.at))
    return await show(request, saved, "🛟 " + say("This position can be won."))


@handles(ShowNumber)
async def show_number(request: Request, action: ShowNumber) -> Reply:
    saved = await assist.show_number(request.services, request.click(action.at))
    if saved.shown_number:
        return await show(
            request, saved, say("This is deal #{number}.", number=str(saved.shown_number))
        )
    return await show(
        request, saved, say("This deal has no number: its cards were drawn at random.")
    )
