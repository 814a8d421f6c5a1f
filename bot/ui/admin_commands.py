"""`/solitaire-admin`."""

import discord
from discord import app_commands

from bot.actions.admin import BarsPage, LogPage, Readmit, ResultsPage
from bot.ui.handlers import admin, announcements
from bot.ui.install import PERMISSIONS
from bot.ui.request import Reply, Request
from bot.ui.respond import Responder


def group(responder: Responder) -> app_commands.Group:
    commands = app_commands.Group(
        name="solitaire-admin",
        description="Look after this server's boards and announcements",
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
    )

    @commands.command(description="Post yesterday's podium and today's deals once a day")
    @app_commands.describe(channel="Where to post. Leave it out to see the setting or turn it off.")
    async def announce(
        interaction: discord.Interaction, channel: discord.TextChannel | None = None
    ) -> None:
        async def handle(request: Request) -> Reply:
            if channel is None:
                return await announcements.announcement_setting(request)
            may_post = channel.permissions_for(channel.guild.me) >= PERMISSIONS
            return await announcements.announce(request, channel.id, may_post=may_post)

        await responder.answer(interaction, handle)

    @commands.command(description="Void or restore a player's wins on this server's boards")
    @app_commands.describe(player="Whose wins to list")
    async def results(interaction: discord.Interaction, player: discord.User) -> None:
        await responder.answer(
            interaction, lambda request: admin.results(request, ResultsPage(player.id, 0))
        )

    @commands.command(description="Keep a player off this server's boards")
    @app_commands.describe(player="Whom to bar. They can still play.")
    async def bar(interaction: discord.Interaction, player: discord.User) -> None:
        await responder.answer(interaction, lambda request: admin.bar(request, player.id))

    @commands.command(description="Let a barred player back on this server's boards")
    @app_commands.describe(player="Whom to readmit. Leave it out to list everyone who is barred.")
    async def readmit(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        await responder.answer(
            interaction,
            lambda request: (
                admin.readmit(request, Readmit(player.id))
                if player
                else admin.bars(request, BarsPage(0))
            ),
        )

    @commands.command(description="See who voided, restored, barred or readmitted, and when")
    async def log(interaction: discord.Interaction) -> None:
        await responder.answer(interaction, lambda request: admin.log(request, LogPage(0)))

    return commands
