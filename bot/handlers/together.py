"""Handlers that open a shared table, and the functions that draw any public table."""

from bot.actions.races import ChooseRace, ChooseSharedTable, OpenSharedTable
from bot.handlers.drawers import draws
from bot.handlers.request import ChannelRequest, Private, Publish, Reply
from bot.handlers.router import handles
from bot.handlers.show import screen_of, show
from bot.model.posts import Post, table_subject
from bot.model.subjects import MovedTable, OwnTable, SharedTable
from bot.screens.screen import Screen
from bot.screens.together import moved_table, race_choices, table_choices
from bot.usecases import posts, together
from bot.usecases.services import Services
from engine.games.catalog import Solitaire, Variant


async def together_command(
    request: ChannelRequest, solitaire: Solitaire, variant: Variant | None
) -> Reply:
    await posts.check_now(request.services, request.player, request.place)
    saved = await together.open_table(
        request.services, request.player, request.place, solitaire, variant
    )
    return Publish(SharedTable(saved.id), in_private=await show(request, saved))


@handles(OpenSharedTable)
async def open_shared_table(request: ChannelRequest, action: OpenSharedTable) -> Reply:
    return await together_command(request, action.variant.solitaire, action.variant)


@handles(ChooseSharedTable)
async def choose_shared_table(request: ChannelRequest, action: ChooseSharedTable) -> Reply:
    await posts.check_now(request.services, request.player, request.place)
    return Private(table_choices())


@handles(ChooseRace)
async def choose_race(request: ChannelRequest, action: ChooseRace) -> Reply:
    await posts.check_now(request.services, request.player, request.place)
    return Private(race_choices())


async def draw_table(
    services: Services, table: OwnTable | SharedTable, post: Post
) -> Screen | None:
    saved = await posts.table_of(services, table.game)
    if saved is None:
        return None
    return await screen_of(services, saved, post.place.guild, public=True)


draws(OwnTable)(draw_table)
draws(SharedTable)(draw_table)


@draws(MovedTable)
async def point_to_table(services: Services, subject: MovedTable, post: Post) -> Screen:
    saved = await posts.table_of(services, subject.game)
    newest = saved and await posts.newest(services, table_subject(saved), post.place.channel)
    return moved_table(newest.link(post.place.guild) if newest and newest.message else None)
