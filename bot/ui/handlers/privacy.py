"""Export and forget. Their buttons carry no id: they act for whoever presses them."""

from bot.screens.privacy import ask_to_forget, export_page, forgotten, not_forgotten
from bot.ui.request import Post, Reply, Request
from bot.ui.router import Controls
from bot.usecases import privacy

controls = Controls()


@controls.on("export")
async def export(request: Request, after: int, part: int) -> Reply:
    return Post(export_page(await privacy.export(request.services, request.player.id, after), part))


async def ask(_: Request) -> Reply:
    return ask_to_forget()


@controls.on("forget")
async def forget(request: Request) -> Reply:
    await privacy.forget(request.services, request.player.id)
    return forgotten()


@controls.on("forget-not")
async def keep(_: Request) -> Reply:
    return not_forgotten()
