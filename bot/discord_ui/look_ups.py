"""Asking Discord, on behalf of a browser, who is in a server and who may use a channel.

A press in Discord brings its server and its permissions with it, and a browser brings neither.
"""

import asyncio

import discord

from bot.discord_ui.failures import REQUEST_ERRORS, is_refusal
from bot.discord_ui.members import member_check
from bot.handlers.request import CheckMembers
from bot.model.browser import Access
from bot.model.refusal import Refusal
from bot.usecases.services import Services
from engine.language import Phrase

TRUSTED_FOR = 15
"""Seconds for which Discord's answer is cached, so that a move seldom waits for Discord."""
LONGEST_WAIT = 10
LOOK_UPS_FOR_BROWSERS = 40
"""The limit on member look-ups a minute when checking a browser's player.

It leaves the rest for checking the players whom a post or leaderboard is about to name.
"""

NO_ANSWER = Phrase("I cannot reach Discord to check that you may play here. I will keep trying.")


class DiscordLookUps:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services = client, services
        self._answers: dict[tuple[int, int], Access] = {}
        self._period = 0.0

    def member_check(self, guild: int | None) -> CheckMembers | None:
        return member_check(self._services, self._client.get_guild(guild or 0))

    async def check_still_member(self, player: int, guild: int | None) -> None:
        server = self._client.get_guild(guild or 0)
        if check := member_check(self._services, server, LOOK_UPS_FOR_BROWSERS):
            await check([player])

    async def access_of(self, player: int, guild: int, channel: int) -> Access:
        period = self._services.clock() // TRUSTED_FOR
        if period != self._period:
            self._answers, self._period = {}, period
        answers = self._answers
        if (player, channel) not in answers:
            answers[player, channel] = await self._ask(player, guild, channel)
        return answers[player, channel]

    async def _ask(self, player: int, guild: int, channel: int) -> Access:
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                # A server on another process's shard is not cached.
                server = self._client.get_guild(guild) or await self._client.fetch_guild(guild)
                return await _access(server, player, channel)
        except REQUEST_ERRORS as error:
            if isinstance(error, discord.NotFound) or is_refusal(error):
                return Access.NONE
            raise Refusal(NO_ANSWER) from error


async def _access(server: discord.Guild, player: int, channel: int) -> Access:
    place = await _channel(server, channel)
    thread = place if isinstance(place, discord.Thread) else None
    if thread:
        place = await _channel(server, thread.parent_id)
    member = await server.fetch_member(player)
    held = place.permissions_for(member)
    if member.is_timed_out() or not held.view_channel:
        return Access.NONE
    if thread and thread.is_private() and not held.manage_threads:
        # This raises NotFound for anyone who is not in the thread.
        await thread.fetch_member(player)
    return Access.ADMIN if held.manage_guild else Access.MEMBER


async def _channel(
    server: discord.Guild, channel: int
) -> discord.abc.GuildChannel | discord.Thread:
    return server.get_channel_or_thread(channel) or await server.fetch_channel(channel)
