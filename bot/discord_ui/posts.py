"""Public posts that answer an interaction: a new post by a player, or a redrawn table."""

from contextlib import suppress
from typing import NamedTuple

import discord

from bot.discord_ui.audience import language_of_post
from bot.discord_ui.background.live_posts import LivePosts
from bot.discord_ui.channels import VIEW_CHANNEL, missing_permissions
from bot.discord_ui.chat import draw_post
from bot.discord_ui.delivery import (
    acknowledge,
    answers_with_original,
    may_have_posted,
    send_in_public,
)
from bot.discord_ui.failures import REQUEST_ERRORS
from bot.discord_ui.request import DiscordRequest
from bot.handlers.request import Private, Publish
from bot.model.posts import Post
from bot.model.refusal import NotSaved, Refusal
from bot.screens.screen import Screen
from bot.screens.status import warning
from bot.usecases import outbox, posts
from engine.language import say, speaking


class Drawn(NamedTuple):
    """A player's post, ready to be sent as the answer to their interaction."""

    post: Post
    screen: Screen
    ping: int | None


async def prepare(request: DiscordRequest, asked: Publish, server: int | None) -> Drawn | Private:
    """Record and draw the post that a player asked for, or return a private reply instead.

    The private reply says why the post was refused. In a DM it is simply the player's table.
    """
    services, table = request.services, asked.in_private
    if table and request.is_dm_with_bot:
        return Private(table)
    try:
        post = await posts.claim(
            services, request.player, request.place, asked.subject, request.language, server
        )
        return Drawn(post, await _draw_or_cancel(request, post), asked.ping)
    except Refusal as refusal:
        if table is None:
            return Private(Screen([warning(str(refusal))]))
        note = warning(f"{say('Only you can see this.')} {refusal}")
        return Private(table._replace(blocks=[note, *table.blocks]))


async def _draw_or_cancel(request: DiscordRequest, post: Post) -> Screen:
    try:
        with speaking(await language_of_post(request.services, post, request.server)):
            screen = await draw_post(request.services, post, request.check_members)
        if screen is None:
            raise Refusal(say("There is nothing to post."))
    except Exception:
        await posts.cancel(request.services, post)
        raise
    return screen


async def publish(interaction: discord.Interaction, live: LivePosts, drawn: Drawn) -> None:
    """Send a player's post as the answer to their interaction, and record the result.

    If Discord's response is lost, the post stays in the outbox to be retried.
    """
    services, post = live.services, drawn.post
    try:
        message = await send_in_public(interaction, drawn.screen, drawn.ping)
    except REQUEST_ERRORS as error:
        with suppress(NotSaved):
            if not may_have_posted(interaction, error):
                await posts.cancel(services, post)
            else:
                if answers_with_original(interaction):
                    live.hold(post, interaction)
                await outbox.try_later(services, post)
        raise
    live.hold(post, interaction, message.id)
    with suppress(NotSaved):
        if message.flags.ephemeral:
            await posts.cancel(services, post)
        else:
            await outbox.sent(services, post, message.id, drawn.screen.names)


async def hold_if_needed(
    interaction: discord.Interaction, live: LivePosts, request: DiscordRequest, pressed: Post
) -> None:
    """Keep the token of a press on a post that the bot cannot otherwise edit.

    The token lets the bot edit the post without any permission in its channel.
    """
    server = request.server
    can_see = server and VIEW_CHANNEL not in missing_permissions(server, request.channel)
    needs_token = (pressed.refused or not can_see) and not live.holds(pressed.id)
    if needs_token and await acknowledge(interaction):
        live.hold(pressed, interaction)
        await live.try_refused_again(request.player.guild or 0, request.channel)


async def note_redrawn(
    interaction: discord.Interaction,
    live: LivePosts,
    request: DiscordRequest,
    pressed: Post,
    screen: Screen,
) -> None:
    """Record that the answer to a press has redrawn a public table, and keep the press's token."""
    live.hold(pressed, interaction)
    if screen.at:
        by_a_turn = screen.at != getattr(request.action, "at", None)
        with suppress(NotSaved):
            await posts.table_redrawn(
                request.services, pressed, screen.at.game, screen.names, by_a_turn=by_a_turn
            )
