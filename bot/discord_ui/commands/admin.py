"""The `/solitaire-admin` slash commands."""

import discord
from discord import app_commands

from bot.actions.admin import BarsPage, LogPage, Readmit, ResultsPage
from bot.discord_ui.announce import announce_command
from bot.discord_ui.champion_role import champion_command
from bot.discord_ui.channels import ChosenChannel
from bot.discord_ui.commands.daily_post import HOURS, ChannelOrThread, zone_choices
from bot.discord_ui.commands.wording import worded
from bot.discord_ui.respond import Responder
from bot.handlers import admin
from bot.handlers.languages import language_command
from bot.screens.languages import AS_IN_DISCORD, AUTOMATIC
from engine.language import Phrase, languages


def group(responder: Responder) -> app_commands.Group:
    commands = app_commands.Group(
        name="solitaire-admin",
        description=worded(Phrase("Look after this server's boards and daily post")),
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
    )

    @commands.command(description=worded(Phrase("Set up the daily post, or see how it is set")))
    @app_commands.describe(
        channel=worded(Phrase("The channel or thread to post in")),
        hour=worded(Phrase("When to post, in your own time zone")),
        timezone=worded(Phrase("Your city or country, or an offset such as UTC+2")),
    )
    @app_commands.choices(hour=HOURS)
    @app_commands.autocomplete(timezone=zone_choices)
    async def announce(
        interaction: discord.Interaction,
        channel: app_commands.Transform[ChosenChannel, ChannelOrThread] | None = None,
        hour: int | None = None,
        timezone: str | None = None,
    ) -> None:
        await responder.answer(
            interaction,
            lambda request: announce_command(request, channel, hour, timezone),
        )

    @commands.command(
        description=worded(Phrase("Give each month's champion a role, or see how that is set"))
    )
    @app_commands.describe(role=worded(Phrase("A role below your own, with no power to moderate")))
    async def champion(interaction: discord.Interaction, role: discord.Role | None = None) -> None:
        chosen = role.id if role else None
        await responder.answer(interaction, lambda request: champion_command(request, chosen))

    automatic = app_commands.Choice(name=worded(AS_IN_DISCORD), value=AUTOMATIC)
    offered = [
        app_commands.Choice(name=each.name, value=each.code) for each in languages().values()
    ]

    @commands.command(description=worded(Phrase("Choose the language of public posts, or see it")))
    @app_commands.describe(language=worded(Phrase("The language of this server's public posts")))
    @app_commands.choices(language=[automatic, *offered])
    async def language(interaction: discord.Interaction, language: str | None = None) -> None:
        await responder.answer(interaction, lambda request: language_command(request, language))

    @commands.command(
        description=worded(Phrase("Void or restore a player's results on this server's boards"))
    )
    @app_commands.describe(player=worded(Phrase("Whose wins and Daily Puzzles to list")))
    async def results(interaction: discord.Interaction, player: discord.User) -> None:
        await responder.answer(
            interaction, lambda request: admin.results(request, ResultsPage(player.id, 0))
        )

    @commands.command(description=worded(Phrase("Keep a player off this server's boards")))
    @app_commands.describe(player=worded(Phrase("Whom to bar. They can still play.")))
    async def bar(interaction: discord.Interaction, player: discord.User) -> None:
        await responder.answer(interaction, lambda request: admin.bar(request, player.id))

    @commands.command(
        description=worded(Phrase("Let a barred player back on this server's boards"))
    )
    @app_commands.describe(
        player=worded(Phrase("Whom to readmit. Leave it out to list everyone who is barred."))
    )
    async def readmit(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        await responder.answer(
            interaction,
            lambda request: (
                admin.readmit(request, Readmit(player.id))
                if player
                else admin.bars(request, BarsPage(0))
            ),
        )

    @commands.command(
        description=worded(Phrase("See who voided, restored, barred or readmitted, and when"))
    )
    async def log(interaction: discord.Interaction) -> None:
        await responder.answer(interaction, lambda request: admin.log(request, LogPage(0)))

    return commands
