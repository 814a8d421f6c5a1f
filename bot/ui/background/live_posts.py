"""Sending the bot's own posts and keeping all of them up to date, within Discord's limits."""

import asyncio
import logging
import math
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.model.posts import DMS, LivePost
from bot.model.refusal import NotSaved
from bot.runtime.jobs import SOON
from bot.ui.background.sending import Attempt
from bot.ui.channels import shards_of
from bot.ui.delivery import Send
from bot.usecases import outbox
from bot.usecases.services import Services

log = logging.getLogger(__name__)

ROUND = 0.25
MOST_A_ROUND = 5
"""Twenty requests a second, where Discord allows a bot fifty."""
MOST_UNDER_WAY = 100
"""Requests through channels, all of which may be waiting for a rate limit to end."""
TOKEN_SECONDS = 14 * 60
"""An interaction's token lasts fifteen minutes."""


class _Token(NamedTuple):
    edit: Send[object]
    expires: float


class _Lane(NamedTuple):
    """Requests that must keep some seconds apart."""

    name: str
    gap: float


def _lane_of(post: LivePost) -> _Lane:
    if post.subject.topic in DMS:
        # A bot that opens DMs quickly is blocked from opening more.
        return _Lane("DMs", 2)
    if post.message is None:
        return _Lane("new posts", 1)
    # Discord takes only three edits of older messages in six seconds from each channel.
    return _Lane(f"edits in {post.place.channel}", 2)


class LivePosts:
    """An edit goes through an interaction's token while one lasts, and then through the channel.

    A token needs no permission and is outside the rate limits. It is never stored.
    """

    def __init__(self, client: discord.AutoShardedClient, services: Services) -> None:
        self._client, self._services = client, services
        self.alarm = services.jobs.add("send or edit the posts", self._round, after_a_move=SOON)
        self._tokens: dict[int, _Token] = {}
        self._free_at: dict[_Lane, float] = {}
        self._next_round = 0.0
        self._under_way: set[asyncio.Task[None]] = set()

    def holds(self, message: int) -> bool:
        return message in self._tokens and self._tokens[message].expires > self._services.clock()

    def hold(self, message: int, edit: Send[object]) -> None:
        self._tokens[message] = _Token(edit, self._services.clock() + TOKEN_SECONDS)

    async def try_refused_again(self, guild: int, thread: int | None = None) -> None:
        with suppress(NotSaved):
            if await outbox.try_refused_again(self._services, guild, thread):
                self.alarm.set()

    async def stop(self) -> None:
        for task in self._under_way:
            task.cancel()
        await asyncio.gather(*self._under_way, return_exceptions=True)

    async def _round(self) -> float | None:
        await self._client.wait_until_ready()
        now = self._services.clock()
        if now < self._next_round:
            return self._next_round
        self._tokens = {key: token for key, token in self._tokens.items() if token.expires > now}
        self._free_at = {lane: at for lane, at in self._free_at.items() if at > now}
        waiting = await outbox.waiting(self._services, shards_of(self._client), self._tokens)
        due, following = self._choose(waiting, now)
        if due:
            self._next_round = now + ROUND
            for post in await outbox.reserve(self._services, due):
                task = asyncio.create_task(self._work_on(post))
                self._under_way.add(task)
                task.add_done_callback(self._under_way.discard)
        return following

    def _choose(self, waiting: list[LivePost], now: float) -> tuple[list[LivePost], float]:
        """The posts to work on now, and when to look again."""
        due: list[LivePost] = []
        following = math.inf
        for post in waiting:
            at = self._due_at(post)
            if at <= now and len(due) < MOST_A_ROUND:
                due.append(post)
                if post.message not in self._tokens:
                    lane = _lane_of(post)
                    self._free_at[lane] = now + lane.gap
            # Another process may have the post reserved, and be done long before that runs out.
            following = min(following, at if post.failures else min(at, now + outbox.EDIT_GAP))
        return due, max(following, now + ROUND)

    def _due_at(self, post: LivePost) -> float:
        if post.message in self._tokens:
            # What the channel refused, a token may do at once.
            is_reserved = post.edit_after <= self._services.clock() + outbox.RESERVED_FOR
            return 0 if post.refused and not is_reserved else post.edit_after
        if len(self._under_way) >= MOST_UNDER_WAY:
            return math.inf
        return max(post.edit_after, self._free_at.get(_lane_of(post), 0))

    async def _work_on(self, post: LivePost) -> None:
        renewal = asyncio.create_task(self._keep_reserved(post))
        token = self._tokens.get(post.message or 0)
        try:
            attempt = Attempt(self._client, self._services, post)
            if not await attempt.make(token.edit if token else None):
                self._tokens.pop(post.message or 0, None)
        except NotSaved as error:
            log.warning("Could not note how a post was sent: %s", error)
        finally:
            renewal.cancel()
        self.alarm.set(ROUND)

    async def _keep_reserved(self, post: LivePost) -> None:
        reserved = [post]
        while reserved:
            await self._services.sleep(outbox.RESERVED_FOR / 3)
            with suppress(NotSaved):
                reserved = await outbox.reserve(self._services, reserved)
