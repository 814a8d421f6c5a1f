"""The Discord client, which starts the background jobs and routes events and interactions."""

import asyncio
import logging
import math
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.discord_ui import install
from bot.discord_ui.background.live_posts import LivePosts
from bot.discord_ui.background.races import RaceDeadlines
from bot.discord_ui.background.upkeep import Upkeep
from bot.discord_ui.commands import admin, players
from bot.discord_ui.commands.sync import sync_if_changed
from bot.discord_ui.failures import no_follow_up_retries
from bot.discord_ui.look_ups import DiscordLookUps
from bot.discord_ui.request import DiscordRequest
from bot.discord_ui.respond import Responder
from bot.handlers.drawers import check_all_drawn
from bot.handlers.request import Reply
from bot.handlers.router import check_all_handled, press
from bot.usecases import erasure, payout
from bot.usecases.days import DayKeeper
from bot.usecases.services import Services

log = logging.getLogger(__name__)


class Spiderbot(discord.AutoShardedClient):
    def __init__(
        self,
        services: Services,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        allowance: float = math.inf,
    ) -> None:
        """Create the client, with its slash commands and background jobs.

        `allowance` is each player's burst limit, in seconds: see `bot.runtime.admission`.
        """
        check_all_handled()
        check_all_drawn()
        shards: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=no_follow_up_retries(),
            **shards,
        )
        self.services = services
        self._syncing: asyncio.Task[None] | None = None
        self._days = DayKeeper(services)
        services.jobs.add("turn the day", self._days.keep_up)
        self.posts = LivePosts(self, services)
        self.responder = Responder(services, self.posts, allowance)
        self.look_ups = DiscordLookUps(self, services)
        self.race_deadlines = RaceDeadlines(services, self.posts)
        self.upkeep = Upkeep(self, services, self.posts)
        services.jobs.add("finish erasing", partial(erasure.finish_all, services))
        services.jobs.add("pass a game's deadline", partial(payout.watch_deadlines, services))
        services.jobs.add("unseal a duel", partial(payout.watch_invitations, services))
        self.tree: app_commands.CommandTree = app_commands.CommandTree(self)
        self.tree.error(self._on_command_error)
        for group in (*players.groups(self.responder), admin.group(self.responder)):
            self.tree.add_command(group)

    async def setup_hook(self) -> None:
        await self._days.load()
        self._syncing = await sync_if_changed(self.tree, self.services)
        log.info("Invite the bot to a server: %s", install.server_link(self.application_id or 0))
        log.info("Add it to your own account: %s", install.user_link(self.application_id or 0))
        self.services.jobs.start()

    async def close(self) -> None:
        if self._syncing:
            self._syncing.cancel()
        await self.upkeep.stop()
        await self.services.jobs.stop()
        await self.posts.stop()
        await super().close()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.upkeep.note_presence(guild, present=True)
        await self.upkeep.greet(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.upkeep.greet(guild)

    async def on_ready(self) -> None:
        """Greet any server that added the bot while it was offline."""
        for guild in self.guilds:
            await self.upkeep.greet(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.upkeep.note_presence(guild, present=False)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        await self.posts.try_refused_again(update.guild_id, update.thread_id)

    async def on_guild_channel_create(self, channel: discord.abc.GuildChannel) -> None:
        await self._rights_changed(channel.guild.id)

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        await self._rights_changed(after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        await self._rights_changed(after.guild.id)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """Retry refused posts and role changes, since the bot's roles may have changed.

        Without the privileged members intent, Discord sends this event only for the bot itself.
        """
        await self._rights_changed(after.guild.id)

    async def _rights_changed(self, guild: int) -> None:
        await self.posts.try_refused_again(guild)
        await self.upkeep.champion_roles.schedule_check(guild)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Route every button, select and form.

        discord.py's `DynamicItem` is not used, because it takes no forms, and rebuilds the
        message's view at each click.
        """
        if "custom_id" in (interaction.data or {}):
            await self.responder.answer(interaction, lambda request: press(request, request.action))

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Answer a command that failed before reaching its handler, such as an outdated one."""

        async def fail(_: DiscordRequest) -> Reply:
            raise error

        await self.responder.answer(interaction, fail)
