"""What follows a finished game: history, review, replay and challenge."""

import asyncio

from bot.model.saved_game import SavedGame
from bot.screens.challenges import challenge_post
from bot.screens.history import history_page
from bot.screens.menu import ask_to_replace
from bot.screens.replay import animate, own_replay, shared_replay
from bot.screens.review import line_step, verdict
from bot.screens.screen import Picture, Screen
from bot.screens.table import table
from bot.ui.request import Post, Reply, Request
from bot.ui.router import Controls
from bot.usecases import challenges, history, review
from bot.usecases.deals import WouldReplace
from bot.usecases.game_access import Click

controls = Controls()


@controls.on("history")
async def past_games(request: Request, page: int) -> Reply:
    games, more = await history.history(request.services, request.player.id, page)
    return history_page(games, page, more)


@controls.on("verdict")
async def show_verdict(request: Request, game: int) -> Screen:
    reviewed = await review.review(request.services, request.player.id, game)
    return await asyncio.to_thread(verdict, reviewed)


@controls.on("review")
async def open_review(request: Request, game: int) -> Reply:
    return Post(await show_verdict(request, game))


@controls.on("line")
async def step_through(request: Request, game: int, step: int) -> Reply:
    return line_step(await review.review(request.services, request.player.id, game), step)


@controls.on("play-on")
async def play_on(request: Request, game: int, step: int) -> Reply:
    return Post(await _play_on(request, game, step, None))


@controls.on("play-on-instead")
async def play_on_instead(request: Request, click: Click, game: int, step: int) -> Reply:
    return await _play_on(request, game, step, click)


@controls.on("replay")
async def replay(request: Request, game: int) -> Reply:
    return Post(own_replay(*await _animation(request, game)))


@controls.on("share-replay")
async def share_replay(request: Request, game: int) -> Reply:
    saved, animation = await _animation(request, game)
    await review.expose(request.services, saved)
    return Post(shared_replay(saved, request.player.name, animation), public=True)


@controls.on("challenge")
async def post_challenge(request: Request, game: int) -> Reply:
    challenge = await challenges.post(request.services, request.player, game)
    return Post(challenge_post(challenge), public=True)


@controls.on("standings")
async def refresh_standings(request: Request, challenge: int) -> Screen:
    return challenge_post(await challenges.standings(request.services, challenge))


@controls.on("accept")
async def accept(request: Request, challenge: int) -> Reply:
    screen = await _accept(request, challenge, None)
    return Post(screen, refresh=await refresh_standings(request, challenge))


@controls.on("accept-instead")
async def accept_instead(request: Request, click: Click, challenge: int) -> Reply:
    return await _accept(request, challenge, click)


async def _play_on(request: Request, game: int, step: int, replacing: Click | None) -> Screen:
    try:
        return table(await review.play_on(request.services, request.player, game, step, replacing))
    except WouldReplace as conflict:
        return ask_to_replace(conflict.current, "play-on-instead", game, step)


async def _accept(request: Request, challenge: int, replacing: Click | None) -> Screen:
    try:
        return table(
            await challenges.accept(request.services, request.player, challenge, replacing)
        )
    except WouldReplace as conflict:
        return ask_to_replace(conflict.current, "accept-instead", challenge)


async def _animation(request: Request, game: int) -> tuple[SavedGame, Picture]:
    services, player = request.services, request.player.id
    saved = await review.open_to_study(services, player, game)
    moves = await review.moves_of(services, saved)
    return saved, await services.workers.slow.run(player, lambda: animate(saved, moves))
