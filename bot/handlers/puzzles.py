"""Handlers for puzzles, the Daily Puzzle and the lessons."""

from collections.abc import Callable

from bot.actions.puzzles import (
    AskForAnswer,
    BackToPuzzle,
    ChooseInPuzzle,
    GiveUp,
    NextLesson,
    NextPuzzle,
    OpenDailyPuzzle,
    OpenLessons,
    OpenPuzzle,
    OpenTodaysPuzzle,
    PlayInPuzzle,
    ShareDailyPuzzle,
    ShowAnswer,
    ShowDailyAnswer,
    TryAgain,
    UndoInPuzzle,
)
from bot.handlers.request import ChannelRequest, Private, Publish, Reply, Request
from bot.handlers.router import handles
from bot.model.days import PUZZLE
from bot.model.refusal import Refusal
from bot.model.saved_puzzle import SavedPuzzle
from bot.model.subjects import SharedPuzzle
from bot.screens import puzzle_endings
from bot.screens.badges import earned
from bot.screens.moves import BACK, PICK, by_hand
from bot.screens.puzzles import ask_for_answer, lessons_offer, puzzle_table, todays_offer
from bot.screens.screen import Screen
from bot.screens.status import warning
from bot.usecases import daily, puzzles, settings
from engine.games.catalog import Variant
from engine.language import Phrase
from engine.notation import read_moves
from engine.puzzles.attempt import Attempt, Ending
from engine.puzzles.puzzle import RULES

UNFINISHED = Phrase(
    "This one comes first. Solve it or see its answer, and then ask for other suits."
)


async def puzzle_command(request: Request, variant: Variant | None) -> Reply:
    saved = await puzzles.next_puzzle(request.services, request.player, variant)
    return await _show(
        request, saved, str(UNFINISHED) if variant not in (None, saved.variant) else ""
    )


@handles(OpenPuzzle)
async def open_puzzle(request: Request, action: OpenPuzzle) -> Reply:
    return Private(
        await _show(request, await puzzles.next_puzzle(request.services, request.player))
    )


@handles(NextPuzzle)
async def next_puzzle(request: Request, action: NextPuzzle) -> Reply:
    return await _show(request, await puzzles.next_puzzle(request.services, request.player))


@handles(OpenDailyPuzzle)
async def open_daily_puzzle(request: Request, action: OpenDailyPuzzle) -> Reply:
    day = await daily.day_to_open(request.services, request.player.id, PUZZLE)
    return Private(
        await _show(request, await daily.open_puzzle(request.services, request.player, day))
    )


@handles(OpenTodaysPuzzle)
async def open_todays_puzzle(request: Request, action: OpenTodaysPuzzle) -> Reply:
    today = request.services.today
    return await _show(request, await daily.open_puzzle(request.services, request.player, today))


@handles(OpenLessons)
async def open_lessons(request: Request, action: OpenLessons) -> Reply:
    return Private(
        await _show(request, await puzzles.open_lesson(request.services, request.player))
    )


@handles(NextLesson)
async def next_lesson(request: Request, action: NextLesson) -> Reply:
    saved = await puzzles.open_lesson(request.services, request.player, action.lesson)
    return await _show(request, saved)


@handles(PlayInPuzzle)
async def play(request: Request, action: PlayInPuzzle) -> Reply:
    (move,) = read_moves(action.move)
    return await _change(request, action, lambda attempt: attempt.play(move))


@handles(ChooseInPuzzle)
async def choose(request: Request, action: ChooseInPuzzle) -> Reply:
    word, *picked = request.value.split()
    if word not in (PICK, BACK):
        return await play(request, PlayInPuzzle(action.puzzle, action.revision, request.value))
    saved = await puzzles.load_own(request.services, request.player.id, action.puzzle)
    if word == BACK or saved.revision != action.revision:
        return await _show(request, saved)
    return puzzle_table(saved, select=by_hand(action, RULES, saved.attempt.table, picked))


@handles(UndoInPuzzle)
async def undo(request: Request, action: UndoInPuzzle) -> Reply:
    return await _change(request, action, Attempt.undo)


@handles(TryAgain)
async def try_again(request: Request, action: TryAgain) -> Reply:
    return await _change(request, action, Attempt.restart)


@handles(AskForAnswer)
async def ask(request: Request, action: AskForAnswer) -> Reply:
    saved = await puzzles.load_own(request.services, request.player.id, action.puzzle)
    if saved.attempt.ending:
        return await _show(request, saved)
    return ask_for_answer(saved)


@handles(BackToPuzzle)
async def back(request: Request, action: BackToPuzzle) -> Reply:
    saved = await puzzles.come_back_to(request.services, request.player.id, action.puzzle)
    return await _show(request, saved)


@handles(GiveUp)
async def give_up(request: Request, action: GiveUp) -> Reply:
    return await _change(request, action, Attempt.give_up)


@handles(ShowAnswer)
async def show_answer(request: Request, action: ShowAnswer) -> Reply:
    saved = await puzzles.load_own(request.services, request.player.id, action.puzzle)
    if not saved.attempt.ending:
        return await _show(request, saved)
    next_daily = await _next_daily(request, saved)
    return puzzle_endings.answer(saved, action.step, _end_of_today(request), next_daily)


@handles(ShowDailyAnswer)
async def show_daily_answer(request: Request, action: ShowDailyAnswer) -> Reply:
    puzzle = await daily.past_puzzle(request.services, action.day)
    as_text = (await settings.current(request.services, request.player.id)).text_mode
    return puzzle_endings.past_answer(action.day, puzzle, action.step, as_text=as_text).reached_by(
        action
    )


@handles(ShareDailyPuzzle)
async def share(request: ChannelRequest, action: ShareDailyPuzzle) -> Reply:
    saved = await puzzles.load_own(request.services, request.player.id, action.puzzle)
    if saved.solve is None:
        raise Refusal(Phrase("Only a Daily Puzzle that you have solved can be shared."))
    return Publish(SharedPuzzle(saved.solve.day, saved.id))


async def _change(
    request: Request,
    action: PlayInPuzzle | UndoInPuzzle | TryAgain | GiveUp,
    step: Callable[[Attempt], Attempt],
) -> Screen:
    player = request.player
    click = puzzles.PuzzleClick(player.id, action.puzzle, action.revision, player.guild)
    saved, problem, badges = await puzzles.change(request.services, click, step)
    screen = await _show(request, saved, warning(problem))
    return screen._replace(blocks=[*screen.blocks, *earned(badges, as_text=saved.text_mode)])


async def _show(request: Request, saved: SavedPuzzle, notice: str = "") -> Screen:
    services, attempt = request.services, saved.attempt
    if attempt.ending:
        day_ends_at, next_daily = _end_of_today(request), await _next_daily(request, saved)
        if attempt.ending is not Ending.SOLVED:
            return puzzle_endings.answer(saved, 0, day_ends_at, next_daily)
        earnings = await puzzles.earnings(services, saved, request.player.guild)
        return puzzle_endings.solved(saved, earnings, day_ends_at, next_daily)
    is_start = not attempt.moves and saved.origin.lesson is None
    offers = (
        [lessons_offer()] if is_start and await puzzles.is_newcomer(services, saved.player) else []
    )
    if saved.origin.day not in (None, services.today):
        offers.append(todays_offer())
    return puzzle_table(saved, notice, offers=offers)


async def _next_daily(request: Request, saved: SavedPuzzle) -> str | None:
    return await daily.next_to_play(request.services, saved.player) if saved.origin.day else None


def _end_of_today(request: Request) -> float:
    return request.services.calendar.ends(request.services.today)
