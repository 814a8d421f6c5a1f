"""Answering every interaction: admit it, run its handler, defer if slow, and report any error."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import replace
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.actions.action import read_action
from bot.discord_ui import posts
from bot.discord_ui.audience import Audience, audience_of
from bot.discord_ui.background.live_posts import LivePosts
from bot.discord_ui.channels import locale_of
from bot.discord_ui.chat import for_chat
from bot.discord_ui.delivery import defer, deliver, turn_away
from bot.discord_ui.failures import is_refusal
from bot.discord_ui.install import server_link
from bot.discord_ui.members import member_check
from bot.discord_ui.posts import Drawn
from bot.discord_ui.request import DiscordRequest, Handle
from bot.handlers.request import Private, Publish
from bot.handlers.router import failure, reply_to
from bot.runtime import metrics
from bot.runtime.admission import Admission, Decision, Serving
from bot.screens.delivery import FAULT, TURNED_AWAY
from bot.screens.screen import Form, Screen
from bot.screens.status import warning
from bot.usecases import languages
from bot.usecases.services import Player, Services
from engine.language import language_for, speaking, spoken

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
"""Seconds to wait for a handler before deferring. Discord allows three, including the network."""
MOST_REQUESTS = 1000
"""The most unanswered interactions at once.

Any more are ignored. So many means that Discord is not responding, or that even refusals cannot
keep up.
"""


class Outgoing(NamedTuple):
    """What is to be sent for an interaction, and to whom."""

    reply: Screen | Private | Drawn | Form
    audience: Audience


class Responder:
    def __init__(self, services: Services, live: LivePosts, allowance: float) -> None:
        self._services, self._live = services, live
        self.admission = Admission(allowance)
        self._answering: set[asyncio.Task[object]] = set()

    async def answer(
        self, interaction: discord.Interaction, handle: Handle, *, public: bool = False
    ) -> None:
        """Run a handler and deliver its reply.

        `public` says whether the channel sees the "thinking…" message if a command is deferred.
        """
        player, swamped = interaction.user.id, len(self._answering) >= MOST_REQUESTS
        decision = Decision.IGNORED if swamped else self.admission.admit(player)
        metrics.INTERACTIONS.labels(decision).inc()
        if decision is Decision.IGNORED:
            return
        if decision is Decision.OVERLOADED:
            log.warning("Overloaded, so turning clicks away.")
        # Until the player's chosen language is loaded, use that of their Discord client.
        with speaking(language_for(interaction.locale.value)):
            task: asyncio.Task[object] = asyncio.create_task(
                self._serve(interaction, handle, public, self.admission.serving(player))
                if decision is Decision.ADMITTED
                else _attempt(turn_away(interaction, str(TURNED_AWAY[decision])))
            )
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
        await task

    async def drain(self, seconds: float) -> None:
        """Stop admitting interactions, wait up to `seconds` for the rest, then cancel them."""
        self.admission.stopping = True
        if self._answering:
            _, late = await asyncio.wait(self._answering, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _serve(
        self, interaction: discord.Interaction, handle: Handle, public: bool, serving: Serving
    ) -> None:
        request = _request_of(self._services, interaction)
        with metrics.ANSWER_SECONDS.time():
            # Even if deferring fails, the work is finished: the move is saved, and the next click
            # redraws the table.
            async with asyncio.TaskGroup() as group:
                work = group.create_task(self._work(interaction, request, handle, serving))
                await asyncio.wait([work], timeout=DEFER_AFTER)
                is_lost = not work.done() and await _attempt(defer(interaction, public))
            answer = work.result()
            if not is_lost:
                with speaking(answer.audience.language):
                    if _is_our_fault(await _attempt(self._deliver(interaction, request, answer))):
                        await _attempt(deliver(interaction, Private(Screen([warning(FAULT)]))))
        reply = answer.reply
        self._services.jobs.wake(only_a_move=isinstance(reply, Screen) and reply.in_play)

    async def _work(
        self,
        interaction: discord.Interaction,
        request: DiscordRequest,
        handle: Handle,
        serving: Serving,
    ) -> Outgoing:
        async with serving:
            try:
                with metrics.IN_PROGRESS.track_inprogress():
                    language = await languages.of_presser(self._services, request.player)
                    request = replace(request, language=language)
                    return await _answer_to(request, handle, interaction.guild_id)
            except Exception as error:
                with speaking(request.language):
                    return Outgoing(Private(failure(error)), Audience(request.language))

    async def _deliver(
        self, interaction: discord.Interaction, request: DiscordRequest, answer: Outgoing
    ) -> None:
        reply, pressed = answer.reply, answer.audience.pressed
        if isinstance(reply, Drawn):
            await posts.publish(interaction, self._live, reply)
            return
        if pressed and isinstance(reply, Private):
            await posts.hold_if_needed(interaction, self._live, request, pressed)
        if await deliver(interaction, reply) and pressed and isinstance(reply, Screen):
            await posts.note_redrawn(interaction, self._live, request, pressed, reply)


async def _answer_to(request: DiscordRequest, handle: Handle, server: int | None) -> Outgoing:
    audience = await audience_of(request)
    with speaking(audience.language):
        asked = await reply_to(replace(request, on_post=audience.is_channel), handle)
        reply = await posts.prepare(request, asked, server) if isinstance(asked, Publish) else asked
    if isinstance(reply, Screen) and request.public_message and not audience.is_channel:
        reply = Private(reply)
    services, player = request.services, request.player.id
    if isinstance(reply, Private):
        with speaking(request.language):
            reply = Private(await for_chat(services, reply.screen, player))
    elif isinstance(reply, Screen):
        with speaking(audience.language):
            reply = await for_chat(services, reply, player)
    return Outgoing(reply, audience)


def _request_of(services: Services, interaction: discord.Interaction) -> DiscordRequest:
    user = interaction.user
    # With a user install, or without the `bot` scope, the bot may not be a member of the server.
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    player = Player(
        user.id,
        user.display_name,
        guild.id if guild else None,
        user.global_name or user.name,
        interaction.locale.value,
    )
    data: dict[str, Any] = dict(interaction.data or {})
    if interaction.type is discord.InteractionType.modal_submit:
        value = data["components"][0]["component"]["value"]
    else:
        value = next(iter(data.get("values", ())), "")
    pressed = interaction.message
    invite = server_link(interaction.application_id) if interaction.guild_id and not guild else ""
    is_dm_with_bot = interaction.context.dm_channel
    is_public = pressed and not pressed.flags.ephemeral and not is_dm_with_bot
    return DiscordRequest(
        services,
        player,
        value,
        manages_server=interaction.permissions.manage_guild,
        language=spoken(),
        action=read_action(data["custom_id"]) if "custom_id" in data else None,
        public_message=pressed.id if pressed and is_public else None,
        application=interaction.application_id,
        invite_link=invite,
        channel=interaction.channel_id or 0,
        is_dm_with_bot=is_dm_with_bot,
        check_members=member_check(services, guild),
        server_name=guild.name if guild else "",
        server_locale=locale_of(guild),
        server=guild,
        member=user if isinstance(user, discord.Member) else None,
    )


async def _attempt(sending: Coroutine[None, None, object]) -> Exception | None:
    """Await a request to Discord. Return None on success, or log and return its exception."""
    try:
        await sending
    except Exception as error:
        metrics.UNDELIVERED.inc()
        if _is_our_fault(error):
            log.exception("Could not answer an interaction")
        else:
            log.warning("An answer did not reach Discord: %s", str(error) or "it timed out")
        return error
    return None


def _is_our_fault(error: Exception | None) -> bool:
    """Return whether an error comes from a bug or bad request of ours, not from an outage.

    Only then is it worth sending an error message. After a 429, that would count towards a ban.
    """
    if isinstance(error, discord.HTTPException):
        return is_refusal(error)
    return not (error is None or isinstance(error, aiohttp.ClientError | TimeoutError))
