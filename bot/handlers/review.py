"""Handlers for the list of finished games, reviews, replays and Play from here."""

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
from bot.screens import chance_words
from bot.screens.chance import overview
from bot.screens.history import history_page
from bot.screens.replay import own_replay, winners_replay
from bot.screens.review import line_step, verdict, what_decided
from bot.screens.screen import Screen
from bot.screens.table import table
from bot.usecases import chance, review, winners
from bot.usecases.services import Services
from engine.language import say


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
    reviewed = await review.review(request.services, request.player.id, action.game)
    return await asyncio.to_thread(line_step, reviewed, action.step)


@handles(PlayOn)
async def play_on(request: Request, action: PlayOn) -> Reply:
    saved = await review.play_on(request.services, request.player, action.game, action.step)
    return Private(table(saved, say("Hint knows the winning line, and will lead you to a win.")))


async def _verdict(request: Request, game: int) -> Screen:
    return await asyncio.to_thread(
        verdict, await review.review(request.services, request.player.id, game)
    )


@handles(HistoryPage)
async def past_games(request: Request, action: HistoryPage) -> Reply:
    games, more = await review.history(request.services, request.player.id, action.page)
    return history_page(games, action.page, more).reached_by(action)


@handles(Replay)
async def replay(request: Request, action: Replay) -> Reply:
    saved = await review.load_finished(request.services, request.player.id, action.game)
    played = await review.played_in(request.services, saved)
    return Private(own_replay(saved, played).reached_by(action))


@handles(WatchDailyWinner)
async def watch_daily_winner(request: Request, action: WatchDailyWinner) -> Reply:
    winner = await winners.of_daily(request.services, request.player, action.day, action.solitaire)
    played = await review.played_in(request.services, winner.saved)
    return Private(winners_replay(winner, played).reached_by(action))


@handles(WatchRaceWinner)
async def watch_race_winner(request: Request, action: WatchRaceWinner) -> Reply:
    winner = await winners.of_race(request.services, request.player, action.race)
    played = await review.played_in(request.services, winner.saved)
    return Private(winners_replay(winner, played).reached_by(action))


async def verdict_on(services: Services, player: int, game: int) -> str:
    """The first sentence of a finished game's review, or an empty string if no move was made.

    The browser shows it unasked when a game ends. Its search has a queue of its own, so that it
    never delays what a player does ask for.
    """
    queue = services.workers.verdicts
    if not (await review.load_finished(services, player, game)).game.tally.has_moved:
        return ""
    if found := await chance.chances(services, player, game, queue):
        return chance_words.what_decided(found)
    return what_decided(await review.review(services, player, game, queue))
