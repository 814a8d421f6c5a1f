"""Moving the champion's role to those who are to hold it. Every step is safe to repeat."""

import logging
from contextlib import suppress

import discord

from bot.model.honours import Holder
from bot.model.refusal import NotSaved
from bot.ui import roles
from bot.ui.channels import locale_of
from bot.ui.failures import OF_A_REQUEST
from bot.ui.members import check_members
from bot.usecases import champion_role, languages
from bot.usecases.members import MOST_LOOK_UPS
from bot.usecases.services import Services
from engine.language import say, speaking

log = logging.getLogger(__name__)


class ChampionRoles:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services = client, services
        self.alarm = services.jobs.add("move a champion's role", self._move_those_due)

    async def look_again(self, guild: int | None = None) -> None:
        # If this is not saved, the next day's look finds the change.
        with suppress(NotSaved):
            await champion_role.look_again(self._services, guild)
            self.alarm.set()

    async def _move_those_due(self) -> float | None:
        await self._client.wait_until_ready()
        for guild, due in (await self._times_due()).items():
            if due <= self._services.clock():
                await self._try_to_move(guild)
        return min((await self._times_due()).values(), default=None)

    async def _times_due(self) -> dict[discord.Guild, float]:
        """In the servers of this process's own shards."""
        times = await champion_role.times_due(self._services)
        known = ((self._client.get_guild(guild), due) for guild, due in times.items())
        return {guild: due for guild, due in known if guild and not guild.unavailable}

    async def _try_to_move(self, guild: discord.Guild) -> None:
        next_try = await champion_role.begin(self._services, guild.id)
        try:
            await self._move(guild)
        except OF_A_REQUEST as error:
            log.warning("Could not move a champion's role: %s", str(error) or "it timed out")
        else:
            await champion_role.finish(self._services, guild.id, next_try)

    async def _move(self, guild: discord.Guild) -> None:
        role, champions, holders = await champion_role.crown(self._services, guild.id)
        wanted = set()
        if role and not roles.trouble_with(guild, role, self._client.application_id or 0):
            wanted = {Holder(role, player) for player in champions}
        owed = [holder for holder in wanted if not holders.get(holder)]
        players = [holder.player for holder in owed]
        if owed and await check_members(self._services, guild, players, MOST_LOOK_UPS):
            await self._move(guild)
            return
        for holder in holders.keys() - wanted:
            await self._take_back(guild, holder)
        for holder in owed:
            await self._give(guild, holder)

    async def _reason(self, guild: discord.Guild) -> str:
        """For the server's audit log."""
        with speaking(await languages.of_server(self._services, guild.id, locale_of(guild))):
            return say("Last month's solitaire champion")

    async def _give(self, guild: discord.Guild, holder: Holder) -> None:
        await champion_role.note_holder(self._services, guild.id, holder, given=False)
        reason = await self._reason(guild)
        await self._client.http.add_role(guild.id, holder.player, holder.role, reason=reason)
        await champion_role.note_holder(self._services, guild.id, holder, given=True)

    async def _take_back(self, guild: discord.Guild, holder: Holder) -> None:
        role = guild.get_role(holder.role)
        # Discord bans a host that earns many refusals, so this waits until it is allowed.
        if role and not roles.can_move(role):
            return
        if role:
            await champion_role.note_holder(self._services, guild.id, holder, given=False)
            reason = await self._reason(guild)
            with suppress(discord.NotFound):
                await self._client.http.remove_role(guild.id, holder.player, role.id, reason=reason)
        await champion_role.forget_holder(self._services, guild.id, holder)
