"""Posting a finished game for others to try."""

from bot.actions.challenges import Accept, AcceptInstead, PostChallenge, RefreshStandings
from bot.model.posts import Subject, Topic
from bot.screens.challenges import challenge_post
from bot.screens.menu import ask_to_replace
from bot.screens.screen import Screen
from bot.screens.table import table
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.usecases import challenges
from bot.usecases.deals import WouldReplace
from bot.usecases.game_access import Click


@handles(PostChallenge)
async def post_challenge(request: Request, action: PostChallenge) -> Reply:
    challenge = await challenges.post(request.services, request.player, action.game)
    return Post(challenge_post(challenge), about=Subject(Topic.RACE, str(challenge.id)))


@handles(RefreshStandings)
async def refresh_standings(request: Request, action: RefreshStandings) -> Reply:
    return challenge_post(await challenges.standings(request.services, action.challenge))


@handles(Accept)
async def accept(request: Request, action: Accept) -> Reply:
    screen = await _accept(request, action.challenge, None)
    return Post(screen)


@handles(AcceptInstead)
async def accept_instead(request: Request, action: AcceptInstead) -> Reply:
    return await _accept(request, action.challenge, request.click(action.replacing))


async def _accept(request: Request, challenge: int, replacing: Click | None) -> Screen:
    try:
        return table(
            await challenges.accept(request.services, request.player, challenge, replacing)
        )
    except WouldReplace as conflict:
        return ask_to_replace(conflict.current, AcceptInstead(conflict.current.at, challenge))
