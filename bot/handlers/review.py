"""Looking back: the list of finished games, their reviews and replays, and playing on."""

import asyncio

from bot.actions.daily import WatchDailyWinner
from bot.actions.races import WatchRaceWinner
from bot.actions.review import (
    BackToReview,
    HistoryPage,
    OpenReview,
    PlayOn,
    Replay,
    StepThroughLine,
)
from bot.handlers.request import Private, Reply, Request
from bot.handlers.router import handles
from bot.model.saved_game import SavedGame
from bot.screens.chance import overview
from bot.screens.replay import animate, own_replay, winners_replay
from bot.screens.review import history_page, line_step, verdict
from bot.screens.screen import Picture, Screen
from bot.screens.table import table
from bot.usecases import chance, review, winners
from bot.usecases.services import Services


@handles(OpenReview)
async def open_review(request: Request, action: OpenReview) -> Reply:
    if found := await chance.chances(request.services, request.player.id, action.game):
        return Private(await asyncio.to_thread(overview, found))
    return Private(await _verdict(request, action.game))


@handles(BackToReview)
async def back_to_review(request: Request, action: BackToReview) -> Reply:
    return await _verdict(request, action.game)


@handles(StepThroughLine)
async def step_through_line(request: Request, action: StepThroughLine) -> Reply:
    return line_step(
        await review.review(request.services, request.player.id, action.game), action.step
    )


@handles(PlayOn)
async def play_on(request: Request, action: PlayOn) -> Reply:
    saved = await review.play_on(request.services, request.player, action.game, action.step)
    return Private(table(saved))


async def _verdict(request: Request, game: int) -> Screen:
    return await asyncio.to_thread(
        verdict, await review.review(request.services, request.player.id, game)
    )


@handles(HistoryPage)
async def past_games(request: Request, action: HistoryPage) -> Reply:
    games, more = await review.history(request.services, request.player.id, action.page)
    return history_page(games, action.page, more)


@handles(Replay)
async def replay(request: Request, action: Replay) -> Reply:
    saved = await review.open_to_study(request.services, request.player.id, action.game)
    return Private(own_replay(saved, await _animation(request, saved)))


@handles(WatchDailyWinner)
async def watch_daily_winner(request: Request, action: WatchDailyWinner) -> Reply:
    winner = await winners.of_daily(request.services, request.player, action.day, action.solitaire)
    return Private(winners_replay(winner, await _animation(request, winner.saved)))


@handles(WatchRaceWinner)
async def watch_race_winner(request: Request, action: WatchRaceWinner) -> Reply:
    winner = await winners.of_race(request.services, request.player, action.race)
    return Private(winners_replay(winner, await _animation(request, winner.saved)))


async def _animation(request: Request, saved: SavedGame) -> Picture:
    return await animation_of(request.services, request.player.id, saved)


async def animation_of(services: Services, player: int, saved: SavedGame) -> Picture:
    moves = await review.moves_of(services, saved)
    return await services.workers.slow.run(player, lambda: animate(saved, moves))
