"""The background job that chooses which posts to send, edit or delete, within the rate limits."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.discord_ui.background.sending import Sender, Token
from bot.discord_ui.channels import shards_of
from bot.model.posts import Post
from bot.model.refusal import NotSaved
from bot.runtime.jobs import SOON
from bot.usecases import outbox
from bot.usecases.services import Services

log = logging.getLogger(__name__)

ROUND = 0.25
MOST_A_ROUND = 5
"""The most posts to start in one round: twenty a second, where Discord allows a bot fifty."""
MOST_UNDER_WAY = 100
"""With this many requests in flight, no more are started without an interaction's token.

All of them may be waiting for a rate limit to end.
"""
TOKEN_SECONDS = 14 * 60
"""How long an interaction's token is used. Discord lets it last fifteen minutes."""


def _limit_of(post: Post) -> tuple[str, float]:
    """Return the name of a post's rate limit, and the seconds between its requests."""
    if post.is_dm:
        # A bot that opens DMs quickly is blocked from opening more.
        return "DMs", 2
    if post.message is None:
        return "new posts", 1
    # Discord takes only three edits of older messages in six seconds from each channel.
    return f"edits in {post.place.channel}", 2


class LivePosts:
    """Sends, edits and deletes the posts that are queued in the outbox.

    It uses an interaction's token while it has a valid one for the post, and otherwise the channel.
    """

    def __init__(self, client: discord.AutoShardedClient, services: Services) -> None:
        self._client, self.services = client, services
        self.alarm = services.jobs.add("send or edit the posts", self._round, after_a_move=SOON)
        self._tokens: dict[int, Token] = {}
        """Interaction tokens, by the id of the post that each can edit. They are never stored."""
        self._free_at: dict[str, float] = {}
        self._last_round = 0.0
        self._under_way: dict[int, asyncio.Task[None]] = {}

    def holds(self, post: int) -> bool:
        token = self._tokens.get(post)
        return token is not None and self.services.clock() < token.held_since + TOKEN_SECONDS

    def hold(
        self, post: Post, interaction: discord.Interaction, message: int | None = None
    ) -> None:
        """Keep an interaction's token, to edit or delete `post` with later.

        `message` is the id of the post's message. By default that is the original response.
        """
        edit: Callable[..., Awaitable[discord.Message]] = interaction.edit_original_response
        delete = interaction.delete_original_response
        if message:
            edit = partial(interaction.followup.edit_message, message)
            delete = partial(interaction.followup.delete_message, message)
        self._tokens[post.id] = Token(
            lambda view, files: edit(view=view, attachments=files), delete, self.services.clock()
        )

    async def try_refused_again(self, guild: int, channel: int | None = None) -> None:
        with suppress(NotSaved):
            await outbox.retry_refused(self.services, guild, channel)
            self.alarm.set()

    async def stop(self) -> None:
        for task in self._under_way.values():
            task.cancel()
        await asyncio.gather(*self._under_way.values(), return_exceptions=True)

    async def _round(self) -> float | None:
        await self._client.wait_until_ready()
        now = self.services.clock()
        if now < self._last_round:  # The clock has been set back.
            self._last_round, self._free_at = 0, {}
        if now < self._last_round + ROUND:
            return self._last_round + ROUND
        self._free_at = {limit: at for limit, at in self._free_at.items() if at > now}
        self._tokens = {post: token for post, token in self._tokens.items() if self.holds(post)}
        shards = shards_of(self._client)
        waiting = await outbox.waiting(self.services, shards, self._tokens, self._under_way)
        due, following = self._choose(waiting, self.services.clock())
        if due:
            self._last_round = now
            for post in await outbox.reserve(self.services, due):
                self._under_way[post.id] = asyncio.create_task(self._work_on(post))
        return following

    def _choose(self, waiting: list[tuple[float, Post]], now: float) -> tuple[list[Post], float]:
        """Return the posts to work on now, and the time at which to check the outbox again."""
        due: list[Post] = []
        following = math.inf
        for at, post in waiting:
            limit, gap = _limit_of(post)
            by_channel = post.id not in self._tokens
            if by_channel:
                is_full = len(self._under_way) >= MOST_UNDER_WAY
                at = math.inf if is_full else max(at, self._free_at.get(limit, 0))
            if at <= now and len(due) < MOST_A_ROUND:
                due.append(post)
                if by_channel:
                    self._free_at[limit] = now + gap
            # Another process may have reserved the post, and finish long before that expires.
            following = min(following, at if post.refused else min(at, now + outbox.EDIT_GAP))
        return due, max(following, now + ROUND)

    async def _work_on(self, post: Post) -> None:
        try:
            sender = Sender(self._client, self.services, post, self._tokens.get(post.id))
            if not await sender.attempt():
                self._tokens.pop(post.id, None)
        except NotSaved as error:
            log.warning("Could not note how a post was sent: %s", error)
        finally:
            del self._under_way[post.id]
        self.alarm.set(ROUND)
