"""Sending reminders by DM."""

import aiohttp
import discord

from bot.screens.settings import reminder_page
from bot.ui.delivery import send_dm
from bot.ui.failures import is_dm_refused
from bot.usecases import reminders
from bot.usecases.services import Services


class Reminders:
    """Any process may send any player's, since a DM needs no shard."""

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services = client, services
        self.alarm = services.jobs.add("send a reminder", self._send_next)

    async def _send_next(self) -> float | None:
        await self._client.wait_until_ready()
        if reminder := await reminders.claim_next(self._services):
            try:
                await send_dm(self._client, reminder.player, reminder_page(reminder))
            except (discord.HTTPException, aiohttp.ClientConnectorError) as error:
                # Any other failure, such as a time-out, may have come after it was delivered.
                if not is_dm_refused(error):
                    await reminders.try_later(self._services, reminder)
                    raise
                await reminders.give_up(self._services, reminder)
        return await reminders.next_due(self._services)
