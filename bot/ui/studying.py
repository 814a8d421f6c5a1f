"""What follows a finished game: history, review, replay and challenge."""

import asyncio

from bot import challenges, history, review
from bot.deals import WouldReplace
from bot.screens.challenge import challenge_post
from bot.screens.history import history_page
from bot.screens.menu import ask_to_replace
from bot.screens.replay import animate, own_replay, shared_replay
from bot.screens.review import line_step, verdict
from bot.screens.screen import Picture, Screen
from bot.screens.table import table
from bot.sitting import Click
from bot.store.saved import SavedGame
from bot.ui.controls import Controls
from bot.ui.visit import Post, Reply, Visit

controls = Controls()


@controls.on("history")
async def past_games(visit: Visit, page: int) -> Reply:
    games, more = await history.history(visit.services, visit.player.id, page)
    return history_page(games, page, more)


@controls.on("verdict")
async def show_verdict(visit: Visit, game: int) -> Screen:
    reviewed = await review.review(visit.services, visit.player.id, game)
    return await asyncio.to_thread(verdict, reviewed)


@controls.on("review")
async def open_review(visit: Visit, game: int) -> Reply:
    return Post(await show_verdict(visit, game))


@controls.on("line")
async def step_through(visit: Visit, game: int, step: int) -> Reply:
    return line_step(await review.review(visit.services, visit.player.id, game), step)


@controls.on("play-on")
async def play_on(visit: Visit, game: int, step: int) -> Reply:
    return Post(await _play_on(visit, game, step, None))


@controls.on("play-on-instead")
async def play_on_instead(visit: Visit, click: Click, game: int, step: int) -> Reply:
    return await _play_on(visit, game, step, click)


@controls.on("replay")
async def replay(visit: Visit, game: int) -> Reply:
    return Post(own_replay(*await _animation(visit, game)))


@controls.on("share-replay")
async def share_replay(visit: Visit, game: int) -> Reply:
    saved, animation = await _animation(visit, game)
    await review.expose(visit.services, saved)
    return Post(shared_replay(saved, visit.player.name, animation), public=True)


@controls.on("challenge")
async def post_challenge(visit: Visit, game: int) -> Reply:
    challenge = await challenges.post(visit.services, visit.player, game)
    return Post(challenge_post(challenge), public=True)


@controls.on("standings")
async def refresh_standings(visit: Visit, challenge: int) -> Screen:
    return challenge_post(await challenges.standings(visit.services, challenge))


@controls.on("accept")
async def accept(visit: Visit, challenge: int) -> Reply:
    screen = await _accept(visit, challenge, None)
    return Post(screen, refresh=await refresh_standings(visit, challenge))


@controls.on("accept-instead")
async def accept_instead(visit: Visit, click: Click, challenge: int) -> Reply:
    return await _accept(visit, challenge, click)


async def _play_on(visit: Visit, game: int, step: int, replacing: Click | None) -> Screen:
    try:
        return table(await review.play_on(visit.services, visit.player, game, step, replacing))
    except WouldReplace as conflict:
        return ask_to_replace(conflict.current, "play-on-instead", game, step)


async def _accept(visit: Visit, challenge: int, replacing: Click | None) -> Screen:
    try:
        return table(await challenges.accept(visit.services, visit.player, challenge, replacing))
    except WouldReplace as conflict:
        return ask_to_replace(conflict.current, "accept-instead", challenge)


async def _animation(visit: Visit, game: int) -> tuple[SavedGame, Picture]:
    services, player = visit.services, visit.player.id
    saved = await review.open_to_study(services, player, game)
    moves = await review.moves_of(services, saved)
    return saved, await services.workers.slow.run(player, lambda: animate(saved, moves))
