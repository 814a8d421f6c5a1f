"""`/spider puzzle`."""

import discord
from discord import app_commands

from bot.ui.handlers.puzzles import puzzle_command
from bot.ui.respond import Responder
from engine.catalog import SPIDER


def add_puzzle_command(group: app_commands.Group, responder: Responder) -> None:
    variants = {variant.choice: variant for variant in SPIDER.variants}
    choices = [app_commands.Choice(name=v.label, value=n) for n, v in variants.items() if n]

    @group.command(description="Reach a goal in a few moves. Puzzles get harder as you solve them.")
    @app_commands.describe(suits="Your last choice by default")
    @app_commands.choices(suits=choices)
    async def puzzle(interaction: discord.Interaction, suits: int | None = None) -> None:
        await responder.answer(
            interaction, lambda request: puzzle_command(request, variants.get(suits))
        )
