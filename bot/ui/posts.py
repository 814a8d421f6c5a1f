"""Delivering what a whole channel sees: once, at a decent pace, and live from then on."""

import logging
from contextlib import suppress
from hashlib import blake2b

import aiohttp
import discord

from bot.model.posts import A_TABLE, Place, Subject
from bot.model.refusal import NotSaved, Refusal
from bot.screens.screen import Screen
from bot.screens.status import warning
from bot.ui.background.live_posts import LivePosts, as_permitted
from bot.ui.channels import VIEW_CHANNEL, missing_permissions
from bot.ui.delivery import acknowledge, deliver, send_screen
from bot.ui.request import Post, Reply, Request
from bot.usecases import posts
from bot.usecases.services import Services

log = logging.getLogger(__name__)


class Posts:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services = client, services
        self.live = LivePosts(client, services)

    async def deliver(
        self, interaction: discord.Interaction, request: Request, reply: Reply, public: bool
    ) -> None:
        """Deliver any reply, and keep track of the public message that it makes or changes."""
        pressed = interaction.message if request.on_post else None
        if isinstance(reply, Post) and reply.pressed and pressed:
            await self._refresh(interaction, request, reply.pressed, pressed.id)
        if isinstance(reply, Post) and reply.about == A_TABLE and request.is_alone:
            reply = Post(reply.screen)
        if isinstance(reply, Post) and reply.about:
            await self._publish(interaction, request, reply, reply.about, public)
            return
        posted = await deliver(interaction, reply, public)
        if pressed and isinstance(reply, Screen) and not posted:
            self._hold_original(interaction, pressed.id)
            await self._note_table(request.place, pressed.id, reply)

    async def send(self, channel: int, guild: int | None, subject: Subject, screen: Screen) -> None:
        """Post of the bot's own accord, unless it has. Discord's errors are raised.

        The claim is saved first, so a crash can lose a post but never repeat one.
        """
        post = await posts.claim_own(self._services, Place(channel, guild), subject)
        if post is None:
            return
        send = self._client.get_partial_messageable(channel).send
        nonce = blake2b(repr((post, subject, channel)).encode(), digest_size=12).hexdigest()
        try:
            message = await send_screen(
                as_permitted(screen, self._client, channel),
                self._client,
                # discord.py repeats a request that met a 500. By the nonce, Discord posts it once.
                lambda view, files: send(view=view, files=files, nonce=nonce),
            )
        except (discord.HTTPException, aiohttp.ClientConnectorError):
            # Any other failure, such as a time-out, may have come after the post was made.
            await posts.withdraw(self._services, post)
            raise
        await posts.confirm(self._services, post, message.id)
        self.live.alarm.set(posts.EDIT_GAP)

    async def _publish(
        self,
        interaction: discord.Interaction,
        request: Request,
        reply: Post,
        subject: Subject,
        public: bool,
    ) -> None:
        services, server = self._services, interaction.guild_id
        try:
            post = await posts.claim(services, request.player, request.place, subject, server)
        except Refusal as refusal:
            await deliver(interaction, Post(_instead(reply, refusal)), public)
            return
        try:
            posted = await deliver(interaction, reply, public)
        except discord.HTTPException:
            await posts.withdraw(services, post)
            raise
        # The post is made. If this is not saved, the first press on it has it taken on.
        with suppress(NotSaved):
            if not (posted and posted.public):
                await posts.withdraw(services, post)
                return
            message, edit = posted.message_id, interaction.followup.edit_message
            self.live.hold(message, lambda view, files: edit(message, view=view, attachments=files))
            await posts.confirm(services, post, message)
            if subject == A_TABLE:
                await self._note_table(request.place, message, reply.screen)

    async def _refresh(
        self, interaction: discord.Interaction, request: Request, subject: Subject, message: int
    ) -> None:
        """Where the bot cannot edit a post by itself, a press on it brings a token that can."""
        place = request.place
        if request.server and VIEW_CHANNEL in missing_permissions(request.server, place.channel):
            place = place._replace(reachable=False)
        with suppress(NotSaved):
            reachable = await posts.recognise(self._services, subject, place, message)
            if not (reachable or self.live.holds(message)) and await acknowledge(interaction):
                self._hold_original(interaction, message)

    def _hold_original(self, interaction: discord.Interaction, message: int) -> None:
        edit = interaction.edit_original_response
        self.live.hold(message, lambda view, files: edit(view=view, attachments=files))

    async def _note_table(self, place: Place, message: int, screen: Screen) -> None:
        with suppress(NotSaved):
            await posts.show_table(self._services, place, message, screen.at)


def _instead(post: Post, refusal: Refusal) -> Screen:
    """A game that was dealt must still reach its player."""
    if post.about != A_TABLE:
        return Screen([warning(str(refusal))])
    note = warning(f"Only you can see this. {refusal}")
    return post.screen._replace(blocks=[note, *post.screen.blocks])
