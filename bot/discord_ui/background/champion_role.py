"""The background job that gives the champion's role to new champions and takes it from old ones.

Every step is safe to repeat. But Discord bans a host that gets many refusals, so a request that
Discord has answered is repeated only by the daily check, or when an admin asks. For the same
reason, once Discord refuses a role for one member, it is recorded as refused for the others without
asking.
"""

import logging
from contextlib import suppress

import discord

from bot.discord_ui import roles
from bot.discord_ui.channels import locale_of
from bot.discord_ui.failures import REQUEST_ERRORS, UNKNOWN_MEMBER, is_refusal
from bot.discord_ui.members import MOST_AT_ONCE, check_members
from bot.model.champion_role import Change, Holder, Holding
from bot.model.refusal import NotSaved
from bot.usecases import champion_role, languages
from bot.usecases.members import MOST_LOOK_UPS
from bot.usecases.services import Services
from engine.language import say, speaking

log = logging.getLogger(__name__)


class ChampionRoles:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services = client, services
        self.alarm = services.jobs.add("move a champion's role", self._move_those_due)

    async def schedule_check(self, guild: int | None = None) -> None:
        # If this is not saved, the next daily check finds the change.
        with suppress(NotSaved):
            await champion_role.schedule_check(self._services, guild)
            self.alarm.set()

    async def _move_those_due(self) -> float | None:
        await self._client.wait_until_ready()
        for guild, due in (await self._times_due()).items():
            if due <= self._services.clock():
                await self._try_to_move(guild)
        return min((await self._times_due()).values(), default=None)

    async def _times_due(self) -> dict[discord.Guild, float]:
        """Return when each server's role is next due a check, for this process's servers."""
        times = await champion_role.times_due(self._services)
        known = ((self._client.get_guild(guild), due) for guild, due in times.items())
        return {guild: due for guild, due in known if guild and not guild.unavailable}

    async def _try_to_move(self, guild: discord.Guild) -> None:
        next_try = await champion_role.begin(self._services, guild.id)
        try:
            await self._move(guild)
        except REQUEST_ERRORS as error:
            log.warning("Could not move a champion's role: %s", str(error) or "it timed out")
        else:
            await champion_role.finish(self._services, guild.id, next_try)

    async def _move(self, guild: discord.Guild) -> None:
        role, champions, holdings = await champion_role.crown(self._services, guild.id)
        wanted = {}
        if role and not roles.trouble_with(guild, role, self._client.application_id or 0):
            holders = (Holder(role, player) for player in champions)
            wanted = {holder: holdings.get(holder, Holding()) for holder in holders}
        to_give = [holder for holder in wanted if wanted[holder].answered is not Change.GIVE]
        players = [holder.player for holder in to_give]
        for first in range(0, len(players), MOST_AT_ONCE):
            some = players[first : first + MOST_AT_ONCE]
            if await check_members(self._services, guild, some, MOST_LOOK_UPS):
                await self._move(guild)
                return
        refusals: dict[int, int | None] = {}
        for holder in holdings.keys() - wanted.keys():
            refusal = refusals.get(holder.role)
            refusals[holder.role] = await self._take_back(guild, holder, holdings[holder], refusal)
        refusal = None
        for holder in to_give:
            known = wanted[holder]
            if refusal is None:
                refusal = await self._ask_to_give(guild, holder, known)
            has_role = True if refusal is None else known.has_role
            await self._note(guild, holder, Holding(has_role, Change.GIVE, refusal))

    async def _ask_to_give(
        self, guild: discord.Guild, holder: Holder, known: Holding
    ) -> int | None:
        """Ask Discord to give the role. Return its error code if it refuses, or else None."""
        # Record this first, since the request may be carried out even if its response is lost.
        await self._note(guild, holder, Holding(True if known.has_role else None))
        reason = await self._reason(guild)
        try:
            await self._client.http.add_role(guild.id, holder.player, holder.role, reason=reason)
        except discord.HTTPException as error:
            # The next try finds that a member has left, and crowns the runner-up.
            missing = isinstance(error, discord.NotFound) and error.code != UNKNOWN_MEMBER
            if not (is_refusal(error) or missing):
                raise
            log.warning("Discord refused to give a champion's role: %s", error)
            return error.code
        return None

    async def _take_back(
        self, guild: discord.Guild, holder: Holder, known: Holding, refusal: int | None
    ) -> int | None:
        """Take the role from a former champion, and record the result.

        `refusal` is the error code if Discord has already refused this role in this pass, and then
        no request is made. Return the code to pass on for the role's next holder.
        """
        role = guild.get_role(holder.role)
        if role and known.has_role is not False:
            if known.answered is Change.TAKE or not roles.can_move(role):
                return refusal
            if refusal is None:
                refusal = await self._ask_to_take(guild, holder)
            if refusal is not None:
                await self._note(guild, holder, Holding(known.has_role, Change.TAKE, refusal))
                return refusal
        await champion_role.forget_holder(self._services, guild.id, holder)
        return refusal

    async def _ask_to_take(self, guild: discord.Guild, holder: Holder) -> int | None:
        """Ask Discord to remove the role. Return its error code if it refuses, or else None."""
        await self._note(guild, holder, Holding(None))
        reason = await self._reason(guild)
        try:
            with suppress(discord.NotFound):
                await self._client.http.remove_role(
                    guild.id, holder.player, holder.role, reason=reason
                )
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            log.warning("Discord refused to take back a champion's role: %s", error)
            return error.code
        return None

    async def _note(self, guild: discord.Guild, holder: Holder, holding: Holding) -> None:
        await champion_role.note_holding(self._services, guild.id, holder, holding)

    async def _reason(self, guild: discord.Guild) -> str:
        """Return the reason to show in the server's audit log, in the server's language."""
        with speaking(await languages.of_server(self._services, guild.id, locale_of(guild))):
            return say("Last month's solitaire champion")
