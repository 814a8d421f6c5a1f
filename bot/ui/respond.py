"""The one way that an interaction is answered: in time, and whatever goes wrong."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.model.refusal import Refusal
from bot.playing.request import Post, Reply
from bot.playing.router import reply_to
from bot.runtime import metrics
from bot.runtime.admission import Admission, Verdict
from bot.screens.browser import with_way_to_browser
from bot.screens.delivery import FAULT, TURNED_AWAY
from bot.screens.screen import Screen
from bot.screens.status import warning
from bot.ui.channels import locale_of
from bot.ui.delivery import defer, deliver, turn_away
from bot.ui.failures import is_refusal
from bot.ui.install import server_link
from bot.ui.posts import Posts
from bot.ui.request import DiscordRequest, Handle
from bot.usecases import languages
from bot.usecases.services import Player, Services
from engine.language import language_for, speaking, spoken

log = logging.getLogger(__name__)

PATIENCE = 1.5
"""Seconds before deferring. Discord allows three, and the network takes its share of them."""
MOST_REQUESTS = 1000
"""Interactions not yet answered. Past this Discord is not listening, or refusing is too slow."""


class Responder:
    def __init__(self, services: Services, posts: Posts, allowance: float) -> None:
        self._services, self._posts = services, posts
        self.admission = Admission(allowance)
        self._answering: set[asyncio.Task[object]] = set()

    async def answer(
        self, interaction: discord.Interaction, handle: Handle, *, public: bool = False
    ) -> None:
        """Run a handler and deliver its reply. `public` says who is to see a deferred command."""
        player, swamped = interaction.user.id, len(self._answering) >= MOST_REQUESTS
        verdict = Verdict.IGNORED if swamped else self.admission.admit(player)
        metrics.INTERACTIONS.labels(verdict).inc()
        if verdict is Verdict.IGNORED:
            return
        if verdict is Verdict.OVERLOADED:
            log.warning("Overloaded, so turning clicks away.")
        # Whatever must be said before the database has answered is in Discord's language.
        with speaking(language_for(interaction.locale.value)):
            task: asyncio.Task[object] = asyncio.create_task(
                self._serve(interaction, handle, public, self.admission.pause(player))
                if verdict is Verdict.ADMITTED
                else _attempt(turn_away(interaction, str(TURNED_AWAY[verdict])))
            )
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
        await task

    async def drain(self, seconds: float) -> None:
        """Take nothing new, and give what is under way this long to be answered."""
        self.admission.stopping = True
        if self._answering:
            _, late = await asyncio.wait(self._answering, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _serve(
        self, interaction: discord.Interaction, handle: Handle, public: bool, pause: float
    ) -> None:
        request = _request_of(self._services, interaction)
        with metrics.ANSWER_SECONDS.time():
            # If Discord cannot be told, the work is still finished: a move is saved first, and
            # the next click redraws.
            async with asyncio.TaskGroup() as group:
                work = group.create_task(self._work(interaction, request, handle, pause))
                await asyncio.wait([work], timeout=PATIENCE)
                is_lost = not work.done() and await _attempt(defer(interaction, public))
            request, reply = work.result()
            if not is_lost:
                await self._deliver(interaction, request, reply, public)
        self._services.jobs.wake(only_a_move=isinstance(reply, Screen) and reply.in_play)

    async def _work(
        self,
        interaction: discord.Interaction,
        request: DiscordRequest,
        handle: Handle,
        pause: float,
    ) -> tuple[DiscordRequest, Reply]:
        """The request comes back with the language that the player has chosen."""
        await asyncio.sleep(pause)
        began = time.monotonic()
        try:
            with metrics.IN_HAND.track_inprogress():
                language = await languages.of_presser(self._services, request.player)
                request = replace(request, language=language)
                await self._posts.before_drawing(interaction, request)
                with speaking(language):
                    return request, _with_way_to_browser(request, await reply_to(request, handle))
        except Refusal as refusal:
            return request, Post(Screen([warning(str(refusal))]))
        except Exception:
            metrics.FAULTS.inc()
            log.exception("A handler failed")
            with speaking(request.language):
                return request, Post(Screen([warning(FAULT)]))
        finally:
            self.admission.release(request.player.id, time.monotonic() - began)

    async def _deliver(
        self, interaction: discord.Interaction, request: DiscordRequest, reply: Reply, public: bool
    ) -> None:
        with speaking(request.language):
            delivery = self._posts.deliver(interaction, request, reply, public)
            if _is_our_fault(await _attempt(delivery)):
                await _attempt(deliver(interaction, Post(Screen([warning(FAULT)])), public))


def _with_way_to_browser(request: DiscordRequest, reply: Reply) -> Reply:
    """Every private table has one, if the operator has given the bot an address."""
    if request.services.web_url:
        if isinstance(reply, Post) and not reply.public:
            return reply._replace(screen=with_way_to_browser(reply.screen))
        if isinstance(reply, Screen) and not request.on_post:
            return with_way_to_browser(reply)
    return reply


def _request_of(services: Services, interaction: discord.Interaction) -> DiscordRequest:
    user = interaction.user
    # Installed to a user, or without the `bot` scope, it is used where it is not a member.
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
    is_alone = interaction.context.dm_channel
    return DiscordRequest(
        services,
        player,
        value,
        manages_server=interaction.permissions.manage_guild,
        on_post=bool(pressed and not pressed.flags.ephemeral and not is_alone),
        language=spoken(),
        server_locale=locale_of(guild),
        application=interaction.application_id,
        invite_link=invite,
        channel=interaction.channel_id or 0,
        is_alone=is_alone,
        server=guild,
        member=user if isinstance(user, discord.Member) else None,
    )


async def _attempt(sending: Coroutine[None, None, object]) -> Exception | None:
    """Send something to Discord. What goes wrong is logged and returned."""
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
    """Otherwise a second try is useless, and after a 429 it would count towards a ban."""
    if isinstance(error, discord.HTTPException):
        return is_refusal(error)
    return not (error is None or isinstance(error, aiohttp.ClientError | TimeoutError))
