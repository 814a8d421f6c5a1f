"""Getting a reply to Discord, as an interaction's first response or after a deferral."""

import asyncio
from collections.abc import Awaitable, Callable

import aiohttp
import discord

from bot.screens.screen import Form, Screen
from bot.screens.status import warning
from bot.ui.layout import files_of, modal_of, view_of
from bot.ui.request import Post, Reply

LONGEST_REQUEST = 30
"""Seconds. discord.py retries a 500 for 25, and would wait five minutes for a silent server."""

UNKNOWN_MESSAGE = 10008
TOO_LATE_FOR_A_FORM = "I was too slow to open the form. Press the button again."


async def defer(interaction: discord.Interaction, public: bool) -> None:
    await _request(lambda: interaction.response.defer(ephemeral=_hidden(interaction, public)))


async def turn_away(interaction: discord.Interaction, reason: str) -> None:
    """The cheapest answer there is: plain text, with nothing loaded or drawn."""
    await _request(lambda: interaction.response.send_message(warning(reason), ephemeral=True))


async def deliver(interaction: discord.Interaction, reply: Reply, deferred_in_public: bool) -> None:
    if isinstance(reply, Form):
        form = reply
        if not interaction.response.is_done():
            await _request(lambda: interaction.response.send_modal(modal_of(form)))
            return
        reply = Post(Screen([warning(TOO_LATE_FOR_A_FORM)]))
    if isinstance(reply, Screen):
        if interaction.message and await _edit(interaction, reply):
            return
        reply = Post(reply)
    elif reply.refresh:
        await _edit(interaction, reply.refresh)
    await _post(interaction, reply, deferred_in_public)


async def _edit(interaction: discord.Interaction, screen: Screen) -> bool:
    """False if the message has been deleted."""

    def edit() -> Awaitable[object]:
        view, files = view_of(screen), files_of(screen)
        if interaction.response.is_done():
            return interaction.edit_original_response(view=view, attachments=files)
        return interaction.response.edit_message(view=view, attachments=files)

    try:
        await _request(edit)
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise
        return False
    return True


async def _post(interaction: discord.Interaction, post: Post, deferred_in_public: bool) -> None:
    hidden = _hidden(interaction, post.public)
    if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
        if hidden != _hidden(interaction, deferred_in_public):
            # The placeholder's audience cannot be changed, and a first follow-up would inherit it.
            await _edit(interaction, Screen(["Answered below."]))
        elif await _edit(interaction, post.screen):
            return

    def send() -> Awaitable[object]:
        view, files = view_of(post.screen), files_of(post.screen)
        if interaction.response.is_done():
            return interaction.followup.send(view=view, files=files, ephemeral=hidden)
        return interaction.response.send_message(view=view, files=files, ephemeral=hidden)

    await _request(send)


async def _request(send: Callable[[], Awaitable[object]]) -> None:
    async with asyncio.timeout(LONGEST_REQUEST):
        try:
            await send()
        except aiohttp.ClientConnectionError:
            # An idle connection may be closed just as it is reused. discord.py retries that only
            # for the error numbers of macOS and Windows.
            await send()


def _hidden(interaction: discord.Interaction, public: bool) -> bool:
    """A DM with the bot is private already, and an ordinary message there lasts."""
    return not public and not interaction.context.dm_channel
