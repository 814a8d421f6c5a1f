"""Handlers that export or erase a player's data."""

from bot.actions.privacy import ExportPart, Forget, KeepData
from bot.handlers.request import ChannelRequest, Private, Reply
from bot.handlers.router import handles
from bot.screens.privacy import (
    ask_to_forget,
    export_page,
    forgotten,
    not_forgotten,
    not_yet_forgotten,
)
from bot.usecases import erasure, exports


@handles(ExportPart)
async def export(request: ChannelRequest, action: ExportPart) -> Reply:
    found = await exports.export(request.services, request.player.id, action.after)
    return Private(export_page(found, action.part))


async def forget_command(_: ChannelRequest) -> Reply:
    return ask_to_forget()


@handles(Forget)
async def forget(request: ChannelRequest, action: Forget) -> Reply:
    try:
        copies_go_by = await erasure.forget(request.services, request.player.id)
    except erasure.NotYetErased as delay:
        return not_yet_forgotten(delay)
    return forgotten(copies_go_by)


@handles(KeepData)
async def keep_data(request: ChannelRequest, action: KeepData) -> Reply:
    return not_forgotten(await erasure.call_off(request.services, request.player.id))
