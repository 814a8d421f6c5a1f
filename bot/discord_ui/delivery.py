"""Sending a reply to Discord, as an interaction's first response or after a deferral."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias, TypeVar

import aiohttp
import discord
from discord import InteractionResponseType as Response

from bot.discord_ui import install
from bot.discord_ui.failures import (
    ANSWERED_ALREADY,
    REQUEST_ERRORS,
    UNKNOWN_MESSAGE,
    is_refusal,
    is_upload_refused,
)
from bot.discord_ui.layout import files_of, modal_of, view_of
from bot.discord_ui.mentions import with_mentions
from bot.handlers.request import Private
from bot.screens import delivery as notices
from bot.screens.screen import Download, Form, Picture, Screen
from bot.screens.status import warning

log = logging.getLogger(__name__)

T = TypeVar("T")
Send: TypeAlias = Callable[[discord.ui.LayoutView, list[discord.File]], Awaitable[T]]

LONGEST_REQUEST = 30
"""The timeout of a request, in seconds.

discord.py retries a 500 for 25 seconds, and would wait five minutes for a silent server.
"""
SLOWEST_UPLINK = 32 << 10
"""The slowest upload speed allowed for, in bytes a second. It extends the timeout for files."""
LARGE_UPLOAD = 256 << 10
"""The size in bytes above which a reply is deferred before its files are uploaded.

It takes two seconds at 1 Mbit/s, and Discord's three-second deadline includes the upload.
"""


_PROGRESS, _RESPONSE, _HIDDEN = "progress note", "first response", "placeholder is hidden"


async def defer(interaction: discord.Interaction, public: bool) -> None:
    """Defer the interaction to meet Discord's deadline, and show that an answer is coming."""
    if not _is_answered(interaction):
        await _defer(interaction, _hidden(interaction, public))
    # A deferred command shows "thinking…", but a deferred click shows nothing at all.
    if not _has_placeholder(interaction) and _PROGRESS not in interaction.extras:
        with _optional("show progress"):
            note = await _follow_up(interaction, notices.working(), _hidden(interaction, False))
            interaction.extras[_PROGRESS] = note


async def acknowledge(interaction: discord.Interaction) -> bool:
    """Defer a press silently, so that its token can edit the message that was pressed.

    Return whether the interaction has now had its first response.
    """
    if not _is_answered(interaction):
        with _optional("defer a click"):
            await _defer(interaction, hidden=False)
    return _is_answered(interaction)


async def turn_away(interaction: discord.Interaction, reason: str) -> None:
    """Refuse an interaction with a private line of text, without loading or drawing anything."""
    await _reset_select(interaction)
    await _post(interaction, Screen([warning(reason)]), public=False)


async def deliver(interaction: discord.Interaction, reply: Screen | Private | Form) -> bool:
    """Send a reply, and return whether it replaced the message whose control was pressed."""
    if isinstance(reply, Form):
        form = reply
        if not _is_answered(interaction):
            with _first_response(interaction, Response.modal):
                await _request(lambda: interaction.response.send_modal(modal_of(form)))
            return False
        reply = Private(notices.too_late_for_a_form())
    if isinstance(reply, Screen):
        if interaction.message and await _redraw(interaction, reply):
            await _remove_progress_note(interaction)
            return True
        reply = Private(reply)
    await _reset_select(interaction)
    await _post(interaction, reply.screen, public=False)
    return False


async def send_in_public(
    interaction: discord.Interaction, screen: Screen, ping: int | None
) -> discord.Message:
    """Answer with a message for the whole channel, and return that message.

    Discord makes the message private if the player may not post there. The player is then told so.
    """
    message = await _post(interaction, screen, public=True, ping=ping)
    if message.flags.ephemeral:
        with _optional("say that a post was made private"):
            notice = notices.kept_private(install.server_link(interaction.application_id))
            await _follow_up(interaction, notice, hidden=True)
    return message


def may_have_posted(interaction: discord.Interaction, error: Exception) -> bool:
    """Return whether `send_in_public` may have created its message, although it raised `error`.

    Only a refusal proves that it did not. Any other error may come from discord.py's retry of a
    request that had succeeded.
    """
    return interaction.extras.get(_RESPONSE) is Response.channel_message or not is_refusal(error)


def answers_with_original(interaction: discord.Interaction) -> bool:
    """Return whether a public post is the interaction's original response, not a follow-up.

    The original response can be edited without knowing its message id.
    """
    if _has_placeholder(interaction):
        return not interaction.extras[_HIDDEN]
    return interaction.extras.get(_RESPONSE) in (None, Response.channel_message)


async def send_screen(
    screen: Screen, client: discord.Client, send: Send[T], *, may_repeat: bool = True
) -> T:
    """Send a screen through an interaction's token, with a timeout and one retry.

    Pass `may_repeat=False` for a follow-up, which has no nonce and so could be duplicated.
    """
    attempt = partial(send_with_text_fallback, screen, client, send)
    return await _request(attempt, _size(screen), may_repeat=may_repeat)


async def send_with_text_fallback(screen: Screen, client: discord.Client, send: Send[T]) -> T:
    """Call `send` with a screen's view and files. If Discord refuses the files, retry as text."""

    async def attempt(screen: Screen) -> T:
        return await send(view_of(with_mentions(screen, client)), files_of(screen))

    try:
        return await attempt(screen)
    except discord.HTTPException as error:
        if not (is_upload_refused(error) and _size(screen)):
            raise
    return await attempt(notices.upload_refused(screen))


async def _defer(interaction: discord.Interaction, hidden: bool, *, thinking: bool = False) -> None:
    """Send the deferral as the interaction's first response.

    A command, or a click with `thinking`, shows a "thinking…" message. Other clicks show nothing.
    """
    is_command = interaction.type is discord.InteractionType.application_command
    kind = Response.deferred_message_update
    if thinking or is_command:
        kind = Response.deferred_channel_message
    interaction.extras[_HIDDEN] = hidden
    with _first_response(interaction, kind):
        await _request(lambda: interaction.response.defer(ephemeral=hidden, thinking=thinking))


async def _redraw(interaction: discord.Interaction, screen: Screen) -> bool:
    """Replace the message whose control was pressed. Return False if it has been deleted."""
    if _size(screen) > LARGE_UPLOAD:
        await defer(interaction, public=False)
    with _unless_deleted():
        if _is_answered(interaction):
            await _edit_original(interaction, screen)
            return True
        edit = interaction.response.edit_message
        with _first_response(interaction, Response.message_update):
            await send_screen(
                screen, interaction.client, lambda view, files: edit(view=view, attachments=files)
            )
        return True
    return False


async def _post(
    interaction: discord.Interaction, screen: Screen, *, public: bool, ping: int | None = None
) -> discord.Message:
    hidden = _hidden(interaction, public)
    if _size(screen) > LARGE_UPLOAD:
        if not _is_answered(interaction):
            await _defer(interaction, hidden, thinking=True)
        await defer(interaction, public)
    message = await _fill_placeholder(interaction, screen, hidden)
    message = message or await _new_message(interaction, screen, hidden, ping)
    await _remove_progress_note(interaction)
    return message


async def _fill_placeholder(
    interaction: discord.Interaction, screen: Screen, hidden: bool
) -> discord.Message | None:
    """Edit the "thinking…" message or our progress note into the screen, and return the message.

    Return None if there is neither, or if it is private and the screen public, or the reverse.
    """
    with _unless_deleted():
        if _has_placeholder(interaction):
            if hidden == interaction.extras[_HIDDEN]:
                return await _edit_original(interaction, screen)
            # The placeholder's audience cannot be changed, and a first follow-up would inherit it.
            # So fill it with a note, and delete that later, or refused posts could clutter a
            # channel.
            interaction.extras[_PROGRESS] = await _edit_original(
                interaction, notices.answered_below()
            )
        elif _PROGRESS in interaction.extras and hidden == _hidden(interaction, False):
            note: discord.WebhookMessage = interaction.extras[_PROGRESS]
            message = await send_screen(
                screen,
                interaction.client,
                lambda view, files: note.edit(view=view, attachments=files),
            )
            del interaction.extras[_PROGRESS]
            return message
    return None


async def _new_message(
    interaction: discord.Interaction, screen: Screen, hidden: bool, ping: int | None
) -> discord.Message:
    if _is_answered(interaction):
        return await _follow_up(interaction, screen, hidden, ping)
    respond, pings = interaction.response.send_message, _pinging(ping)
    with _first_response(interaction, Response.channel_message):
        response = await send_screen(
            screen,
            interaction.client,
            lambda view, files: respond(
                view=view, files=files, ephemeral=hidden, allowed_mentions=pings
            ),
        )
        assert isinstance(response.resource, discord.Message)
        return response.resource
    # An earlier attempt created the message. Editing it returns the message and its id.
    return await _edit_original(interaction, screen)


async def _follow_up(
    interaction: discord.Interaction, screen: Screen, hidden: bool, ping: int | None = None
) -> discord.WebhookMessage:
    send, pings = interaction.followup.send, _pinging(ping)
    return await send_screen(
        screen,
        interaction.client,
        lambda view, files: send(
            view=view, files=files, ephemeral=hidden, allowed_mentions=pings, wait=True
        ),
        may_repeat=False,
    )


async def _edit_original(interaction: discord.Interaction, screen: Screen) -> discord.Message:
    return await send_screen(
        screen,
        interaction.client,
        lambda view, files: interaction.edit_original_response(view=view, attachments=files),
    )


async def _reset_select(interaction: discord.Interaction) -> None:
    """Clear the choice shown in a select, if the interaction came from one.

    A select keeps its choice until its message is edited, and choosing the same option again sends
    nothing. This edit changes no field, so it cannot undo what another click has drawn.
    """
    if "values" in (interaction.data or {}) and not _has_placeholder(interaction):
        with _optional("reset a select"):
            if _is_answered(interaction):
                await _request(interaction.edit_original_response)
            else:
                with _first_response(interaction, Response.message_update):
                    await _request(interaction.response.edit_message)


async def _remove_progress_note(interaction: discord.Interaction) -> None:
    if note := interaction.extras.pop(_PROGRESS, None):
        with _optional("remove a progress note"), _unless_deleted():
            await _request(note.delete)


async def _request(
    send: Callable[[], Awaitable[T]], size: int = 0, *, may_repeat: bool = True
) -> T:
    async with asyncio.timeout(LONGEST_REQUEST + size / SLOWEST_UPLINK):
        try:
            return await send()
        except aiohttp.ClientConnectionError as error:
            if not (may_repeat or isinstance(error, aiohttp.ClientConnectorError)):
                raise
            # An idle connection may be closed just as it is reused. discord.py retries that only
            # for the error numbers of macOS and Windows.
            return await send()


@contextmanager
def _first_response(interaction: discord.Interaction, kind: Response) -> Iterator[None]:
    """Wrap the sending of an interaction's first response, and record which `kind` was sent.

    Discord accepts only one. An "already answered" error means that an earlier attempt arrived, so
    it counts as success.
    """
    try:
        yield
    except discord.HTTPException as error:
        if error.code != ANSWERED_ALREADY:
            raise
    interaction.extras[_RESPONSE] = kind


@contextmanager
def _optional(job: str) -> Iterator[None]:
    """Log and suppress the failure of a request that the player's answer does not depend on."""
    try:
        yield
    except REQUEST_ERRORS as error:
        log.warning("Could not %s: %s", job, str(error) or "it timed out")


@contextmanager
def _unless_deleted() -> Iterator[None]:
    try:
        yield
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise


def _pinging(player: int | None) -> discord.AllowedMentions:
    users = [discord.Object(player)] if player else False
    return discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)


def _size(screen: Screen) -> int:
    return sum(len(block.data) for block in screen.blocks if isinstance(block, Picture | Download))


def _is_answered(interaction: discord.Interaction) -> bool:
    return _RESPONSE in interaction.extras


def _has_placeholder(interaction: discord.Interaction) -> bool:
    return interaction.extras.get(_RESPONSE) is Response.deferred_channel_message


def _hidden(interaction: discord.Interaction, public: bool) -> bool:
    """Return whether a message should be ephemeral.

    In a DM with the bot it never is: the DM is already private, and an ordinary message lasts.
    """
    return not public and not interaction.context.dm_channel
