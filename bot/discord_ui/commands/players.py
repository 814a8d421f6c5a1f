"""The players' slash commands. Each solitaire's commands are built from the catalog."""

import discord
from discord import app_commands

from bot.actions.daily import OpenDaily, ShowDailies
from bot.actions.deals import OpenHome
from bot.actions.leaderboards import OpenBoard
from bot.actions.privacy import ExportPart
from bot.actions.review import HistoryPage
from bot.discord_ui.commands import deals
from bot.discord_ui.commands.wording import worded
from bot.discord_ui.respond import Responder
from bot.handlers import privacy
from bot.handlers.daily import show_dailies
from bot.handlers.deals import open_home, resume_command
from bot.handlers.help import help_on
from bot.handlers.leaderboards import open_board
from bot.handlers.play import move_command
from bot.handlers.puzzles import puzzle_command
from bot.handlers.review import past_games
from bot.handlers.router import act
from bot.handlers.settings import settings_command
from bot.handlers.stats import badges_command, stats_command
from bot.model.boards import DAILY_BOARD, Period
from bot.screens.help import START
from bot.screens.leaderboards import PERIODS
from engine.games.catalog import SOLITAIRES, SPIDER, Solitaire
from engine.language import Phrase


def groups(responder: Responder) -> list[app_commands.Group]:
    return [*(_game(each, responder) for each in SOLITAIRES.values()), _common(responder)]


def _game(solitaire: Solitaire, responder: Responder) -> app_commands.Group:
    group = _group(solitaire.key, Phrase("Play {game} solitaire", game=solitaire.name))
    for command in deals.commands(solitaire, responder):
        group.add_command(command)
    if solitaire is SPIDER:
        _add_puzzle(group, responder)

    @group.command(
        description=worded(Phrase("Show your unfinished game of {game}", game=solitaire.name))
    )
    @app_commands.describe(public=deals.PUBLIC)
    async def resume(interaction: discord.Interaction, public: bool = False) -> None:
        await responder.answer(
            interaction, lambda request: resume_command(request, solitaire, public), public=public
        )

    @group.command(description=worded(Phrase("Play typed moves")))
    @app_commands.describe(moves=worded(Phrase("For example: {moves}", moves=solitaire.example)))
    async def move(interaction: discord.Interaction, moves: str) -> None:
        await responder.answer(interaction, lambda request: move_command(request, solitaire, moves))

    @group.command(
        description=worded(
            Phrase("Play today's Daily Deal of {game}, the same for everyone", game=solitaire.name)
        )
    )
    async def daily(interaction: discord.Interaction) -> None:
        await responder.answer(interaction, lambda request: act(request, OpenDaily(solitaire)))

    @group.command(
        description=worded(Phrase("Wins, records and recent form in {game}", game=solitaire.name))
    )
    @app_commands.describe(
        player=worded(Phrase("Someone on this server's boards. You by default."))
    )
    async def stats(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        whose = (player or interaction.user).id
        await responder.answer(
            interaction, lambda request: stats_command(request, solitaire, whose)
        )

    _add_leaderboard(group, solitaire.key, solitaire.name, responder)
    return group


def _add_leaderboard(
    group: app_commands.Group, key: str, title: Phrase, responder: Responder
) -> None:
    periods = [
        app_commands.Choice(name=worded(name), value=each.value) for each, name in PERIODS.items()
    ]

    @group.command(
        description=worded(Phrase("This server's {game} board, or your own bests", game=title))
    )
    @app_commands.describe(period=worded(Phrase("This week by default")))
    @app_commands.choices(period=periods)
    async def leaderboard(
        interaction: discord.Interaction, period: str = Period.WEEK.value
    ) -> None:
        await responder.answer(
            interaction, lambda request: open_board(request, OpenBoard(key, Period(period)))
        )


def _common(responder: Responder) -> app_commands.Group:
    group = _group("solitaire", Phrase("What is common to every game"))

    @group.command(
        description=worded(Phrase("The home screen: start a game, or carry on with one"))
    )
    async def play(interaction: discord.Interaction) -> None:
        await responder.answer(interaction, lambda request: open_home(request, OpenHome()))

    @group.command(name="help", description=worded(Phrase("Learn the rules and the controls")))
    async def help_(interaction: discord.Interaction) -> None:
        await responder.answer(interaction, lambda request: help_on(request, START))

    @group.command(description=worded(Phrase("Change how your games are dealt and shown")))
    async def settings(interaction: discord.Interaction) -> None:
        await responder.answer(interaction, settings_command)

    @group.command(description=worded(Phrase("Your finished games, with their reviews")))
    async def history(interaction: discord.Interaction) -> None:
        await responder.answer(interaction, lambda request: past_games(request, HistoryPage(0)))

    @group.command(
        description=worded(Phrase("Today's three deals, their standings and your streak"))
    )
    async def daily(interaction: discord.Interaction) -> None:
        await responder.answer(interaction, lambda request: show_dailies(request, ShowDailies()))

    _add_leaderboard(group, DAILY_BOARD, Phrase("Daily Deal"), responder)

    @group.command(description=worded(Phrase("Your badges, and how near you are to the rest")))
    async def badges(interaction: discord.Interaction) -> None:
        await responder.answer(interaction, badges_command)

    @group.command(description=worded(Phrase("Get a private copy of everything stored about you")))
    async def export(interaction: discord.Interaction) -> None:
        await responder.answer(
            interaction, lambda request: privacy.export(request, ExportPart(after=0, part=1))
        )

    @group.command(description=worded(Phrase("Erase everything stored about you. It asks first.")))
    async def forget(interaction: discord.Interaction) -> None:
        await responder.answer(interaction, privacy.forget_command)

    return group


def _group(name: str, description: Phrase) -> app_commands.Group:
    """Create a command group that works in servers and DMs, with either kind of install."""
    return app_commands.Group(
        name=name,
        description=worded(description),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=True
        ),
    )


def _add_puzzle(group: app_commands.Group, responder: Responder) -> None:
    variants = {variant.choice: variant for variant in SPIDER.variants}

    @group.command(
        description=worded(
            Phrase("Reach a goal in a few moves. Puzzles get harder as you solve them.")
        )
    )
    @app_commands.describe(suits=worded(Phrase("Your last choice by default")))
    @app_commands.choices(suits=deals.difficulties(SPIDER))
    async def puzzle(interaction: discord.Interaction, suits: int | None = None) -> None:
        await responder.answer(
            interaction, lambda request: puzzle_command(request, variants.get(suits))
        )
