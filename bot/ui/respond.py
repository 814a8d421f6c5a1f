"""The one way that an interaction is answered: in time, and whatever goes wrong."""

import asyncio
import logging
from typing import Any

import discord

from bot.refusal import Refusal
from bot.screens.help import play_button
from bot.screens.screen import Form, Row, Screen
from bot.screens.status import warning
from bot.services import Player, Services
from bot.sitting import NotYours, RefusedAtTable
from bot.ui.layout import files_of, modal_of, view_of
from bot.ui.show import show
from bot.ui.visit import Handle, Post, Reply, Visit

log = logging.getLogger(__name__)

PATIENCE = 1.5
"""Seconds before deferring. Discord allows three, and the network takes its share of them."""

FAULT = "Something went wrong on my side. Your game is safe: try that again, or use `resume`."


class Responder:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def answer(
        self, interaction: discord.Interaction, handle: Handle, *, public: bool = False
    ) -> None:
        """Run a handler and deliver its reply. `public` says who is to see a deferred command."""
        work = asyncio.create_task(_reply(_visit(self._services, interaction), handle))
        try:
            await asyncio.wait([work], timeout=PATIENCE)
            if not work.done():
                await interaction.response.defer(ephemeral=_hidden(interaction, public))
            await _deliver(interaction, await work, public)
        except Exception:
            log.exception("Could not answer an interaction")
            await work
            await _apologise(interaction, public)


def _visit(services: Services, interaction: discord.Interaction) -> Visit:
    user = interaction.user
    # Installed to a user, the bot is also used in servers that it is not a member of.
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    player = Player(user.id, user.global_name or user.name, guild.id if guild else None)
    data: dict[str, Any] = dict(interaction.data or {})
    if interaction.type is discord.InteractionType.modal_submit:
        value = data["components"][0]["component"]["value"]
    else:
        value = next(iter(data.get("values", ())), "")
    return Visit(services, player, value, interaction.permissions.manage_guild)


async def _reply(visit: Visit, handle: Handle) -> Reply:
    try:
        try:
            return await handle(visit)
        except RefusedAtTable as refusal:
            return await show(visit, refusal.saved, warning(str(refusal)))
    except NotYours as refusal:
        return Post(Screen([str(refusal), Row([play_button(refusal.variant.solitaire)])]))
    except Refusal as refusal:
        return Post(Screen([warning(str(refusal))]))
    except Exception:
        log.exception("A handler failed")
        return Post(Screen([warning(FAULT)]))


async def _deliver(interaction: discord.Interaction, reply: Reply, public: bool) -> None:
    if isinstance(reply, Form):
        await interaction.response.send_modal(modal_of(reply))
    elif isinstance(reply, Screen) and interaction.message:
        await _edit(interaction, reply)
    else:
        post = Post(reply) if isinstance(reply, Screen) else reply
        if post.refresh:
            await _edit(interaction, post.refresh)
        await _send(interaction, post, deferred_in_public=public)


async def _edit(interaction: discord.Interaction, screen: Screen) -> None:
    view, files = view_of(screen), files_of(screen)
    if interaction.response.is_done():
        await interaction.edit_original_response(view=view, attachments=files)
    else:
        await interaction.response.edit_message(view=view, attachments=files)


async def _send(interaction: discord.Interaction, post: Post, deferred_in_public: bool) -> None:
    hidden = _hidden(interaction, post.public)
    if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
        if hidden == _hidden(interaction, deferred_in_public):
            await _edit(interaction, post.screen)
            return
        # The placeholder's audience cannot be changed, and a first follow-up would inherit it.
        await _edit(interaction, Screen(["Answered below."]))
    view, files = view_of(post.screen), files_of(post.screen)
    if interaction.response.is_done():
        await interaction.followup.send(view=view, files=files, ephemeral=hidden)
    else:
        await interaction.response.send_message(view=view, files=files, ephemeral=hidden)


async def _apologise(interaction: discord.Interaction, public: bool) -> None:
    try:
        await _send(interaction, Post(Screen([warning(FAULT)])), public)
    except discord.HTTPException as error:
        log.warning("Could not tell the player either: %s", error)


def _hidden(interaction: discord.Interaction, public: bool) -> bool:
    """A DM with the bot is private already, and an ordinary message there lasts."""
    return not public and not interaction.context.dm_channel
