"""A finished game as an animation."""

from bot.actions.replay import Replay, ShareReplay
from bot.model.posts import Subject, Topic
from bot.model.saved_game import SavedGame
from bot.screens.replay import animate, own_replay, shared_replay
from bot.screens.screen import Picture
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.usecases import review, vouching


@handles(Replay)
async def replay(request: Request, action: Replay) -> Reply:
    return Post(own_replay(*await _animation(request, action.game)))


@handles(ShareReplay)
async def share_replay(request: Request, action: ShareReplay) -> Reply:
    saved, animation = await _animation(request, action.game)
    caption = await vouching.caption_for(request.services, saved, request.player)
    return Post(
        shared_replay(saved, request.player.name, animation, caption),
        about=Subject(Topic.REPLAY, str(saved.id)),
    )


async def _animation(request: Request, game: int) -> tuple[SavedGame, Picture]:
    services, player = request.services, request.player.id
    saved = await review.open_to_study(services, player, game)
    moves = await review.moves_of(services, saved)
    return saved, await services.workers.slow.run(player, lambda: animate(saved, moves))
