"""Tables that a whole channel sees: opening a shared one, and redrawing any that is behind."""

from bot.actions.races import ChooseRace, ChooseSharedTable, OpenSharedTable
from bot.model.posts import A_TABLE, LivePost, Topic
from bot.playing.request import Post, Reply
from bot.playing.router import handles
from bot.playing.show import screen_of, show
from bot.screens.screen import Screen
from bot.screens.sharing import taken_down
from bot.screens.together import moved_table, race_choices, table_choices
from bot.ui.drawers import draws
from bot.ui.request import DiscordRequest
from bot.usecases import posts, together
from bot.usecases.services import Services
from engine.games.catalog import Solitaire, Variant


async def together_command(
    request: DiscordRequest, solitaire: Solitaire, variant: Variant | None
) -> Reply:
    await posts.check_now(request.services, request.player, request.place)
    saved = await together.open_table(
        request.services, request.player, request.place, solitaire, variant
    )
    with await request.addressing(public=True):
        return Post(await show(request, saved), A_TABLE)


@handles(OpenSharedTable)
async def open_shared_table(request: DiscordRequest, action: OpenSharedTable) -> Reply:
    return await together_command(request, action.variant.solitaire, action.variant)


@handles(ChooseSharedTable)
async def choose_shared_table(request: DiscordRequest, action: ChooseSharedTable) -> Reply:
    await posts.check_now(request.services, request.player, request.place)
    return Post(table_choices())


@handles(ChooseRace)
async def choose_race(request: DiscordRequest, action: ChooseRace) -> Reply:
    await posts.check_now(request.services, request.player, request.place)
    return Post(race_choices())


@draws(Topic.TABLE)
async def draw_table(services: Services, post: LivePost) -> Screen | None:
    saved = await posts.table_of(services, post)
    if saved is None:
        return taken_down()
    if not saved.kind.may_be_public:
        return None
    return await screen_of(services, saved, post.place.guild, public=True)


@draws(Topic.MOVED_TABLE)
async def point_to_table(services: Services, post: LivePost) -> Screen:
    newest = await posts.newest_table(services, post)
    return moved_table(newest.link(post.place.guild) if newest and newest.message else None)
