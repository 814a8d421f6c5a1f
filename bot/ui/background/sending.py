"""One try at sending or editing a post. It surely arrives, surely fails, or is left in doubt.

A request through a channel has no time limit of ours. On a global rate limit discord.py holds back
every request, and if its wait is cancelled it never lets one go again.
"""

import logging
from datetime import UTC, datetime
from functools import partial

import discord

from bot.model.posts import DMS, UNASKED, LivePost, Topic
from bot.model.refusal import NotSaved
from bot.runtime.workers import Busy
from bot.screens.delivery import without_files
from bot.screens.screen import Screen
from bot.screens.sharing import taken_down
from bot.ui import failures
from bot.ui.channels import locale_of, permissions_in
from bot.ui.delivery import Send, send_screen, with_uploads_if_taken
from bot.ui.drawers import DRAWERS
from bot.ui.members import with_members_checked
from bot.usecases import daily_post, languages, outbox, reminders
from bot.usecases.members import MOST_LOOK_UPS
from bot.usecases.services import Services
from engine.language import Language, speaking

log = logging.getLogger(__name__)

NONCE_HOLDS = 120
"""Seconds. Discord promises "a few minutes"."""
CLOCKS_DIFFER = 120
"""Seconds by which this host's clock may be ahead of Discord's."""
MOST_SEARCHED = 1000
LOOK_UPS_FOR_EDITS = 40
"""This leaves sixty a minute for new posts, which go out at one a second."""


def is_marked(message: discord.Message, post: LivePost) -> bool:
    return any(getattr(part, "id", None) == post.mark for part in message.components)


class Attempt:
    def __init__(self, client: discord.Client, services: Services, post: LivePost) -> None:
        self._client, self._services, self._post = client, services, post
        self._guild = client.get_guild(post.place.guild or 0)

    async def make(self, token: Send[object] | None) -> bool:
        """Try, and note how it went. Whether `token`, an interaction's, is worth another try."""
        try:
            with speaking(await self._language()):
                if self._post.message:
                    await self._edit(self._post.message, token)
                else:
                    await self._send()
        except failures.OF_A_REQUEST as error:
            log.warning("Could not send or edit a post: %s", str(error) or "it timed out")
            await self._note_failure(error, by_token=token is not None)
            return not (isinstance(error, discord.HTTPException) and failures.surely_failed(error))
        except NotSaved:
            raise
        except Busy:
            await outbox.try_later(self._services, self._post)
        except Exception:
            log.exception("Could not draw a post")
            await outbox.try_later(self._services, self._post, refused=True)
            return False
        return True

    async def _language(self) -> Language:
        """Outside a server, it is that of the player whom the post is for, or who asked for it."""
        post = self._post
        if post.subject.topic in DMS or not post.place.guild:
            return await languages.of_player(self._services, post.player or 0)
        return await languages.of_server(self._services, post.place.guild, locale_of(self._guild))

    async def _edit(self, message: int, token: Send[object] | None) -> None:
        post = self._post
        if not post.subject.key:
            await outbox.let_go(self._services, post)
            return
        screen = await self._draw(LOOK_UPS_FOR_EDITS)
        if screen and token:
            await send_screen(screen, self._client, token)
        elif screen:
            channel = self._client.get_partial_messageable(post.place.channel)
            # An edit without `content` does not take the client's own setting.
            no_pings = self._client.allowed_mentions
            edit = partial(channel.get_partial_message(message).edit, allowed_mentions=no_pings)
            await self._write(screen, lambda view, files: edit(view=view, attachments=files))
        if screen == taken_down():
            await outbox.let_go(self._services, post)
        else:
            await outbox.shown(self._services, post, message, screen.names if screen else None)

    async def _send(self) -> None:
        services, post = self._services, self._post
        # A DM that is too late is not worth opening, which may be the very thing that fails.
        is_too_late = post.subject.topic in DMS and not self._is_news()
        channel = None if is_too_late else await self._channel()
        in_doubt = post.doubted_at
        if channel and in_doubt and self._may_search():
            if message := await self._search(channel, in_doubt):
                await outbox.found(services, post, message)
                return
            in_doubt = None
        screen = await self._draw(MOST_LOOK_UPS) if channel and self._may_send(in_doubt) else None
        if channel is None or screen is None:
            await outbox.give_up(services, post)
            return
        # Saved first, so that a kill leaves the post in doubt.
        if not await outbox.set_doubt(services, post, in_doubt or services.clock()):
            return
        try:
            made = await self._write(
                screen._replace(mark=post.mark),
                lambda view, files: channel.send(view=view, files=files, nonce=post.nonce),
            )
        except failures.OF_A_REQUEST as error:
            if failures.surely_failed(error):
                await outbox.set_doubt(services, post, in_doubt)
            raise
        if post.doubted_at:
            # By the nonce, this may be the message of an earlier try.
            await outbox.found(services, post, made.id)
        else:
            await outbox.shown(services, post, made.id, screen.names)

    async def _channel(self) -> discord.abc.Messageable | None:
        """None for a DM to someone who has been erased."""
        post = self._post
        if post.subject.topic not in DMS:
            return self._client.get_partial_messageable(post.place.channel)
        return await self._client.create_dm(discord.Object(post.player)) if post.player else None

    def _may_search(self) -> bool:
        """Without the permission, Discord answers that the channel is empty."""
        held = permissions_in(self._client, self._post.place.channel)
        return held is None or held.read_message_history

    async def _search(self, channel: discord.abc.Messageable, since: float) -> int | None:
        after = datetime.fromtimestamp(since - CLOCKS_DIFFER, UTC)
        async for message in channel.history(after=after, limit=MOST_SEARCHED):
            if message.author == self._client.user and is_marked(message, self._post):
                return message.id
        return None

    def _may_send(self, in_doubt: float | None) -> bool:
        """A post that may have arrived is sooner lost than repeated."""
        post, now = self._post, self._services.clock()
        cannot_repeat = in_doubt is None or now - in_doubt < NONCE_HOLDS
        return post.subject.topic in UNASKED and cannot_repeat and self._is_news()

    def _is_news(self) -> bool:
        return self._services.clock() - self._post.posted_at < outbox.STALE_AFTER

    async def _draw(self, most_look_ups: int) -> Screen | None:
        draw = partial(DRAWERS[self._post.subject.topic], self._services, self._post)
        return await with_members_checked(self._services, self._guild, draw, most_look_ups)

    async def _write(self, screen: Screen, send: Send[discord.Message]) -> discord.Message:
        held = permissions_in(self._client, self._post.place.channel)
        if held is not None and not held.attach_files:
            screen = without_files(screen)
        return await with_uploads_if_taken(screen, self._client, send)

    async def _note_failure(self, error: Exception, *, by_token: bool) -> None:
        services, post = self._services, self._post
        trouble = failures.lasting_trouble(error)
        if post.message and failures.is_gone(error):
            await outbox.give_up(services, post)
        elif post.message:
            refused = failures.is_refusal(error) and not by_token
            await outbox.try_later(services, post, refused=refused)
        elif trouble or failures.is_dm_refused(error):
            if trouble and post.subject.topic is Topic.DAILY_POST:
                server = self._guild.name if self._guild else ""
                await daily_post.give_up(services, post, trouble, server)
            elif post.player and post.subject.topic is Topic.REMINDER:
                await reminders.give_up(services, post.player)
            await outbox.give_up(services, post)
        else:
            await outbox.try_later(services, post, refused=failures.is_refusal(error))
