"""Making one attempt to send, edit or delete a post.

We set no timeout on a request through a channel. During a global rate limit discord.py blocks every
request, and if its wait is cancelled it never unblocks them.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import discord

from bot.discord_ui import failures
from bot.discord_ui.audience import language_of_post
from bot.discord_ui.channels import permissions_in
from bot.discord_ui.chat import draw_post
from bot.discord_ui.delivery import Send, send_screen, send_with_text_fallback
from bot.discord_ui.members import member_check
from bot.model.posts import Post, PostState
from bot.model.refusal import NotSaved, Refusal
from bot.model.subjects import DaysPost, StreakReminder
from bot.runtime.workers import Busy
from bot.screens.delivery import without_files
from bot.screens.screen import Screen
from bot.usecases import daily_post, outbox, reminders
from bot.usecases.services import Services
from engine.language import speaking

log = logging.getLogger(__name__)

LOOK_UPS_FOR_EDITS = 40
"""The limit on member look-ups a minute when editing posts.

It leaves sixty a minute for new posts, which go out at one a second.
"""


class Token(NamedTuple):
    """The means to edit or delete a post's message through an interaction's token.

    Unlike a request through the channel, this needs no permission and has no rate limit.
    """

    edit: Send[discord.Message]
    delete: Callable[[], Awaitable[None]]
    held_since: float


class Sender:
    def __init__(
        self, client: discord.Client, services: Services, post: Post, token: Token | None
    ) -> None:
        self._client, self._services, self._post, self._token = client, services, post, token
        self._guild = client.get_guild(post.place.guild or 0)
        self._channel = client.get_partial_messageable(post.place.channel)

    async def attempt(self) -> bool:
        """Send, edit or delete the post, and record the result in the outbox.

        Return False if the interaction's token has turned out to be unusable.
        """
        services, post = self._services, self._post
        steps = {
            PostState.PENDING: self._send,
            PostState.LIVE: self._edit,
            PostState.WITHDRAWN: self._delete,
        }
        try:
            with speaking(await language_of_post(services, post, self._guild)):
                await steps[post.state]()
        except failures.REQUEST_ERRORS as error:
            log.warning("Could not send or edit a post: %s", str(error) or "it timed out")
            await self._note_failure(error)
            return not failures.is_token_spent(error)
        except NotSaved:
            raise
        except Busy:
            await outbox.try_later(services, post)
        except Refusal:
            await outbox.give_up(services, post)
        except Exception:
            log.exception("Could not draw a post")
            await outbox.try_later(services, post, refused=True)
        return True

    async def _send(self) -> None:
        """Send the post as a new message, or drop it if it is out of date.

        A retry has the same nonce, so Discord returns the first message and makes no duplicate.
        """
        services, post = self._services, self._post
        is_news = services.clock() < post.posted_at + post.subject.news_for.total_seconds()
        screen = (
            await draw_post(services, post, member_check(services, self._guild))
            if is_news
            else None
        )
        if screen is None:
            await outbox.give_up(services, post)
            return
        channel: discord.abc.Messageable = self._channel
        if post.is_dm:
            channel = await self._client.create_dm(discord.Object(post.player or 0))
        send = partial(channel.send, nonce=post.nonce)
        message = await self._write(screen, lambda view, files: send(view=view, files=files))
        await outbox.sent(services, post, message.id, screen.names)

    async def _edit(self) -> None:
        check = member_check(self._services, self._guild, LOOK_UPS_FOR_EDITS)
        screen = await draw_post(self._services, self._post, check)
        if screen:
            # An edit without `content` does not inherit the client's `allowed_mentions`.
            edit = partial(self._message.edit, allowed_mentions=self._client.allowed_mentions)
            await self._write(screen, lambda view, files: edit(view=view, attachments=files))
        await outbox.edited(self._services, self._post, screen.names if screen else None)

    async def _delete(self) -> None:
        if self._token:
            await self._token.delete()
        elif self._post.message:
            await self._message.delete()
        await outbox.give_up(self._services, self._post)

    @property
    def _message(self) -> discord.PartialMessage:
        return self._channel.get_partial_message(self._post.message or 0)

    async def _write(self, screen: Screen, by_channel: Send[discord.Message]) -> discord.Message:
        if self._token:
            return await send_screen(screen, self._client, self._token.edit)
        held = permissions_in(self._client, self._post.place.channel)
        if held is not None and not held.attach_files:
            screen = without_files(screen)
        return await send_with_text_fallback(screen, self._client, by_channel)

    async def _note_failure(self, error: Exception) -> None:
        services, post = self._services, self._post
        trouble = failures.lasting_trouble(error)
        if post.message and failures.is_gone(error):
            await outbox.give_up(services, post)
        elif self._token:
            await outbox.try_later(services, post)
        elif post.state is PostState.PENDING and (trouble or failures.is_dm_refused(error)):
            if trouble and isinstance(post.subject, DaysPost):
                server = self._guild.name if self._guild else ""
                await daily_post.give_up(services, post, trouble, server)
            elif post.player and isinstance(post.subject, StreakReminder):
                await reminders.give_up(services, post.player)
            await outbox.give_up(services, post)
        else:
            await outbox.try_later(services, post, refused=failures.is_refusal(error))
