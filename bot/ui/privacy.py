"""Export and forget. Their buttons carry no id: they act for whoever presses them."""

from bot import privacy
from bot.screens.privacy import ask_to_forget, export_page, forgotten, not_forgotten
from bot.ui.controls import Controls
from bot.ui.visit import Post, Reply, Visit

controls = Controls()


@controls.on("export")
async def export(visit: Visit, after: int, part: int) -> Reply:
    return Post(export_page(await privacy.export(visit.services, visit.player.id, after), part))


async def ask(_: Visit) -> Reply:
    return ask_to_forget()


@controls.on("forget")
async def forget(visit: Visit) -> Reply:
    await privacy.forget(visit.services, visit.player.id)
    return forgotten()


@controls.on("forget-not")
async def keep(_: Visit) -> Reply:
    return not_forgotten()
