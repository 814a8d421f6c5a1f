"""A finished game's review, and playing on from it."""

import asyncio

from bot.actions.review import BackToReview, OpenReview, PlayOn, PlayOnInstead, StepThroughLine
from bot.screens.chance import overview
from bot.screens.menu import ask_to_replace
from bot.screens.review import line_step, verdict
from bot.screens.screen import Screen
from bot.screens.table import table
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.usecases import chance, review
from bot.usecases.deals import WouldReplace
from bot.usecases.game_access import Click


@handles(OpenReview)
async def open_review(request: Request, action: OpenReview) -> Reply:
    if found := await chance.chances(request.services, request.player.id, action.game):
        return Post(await asyncio.to_thread(overview, found))
    return Post(await _verdict(request, action.game))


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
    return Post(await _play_on(request, action.game, action.step, None))


@handles(PlayOnInstead)
async def play_on_instead(request: Request, action: PlayOnInstead) -> Reply:
    return await _play_on(request, action.game, action.step, request.click(action.replacing))


async def _verdict(request: Request, game: int) -> Screen:
    return await asyncio.to_thread(
        verdict, await review.review(request.services, request.player.id, game)
    )


async def _play_on(request: Request, game: int, step: int, replacing: Click | None) -> Screen:
    try:
        return table(await review.play_on(request.services, request.player, game, step, replacing))
    except WouldReplace as conflict:
        return ask_to_replace(conflict.current, PlayOnInstead(conflict.current.at, game, step))
