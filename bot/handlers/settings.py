"""Handlers for a player's settings and streak reminders."""

from bot.actions.settings import OpenSettings, RemindMe, StopReminders, Switch
from bot.handlers.drawers import draws
from bot.handlers.request import Private, Reply, Request
from bot.handlers.router import handles
from bot.model.posts import Post
from bot.model.subjects import StreakReminder
from bot.screens.screen import Screen
from bot.screens.settings import reminder_page, reminders_off, reminders_on, settings_page
from bot.usecases import browser, languages, reminders, settings
from bot.usecases.services import Services


@draws(StreakReminder)
async def draw_reminder(services: Services, subject: StreakReminder, post: Post) -> Screen | None:
    reminder = await reminders.still_true(services, post.player or 0, subject.day)
    return reminder_page(reminder) if reminder else None


async def settings_command(request: Request) -> Screen:
    services, player = request.services, request.player.id
    chosen = await settings.current(services, player)
    language = await languages.chosen_by_player(services, player)
    browsers = await browser.count_signed_in(services, player) if services.web_url else None
    dm_refused = await reminders.was_refused(services, player)
    return settings_page(chosen, language, browsers, dm_refused=dm_refused)


@handles(OpenSettings)
async def open_settings(request: Request, action: OpenSettings) -> Reply:
    return Private(await settings_command(request))


@handles(Switch)
async def switch(request: Request, action: Switch) -> Reply:
    await settings.change(request.services, request.player, action.setting, action.on)
    return await settings_command(request)


@handles(RemindMe)
async def remind_me(request: Request, action: RemindMe) -> Reply:
    """Turn on the player's streak reminder, and confirm it in a new private message.

    The button may be on a public message, which must not be replaced.
    """
    await settings.change(request.services, request.player, "reminder", on=True)
    return Private(reminders_on())


@handles(StopReminders)
async def stop_reminders(request: Request, action: StopReminders) -> Reply:
    # Someone who has erased their data must not be stored again for pressing this.
    if (await settings.current(request.services, request.player.id)).reminder:
        await settings.change(request.services, request.player, "reminder", on=False)
    return reminders_off()
