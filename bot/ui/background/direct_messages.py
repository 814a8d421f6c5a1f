"""Sending a screen to one person, of the bot's own accord."""

import discord

from bot.screens.screen import Screen
from bot.ui.delivery import send_screen


async def send_dm(client: discord.Client, user: int, screen: Screen) -> None:
    """Discord's errors are raised."""
    channel = await client.create_dm(discord.Object(user))
    await send_screen(screen, client, lambda view, files: channel.send(view=view, files=files))
