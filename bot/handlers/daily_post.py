"""A server's daily post: drawing it, its buttons, and setting it up."""

from bot.actions.daily import (
    AskForDm,
    DismissTrouble,
    OpenDaily,
    PlayFromPost,
    PostDailyAgain,
    PuzzleFromPost,
    StopDailyPost,
)
from bot.actions.puzzles import OpenDailyPuzzle
from bot.handlers.daily import open_daily
from bot.handlers.drawers import draws
from bot.handlers.puzzles import open_daily_puzzle
from bot.handlers.request import ChannelRequest, Reply, Request
from bot.handlers.router import handles
from bot.model.daily_post import Trouble
from bot.model.posts import Post
from bot.model.subjects import DailyPostStopped, DaysPost, Hello
from bot.screens import daily_post as screens
from bot.screens.daily_post_setup import setup_page, stopped
from bot.screens.hello import hello
from bot.screens.screen import Screen
from bot.usecases import daily_post
from bot.usecases.daily_post_content import content_of
from bot.usecases.services import Services


@draws(DaysPost)
async def draw_daily_post(services: Services, subject: DaysPost, post: Post) -> Screen | None:
    content = await content_of(services, subject.daily_post, post)
    return screens.daily_post(content, offers_browser=bool(services.web_url)) if content else None


@draws(DailyPostStopped)
async def draw_warning(services: Services, subject: DailyPostStopped, post: Post) -> Screen:
    return Screen([stopped(Trouble(subject.trouble), subject.server_name)])


@draws(Hello)
async def draw_hello(services: Services, subject: Hello, post: Post) -> Screen:
    return hello()


@handles(PlayFromPost)
async def play_from_post(request: Request, action: PlayFromPost) -> Reply:
    return await open_daily(request, OpenDaily(action.solitaire))


@handles(PuzzleFromPost)
async def puzzle_from_post(request: Request, action: PuzzleFromPost) -> Reply:
    return await open_daily_puzzle(request, OpenDailyPuzzle())


@handles(PostDailyAgain)
async def post_daily_again(request: ChannelRequest, action: PostDailyAgain) -> Reply:
    await daily_post.post_again(request.services, request.admin, action.after)
    return await show_setup(request)


@handles(StopDailyPost)
async def stop_daily_post(request: ChannelRequest, action: StopDailyPost) -> Reply:
    await daily_post.turn_off(request.services, request.admin)
    return await show_setup(request)


@handles(AskForDm)
async def ask_for_dm(request: ChannelRequest, action: AskForDm) -> Reply:
    await daily_post.ask_for_dm(request.services, request.admin, action.on)
    return await show_setup(request)


@handles(DismissTrouble)
async def dismiss_trouble(request: ChannelRequest, action: DismissTrouble) -> Reply:
    await daily_post.dismiss_trouble(request.services, request.admin)
    return await show_setup(request)


async def show_setup(request: ChannelRequest) -> Screen:
    overview = await daily_post.overview(request.services, request.admin)
    return setup_page(overview, request.player.id)
