"""Keeping public posts up to date, in the background and within Discord's limits."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

import aiohttp
import discord

from bot.model.posts import LivePost, Topic
from bot.model.refusal import NotSaved
from bot.runtime.jobs import SOON
from bot.screens.delivery import without_files
from bot.screens.screen import Screen
from bot.screens.sharing import TAKEN_DOWN
from bot.ui.delivery import Send, send_screen
from bot.ui.failures import UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, is_our_mistake
from bot.ui.members import with_members_checked
from bot.usecases import posts
from bot.usecases.posts import EDIT_GAP
from bot.usecases.services import Services

log = logging.getLogger(__name__)

Drawer: TypeAlias = Callable[[Services, LivePost], Awaitable[Screen | None]]
"""Draws a post as it should be now. None leaves the message as it is."""
D = TypeVar("D", bound=Drawer)

ROUND = 0.25
MOST_A_ROUND = 5
"""Twenty edits a second, where Discord allows a bot fifty requests."""
CHANNEL_GAP = 2
"""Discord takes only three edits of older messages in six seconds from each channel."""
TOKEN_SECONDS = 14 * 60
"""An interaction's token lasts fifteen minutes."""

_DRAWERS: dict[Topic, Drawer] = {}


def draws(*topics: Topic) -> Callable[[D], D]:
    """Make a function the one that draws the posts of some topics."""

    def register(drawer: D) -> D:
        _DRAWERS.update(dict.fromkeys(topics, drawer))
        return drawer

    return register


class _Token(NamedTuple):
    edit: Send[object]
    expires: float


class LivePosts:
    """An edit goes through an interaction's token while one lasts, and then through the channel.

    A token needs no permission and is outside the rate limits. It is never stored.
    """

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services = client, services
        self.alarm = services.jobs.add("edit the live posts", self._round, after_a_move=SOON)
        self._tokens: dict[int, _Token] = {}
        self._channel_free_at: dict[int, float] = {}
        self._next_round = 0.0
        self._editing: set[asyncio.Task[None]] = set()

    def holds(self, message: int) -> bool:
        return message in self._tokens and self._tokens[message].expires > self._services.clock()

    def hold(self, message: int, edit: Send[object]) -> None:
        self._tokens[message] = _Token(edit, self._services.clock() + TOKEN_SECONDS)

    async def stop(self) -> None:
        for task in self._editing:
            task.cancel()
        await asyncio.gather(*self._editing, return_exceptions=True)

    async def _round(self) -> float | None:
        now = self._services.clock()
        if now < self._next_round:
            return self._next_round
        self._tokens = {key: token for key, token in self._tokens.items() if token.expires > now}
        self._channel_free_at = {key: at for key, at in self._channel_free_at.items() if at > now}
        due, following = self._choose(await posts.behind(self._services, self._tokens), now)
        if due:
            self._next_round = now + ROUND
            for post in await posts.reserve(self._services, due):
                task = asyncio.create_task(self._bring_up_to_date(post))
                self._editing.add(task)
                task.add_done_callback(self._editing.discard)
        return following

    def _choose(self, behind: list[LivePost], now: float) -> tuple[list[LivePost], float | None]:
        """The posts to edit now, and when to look again."""
        due: list[LivePost] = []
        following = math.inf
        for post in behind:
            channel = None if post.message in self._tokens else post.place.channel
            at = max(post.edit_after, self._channel_free_at.get(channel or 0, 0))
            if at <= now and len(due) < MOST_A_ROUND:
                due.append(post)
                if channel:
                    self._channel_free_at[channel] = now + CHANNEL_GAP
            # Another process may have the post reserved, and be done long before that runs out.
            following = min(following, at if post.failures else min(at, now + EDIT_GAP))
        return due, max(following, now + ROUND) if behind else None

    async def _bring_up_to_date(self, post: LivePost) -> None:
        try:
            conclude = await self._try_to_edit(post)
            await conclude(self._services, post)
        except NotSaved as error:
            log.warning("Could not note the edit of a live post: %s", error)
        self.alarm.set(ROUND)

    async def _try_to_edit(self, post: LivePost) -> Callable[[Services, LivePost], Awaitable[None]]:
        """Returns the use case that notes how it went."""
        token = self._tokens.get(post.message)
        try:
            async with asyncio.timeout(posts.LONGEST_EDIT):
                if not post.subject.key:
                    return posts.let_go
                draw = partial(_DRAWERS[post.subject.topic], self._services, post)
                guild = self._client.get_guild(post.place.guild or 0)
                screen = await with_members_checked(self._services, guild, draw)
                if screen is None:
                    return posts.edited
                if token:
                    await send_screen(screen, self._client, token.edit)
                else:
                    await self._edit_in_channel(post, screen)
        except discord.HTTPException as error:
            log.warning("Could not edit a live post: %s", error)
            if error.code in (UNKNOWN_MESSAGE, UNKNOWN_CHANNEL):
                return posts.let_go
            if token:
                self._tokens.pop(post.message, None)
            elif is_our_mistake(error):
                return posts.wait_for_a_press
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("Could not edit a live post: %s", str(error) or "it timed out")
        except Exception:
            log.exception("Could not draw a live post")
        else:
            return posts.let_go if screen is TAKEN_DOWN else posts.edited
        return posts.try_later

    async def _edit_in_channel(self, post: LivePost, screen: Screen) -> None:
        channel = self._client.get_partial_messageable(post.place.channel)
        message = channel.get_partial_message(post.message)
        await send_screen(
            as_permitted(screen, self._client, channel.id),
            self._client,
            lambda view, files: message.edit(view=view, attachments=files),
        )


def as_permitted(screen: Screen, client: discord.Client, channel: int) -> Screen:
    """In words alone where the bot may not attach files. Answers to interactions always may."""
    known = client.get_channel(channel)
    if not isinstance(known, discord.abc.GuildChannel | discord.Thread):
        return screen
    return screen if known.permissions_for(known.guild.me).attach_files else without_files(screen)
