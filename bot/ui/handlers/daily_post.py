"""A server's daily post: drawing it, its buttons, and setting it up."""

from bot.actions.daily import (
    AskForDm,
    DismissTrouble,
    OpenDaily,
    PlayFromPost,
    PostDailyAgain,
    PostDailyHere,
    PuzzleFromPost,
    StopDailyPost,
)
from bot.actions.puzzles import OpenDailyPuzzle
from bot.model.daily_post import Trouble
from bot.model.posts import Post
from bot.model.subjects import DailyPostStopped, DaysPost, Hello
from bot.playing.puzzles import open_daily_puzzle
from bot.playing.request import Private, Reply
from bot.playing.router import handles
from bot.screens import daily_post as screens
from bot.screens.daily_post_setup import setup_page, stopped
from bot.screens.hello import hello
from bot.screens.screen import Screen
from bot.ui.channels import ChosenChannel, check_can_post
from bot.ui.drawers import draws
from bot.ui.handlers.daily import open_daily
from bot.ui.request import DiscordRequest
from bot.usecases import daily_post
from bot.usecases.daily_post_content import content_of
from bot.usecases.services import Services


@draws(DaysPost)
async def draw_daily_post(services: Services, subject: DaysPost, post: Post) -> Screen | None:
    content = await content_of(services, subject.daily_post, post)
    return screens.daily_post(content) if content else None


@draws(DailyPostStopped)
async def draw_warning(services: Services, subject: DailyPostStopped, post: Post) -> Screen:
    return Screen([stopped(Trouble(subject.trouble), subject.server_name)])


@draws(Hello)
async def draw_hello(services: Services, subject: Hello, post: Post) -> Screen:
    return hello()


@handles(PlayFromPost)
async def play_from_post(request: DiscordRequest, action: PlayFromPost) -> Reply:
    return await open_daily(request, OpenDaily(action.solitaire))


@handles(PuzzleFromPost)
async def puzzle_from_post(request: DiscordRequest, action: PuzzleFromPost) -> Reply:
    return await open_daily_puzzle(request, OpenDailyPuzzle())


async def announce_command(
    request: DiscordRequest,
    channel: ChosenChannel | None,
    hour: int | None = None,
    zone: str | None = None,
) -> Screen:
    admin = request.admin
    if channel and request.server:
        check_can_post(request.server, channel)
    if (channel, hour, zone) != (None, None, None):
        where = channel.id if channel else None
        await daily_post.set_up(request.services, admin, where, hour, zone)
    return await _setup_page(request)


@handles(PostDailyHere)
async def post_daily_here(request: DiscordRequest, action: PostDailyHere) -> Reply:
    """Always a new, private message, since the button may be on the hello."""
    return Private(await announce_command(request, ChosenChannel(request.channel)))


@handles(PostDailyAgain)
async def post_daily_again(request: DiscordRequest, action: PostDailyAgain) -> Reply:
    await daily_post.post_again(request.services, request.admin, action.after)
    return await _setup_page(request)


@handles(StopDailyPost)
async def stop_daily_post(request: DiscordRequest, action: StopDailyPost) -> Reply:
    await daily_post.turn_off(request.services, request.admin)
    return await _setup_page(request)


@handles(AskForDm)
async def ask_for_dm(request: DiscordRequest, action: AskForDm) -> Reply:
    await daily_post.ask_for_dm(request.services, request.admin, action.on)
    return await _setup_page(request)


@handles(DismissTrouble)
async def dismiss_trouble(request: DiscordRequest, action: DismissTrouble) -> Reply:
    await daily_post.dismiss_trouble(request.services, request.admin)
    return await _setup_page(request)


async def _setup_page(request: DiscordRequest) -> Screen:
    overview = await daily_post.overview(request.services, request.admin)
    return setup_page(overview, request.player.id)
