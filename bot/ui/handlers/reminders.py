"""Asking for reminders, and stopping them."""

from bot.actions.reminders import RemindMe, StopReminders
from bot.screens.reminders import reminders_off, reminders_on
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.usecases import settings


@handles(RemindMe)
async def remind_me(request: Request, action: RemindMe) -> Reply:
    """Always a new, private message, since the button may be on a public one."""
    await settings.change(request.services, request.player, "reminder", on=True)
    return Post(reminders_on())


@handles(StopReminders)
async def stop_reminders(request: Request, action: StopReminders) -> Reply:
    # Someone who has erased their data must not be stored again for pressing this.
    if (await settings.current(request.services, request.player.id)).reminder:
        await settings.change(request.services, request.player, "reminder", on=False)
    return reminders_off()
