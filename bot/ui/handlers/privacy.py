"""Export and erasure."""

from bot.actions.privacy import ExportPart, Forget, KeepData
from bot.playing.request import Private, Reply
from bot.playing.router import handles
from bot.screens.privacy import (
    ask_to_forget,
    export_page,
    forgotten,
    not_forgotten,
    not_yet_forgotten,
)
from bot.ui.request import DiscordRequest
from bot.usecases import erasure, exports


@handles(ExportPart)
async def export(request: DiscordRequest, action: ExportPart) -> Reply:
    found = await exports.export(request.services, request.player.id, action.after)
    return Private(export_page(found, action.part))


async def forget_command(_: DiscordRequest) -> Reply:
    return ask_to_forget()


@handles(Forget)
async def forget(request: DiscordRequest, action: Forget) -> Reply:
    try:
        copies_go_by = await erasure.forget(request.services, request.player.id)
    except erasure.NotYetErased as delay:
        return not_yet_forgotten(delay)
    return forgotten(copies_go_by)


@handles(KeepData)
async def keep_data(request: DiscordRequest, action: KeepData) -> Reply:
    return not_forgotten(await erasure.call_off(request.services, request.player.id))
