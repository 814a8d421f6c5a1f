"""A server's daily post: drawing it, its buttons, and setting it up."""

from bot.actions.daily import (
    DismissTrouble,
    OpenDaily,
    PlayFromPost,
    PostDailyAgain,
    PostDailyHere,
    StopDailyPost,
)
from bot.model.posts import LivePost, Topic
from bot.model.refusal import Refusal
from bot.screens import daily_post as screens
from bot.screens.daily_post_setup import setup_page
from bot.screens.screen import Screen
from bot.ui.background.live_posts import draws
from bot.ui.channels import missing_permissions
from bot.ui.handlers.daily import open_daily
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.usecases import daily_post
from bot.usecases.daily_post_content import content_of
from bot.usecases.services import Services


@draws(Topic.DAILY_POST)
async def draw_daily_post(services: Services, post: LivePost) -> Screen | None:
    content = await content_of(services, int(post.subject.key))
    return screens.daily_post(content) if content else None


@handles(PlayFromPost)
async def play_from_post(request: Request, action: PlayFromPost) -> Reply:
    return await open_daily(request, OpenDaily(action.solitaire))


async def announce_command(
    request: Request,
    channel: int | None,
    parent: int | None = None,
    hour: int | None = None,
    zone: str | None = None,
) -> Screen:
    """`parent` is the channel that holds `channel`, if that is a thread."""
    admin, server = request.admin, request.server
    if channel and server and (missing := missing_permissions(server, channel, parent)):
        raise Refusal(
            f"I cannot post in <#{channel}>. Give me {' and '.join(missing)} there, then try again."
        )
    if (channel, hour, zone) != (None, None, None):
        await daily_post.set_up(request.services, admin, channel, hour, zone)
    return await _setup_page(request)


@handles(PostDailyHere)
async def post_daily_here(request: Request, action: PostDailyHere) -> Reply:
    """Always a new, private message, since the button may be on the hello."""
    return Post(await announce_command(request, request.channel))


@handles(PostDailyAgain)
async def post_daily_again(request: Request, action: PostDailyAgain) -> Reply:
    await daily_post.post_again(request.services, request.admin, action.after)
    return await _setup_page(request)


@handles(StopDailyPost)
async def stop_daily_post(request: Request, action: StopDailyPost) -> Reply:
    await daily_post.turn_off(request.services, request.admin)
    return await _setup_page(request)


@handles(DismissTrouble)
async def dismiss_trouble(request: Request, action: DismissTrouble) -> Reply:
    await daily_post.dismiss_trouble(request.services, request.admin)
    return await _setup_page(request)


async def _setup_page(request: Request) -> Screen:
    return setup_page(await daily_post.overview(request.services, request.admin))
