"""Delivering what a whole channel sees: once, at a decent pace, and live from then on."""

from contextlib import suppress

import discord

from bot.model.posts import A_TABLE, Place, Subject, Topic
from bot.model.refusal import NotSaved, Refusal
from bot.playing.request import Post, Reply
from bot.screens.screen import Screen
from bot.screens.status import warning
from bot.ui.background.live_posts import LivePosts
from bot.ui.background.sending import is_marked
from bot.ui.channels import VIEW_CHANNEL, missing_permissions
from bot.ui.delivery import acknowledge, deliver, may_have_posted
from bot.ui.failures import OF_A_REQUEST
from bot.ui.request import DiscordRequest
from bot.usecases import outbox, posts
from bot.usecases.services import Services
from engine.language import say

_RENAMES = "renames"


class Posts:
    def __init__(self, client: discord.AutoShardedClient, services: Services) -> None:
        self._services = services
        self.live = LivePosts(client, services)

    async def before_drawing(
        self, interaction: discord.Interaction, request: DiscordRequest
    ) -> None:
        """A name on a pressed post may change while the answer is on its way."""
        if request.on_post and interaction.message:
            renames = await posts.renames_of(self._services, interaction.message.id)
            interaction.extras[_RENAMES] = renames or 0
            if renames is None:
                await self._settle_doubt(interaction.message)

    async def _settle_doubt(self, pressed: discord.Message) -> None:
        """A press shows that a post arrived. The edit that follows takes its mark away."""
        for post in await outbox.in_doubt(self._services, pressed.channel.id):
            if is_marked(pressed, post):
                with suppress(NotSaved):
                    await outbox.found(self._services, post, pressed.id)

    async def deliver(
        self, interaction: discord.Interaction, request: DiscordRequest, reply: Reply, public: bool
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
            await self._note_table(
                request.place, pressed.id, reply, interaction.extras.get(_RENAMES, 0)
            )

    async def _publish(
        self,
        interaction: discord.Interaction,
        request: DiscordRequest,
        reply: Post,
        subject: Subject,
        public: bool,
    ) -> None:
        services, server = self._services, interaction.guild_id
        at = reply.screen.at
        if subject == A_TABLE and at:
            subject = Subject(Topic.TABLE, str(at.game))
        try:
            post = await posts.claim(
                services, request.player, request.place, subject, server, reply.screen.names
            )
        except Refusal as refusal:
            await deliver(interaction, Post(_instead(reply, refusal)), public)
            return
        marked = reply._replace(screen=reply.screen._replace(mark=post.mark))
        try:
            posted = await deliver(interaction, marked, public)
        except OF_A_REQUEST as error:
            with suppress(NotSaved):
                if may_have_posted(interaction, error):
                    await outbox.try_later(services, post)
                else:
                    await outbox.withdraw(services, post)
            raise
        # The post is made. If this is not saved, the bot finds it in the channel later.
        with suppress(NotSaved):
            if not (posted and posted.public):
                await outbox.withdraw(services, post)
                return
            message, edit = posted.message_id, interaction.followup.edit_message
            self.live.hold(message, lambda view, files: edit(message, view=view, attachments=files))
            await outbox.shown(services, post, message, reply.screen.names)
            if subject.topic is Topic.TABLE:
                await self._note_table(request.place, message, reply.screen, renames=0)

    async def _refresh(
        self,
        interaction: discord.Interaction,
        request: DiscordRequest,
        subject: Subject,
        message: int,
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

    async def _note_table(self, place: Place, message: int, screen: Screen, renames: int) -> None:
        with suppress(NotSaved):
            await posts.show_table(self._services, place, message, screen.at, screen.names, renames)


def _instead(post: Post, refusal: Refusal) -> Screen:
    """A game that was dealt must still reach its player."""
    if post.about != A_TABLE:
        return Screen([warning(str(refusal))])
    note = warning(f"{say('Only you can see this.')} {refusal}")
    return post.screen._replace(blocks=[note, *post.screen.blocks])
