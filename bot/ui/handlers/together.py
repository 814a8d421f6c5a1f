"""A channel's shared table."""

from bot.actions.together import ChooseRace, ChooseSharedTable, OpenSharedTable
from bot.model.posts import A_TABLE
from bot.screens.together import race_choices, table_choices
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.ui.show import show
from bot.usecases import together
from engine.catalog import Solitaire, Variant


async def together_command(
    request: Request, solitaire: Solitaire, variant: Variant | None
) -> Reply:
    request.require_company()
    saved = await together.open_table(
        request.services, request.player, request.place, solitaire, variant
    )
    return Post(await show(request, saved), A_TABLE)


@handles(OpenSharedTable)
async def open_shared_table(request: Request, action: OpenSharedTable) -> Reply:
    return await together_command(request, action.variant.solitaire, action.variant)


@handles(ChooseSharedTable)
async def choose_shared_table(request: Request, action: ChooseSharedTable) -> Reply:
    request.require_company()
    return Post(table_choices())


@handles(ChooseRace)
async def choose_race(request: Request, action: ChooseRace) -> Reply:
    request.require_company()
    return Post(race_choices())
