"""Export and erasure."""

from bot.actions.privacy import ExportPart, Forget, KeepData
from bot.screens.privacy import ask_to_forget, export_page, forgotten, not_forgotten
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.usecases import privacy


@handles(ExportPart)
async def export(request: Request, action: ExportPart) -> Reply:
    found = await privacy.export(request.services, request.player.id, action.after)
    return Post(export_page(found, action.part))


async def forget_command(_: Request) -> Reply:
    return ask_to_forget()


@handles(Forget)
async def forget(request: Request, action: Forget) -> Reply:
    await privacy.forget(request.services, request.player.id)
    return forgotten()


@handles(KeepData)
async def keep_data(request: Request, action: KeepData) -> Reply:
    return not_forgotten()
