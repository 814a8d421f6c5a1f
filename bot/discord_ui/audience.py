"""Deciding who will see the answer to an interaction, and so which language it is in."""

from contextlib import suppress
from typing import NamedTuple

import discord

from bot.actions.action import Action
from bot.actions.daily import PlayFromPost, PuzzleFromPost
from bot.actions.deals import ResumeInPrivate
from bot.actions.play import AskToResign, Choose, OpenGoBack, OpenMenu, OpenTyping
from bot.actions.races import CallOff, Join, OpenStandings
from bot.discord_ui.channels import locale_of
from bot.discord_ui.request import DiscordRequest
from bot.model.posts import Post, PostState, table_subject
from bot.model.refusal import NotSaved
from bot.model.subjects import DaysPost, MovedTable, OwnTable, RacePost, SharedTable, Subject
from bot.screens.moves import PICK, STOCK
from bot.usecases import daily_post, languages, members, posts, races
from bot.usecases.services import Services
from engine.language import Language

_TABLES = OwnTable, SharedTable, MovedTable
_FOLLOWED = *_TABLES, RacePost, DaysPost
"""The kinds of post whose subject can be worked out from the action of a pressed control."""


class Audience(NamedTuple):
    """Who will see the answer to an interaction, and the language to write it in."""

    language: Language
    pressed: Post | None = None
    """The post whose control was pressed."""
    is_channel: bool = False
    """Whether the answer replaces that post's table, for all to see. If not, it is private."""


async def audience_of(request: DiscordRequest) -> Audience:
    post = await _pressed_post(request)
    if post and await _redraws_table(request, post):
        language = await language_of_post(request.services, post, request.server)
        return Audience(language, post, is_channel=True)
    return Audience(request.language, post)


async def language_of_post(services: Services, post: Post, guild: discord.Guild | None) -> Language:
    return await languages.of_post(services, post, locale_of(guild))


async def _redraws_table(request: DiscordRequest, post: Post) -> bool:
    action = request.action
    is_table = isinstance(post.subject, _TABLES)
    if not (is_table and hasattr(action, "at") and post.state is PostState.LIVE):
        return False
    if isinstance(action, ResumeInPrivate | OpenTyping):
        return False
    # One player's menu must not take the place of a table that others share.
    if not isinstance(post.subject, OwnTable) and _opens_a_menu(action, request.value):
        return False
    return not await members.is_barred(request.services, request.player)


def _opens_a_menu(action: Action | None, value: str) -> bool:
    if isinstance(action, Choose):
        return value.split()[0] in (PICK, STOCK)
    return isinstance(action, OpenMenu | OpenGoBack | AskToResign)


async def _pressed_post(request: DiscordRequest) -> Post | None:
    services, message, place = request.services, request.public_message, request.place
    if message is None:
        return None
    post = await posts.of_message(services, message)
    # The stored place is out of date if the bot has joined the server since the post was made.
    is_followed = post and isinstance(post.subject, _FOLLOWED) and post.place == place
    if not is_followed and (subject := await _subject_of_control(request)):
        with suppress(NotSaved):
            player, language = request.player, request.language
            return await posts.adopt(services, message, subject, place, player, language)
    return post


async def _subject_of_control(request: DiscordRequest) -> Subject | None:
    """Return the race, daily post or table that the pressed control belongs to.

    Return None if the action names none, if that one is no longer stored, or if the table is
    another player's own.
    """
    match request.action:
        case Join(race) | CallOff(race) | OpenStandings(race):
            return RacePost(race) if await races.standings(request.services, race) else None
        case PlayFromPost(number) | PuzzleFromPost(number):
            return DaysPost(number) if await daily_post.is_kept(request.services, number) else None
    at = getattr(request.action, "at", None)
    saved = await posts.table_of(request.services, at.game) if at else None
    if saved and (saved.kind.anyone_moves or saved.seat.player == request.player.id):
        return table_subject(saved)
    return None
