"""Letting a browser in. A link is soon over, so each page that opens it gets a key of its own."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from bot.model.browser import LINK_LASTS, PAGE_LASTS, Shown, State
from bot.model.refusal import NotSaved, Refusal
from bot.store import browser_keys as store
from bot.usecases import members, puzzles
from bot.usecases.game_access import load_own
from bot.usecases.services import Player, Services
from engine.language import Language, Phrase, language_for

RENEWED_AFTER = 3600
"""Seconds. A key that is in use does not expire, and yet a move costs no second write."""

CANNOT_CHECK = Phrase(
    "A shared table opens in a browser only from a server that I have been added to, "
    "where I can check who may play."
)


class Link(NamedTuple):
    url: str
    expires_at: float


class Visit(NamedTuple):
    key: int
    player: Player
    shown: Shown
    language: Language
    other_changes: str
    channel: int | None
    """Where the game is posted, if it is a shared table."""


async def make_link(services: Services, player: Player, shown: Shown) -> Link:
    if not services.web_url:
        raise Refusal(Phrase("Playing in a browser has been turned off. Your game goes on here."))
    if shown.is_puzzle:
        await puzzles.load_own(services, player.id, shown.id)
    elif (await load_own(services, player.id, shown.id)).kind.anyone_moves and not player.guild:
        raise Refusal(CANNOT_CHECK)
    secret, until = _new_secret(), services.clock() + LINK_LASTS.total_seconds()
    async with services.database.write() as sql:
        await members.remember(sql, player)
        await store.add(sql, secret, player.id, player.guild, shown, until, is_link=True)
    # What follows the # reaches no proxy, log or link preview.
    return Link(f"{services.web_url}#{secret}", until)


async def open_link(services: Services, link: str) -> str | None:
    """Gives the page's own secret."""
    # A stranger's guess costs a read, and never a turn at the write lock.
    if await store.find(services.database.read, link, services.clock(), is_link=True) is None:
        return None
    secret = _new_secret()
    async with services.database.write() as sql:
        found = await store.find(sql, link, services.clock(), is_link=True)
        if found is None:
            return None
        until = _page_expiry(services)
        await store.add(sql, secret, found.player, found.guild, found.shown, until, is_link=False)
    return secret


async def visit(services: Services, secret: str) -> Visit | None:
    """Asked before every act, since another process may have erased the player."""
    key = await store.find(services.database.read, secret, services.clock(), is_link=False)
    if key is None:
        return None
    until = _page_expiry(services)
    if until - key.expires_at > RENEWED_AFTER:
        with suppress(NotSaved):
            async with services.database.write() as sql:
                await store.renew(sql, key.id, until)
    player = Player(key.player, key.name, key.guild, key.account_name)
    language = language_for(key.language)
    return Visit(key.id, player, key.shown, language, key.other_changes, key.channel)


async def move_on(services: Services, key: int, shown: Shown) -> None:
    """The page has gone on to the next game or puzzle, which a reload is to bring back."""
    async with services.database.write() as sql:
        await store.set_shown(sql, key, shown)


async def states(services: Services, keys: Collection[int]) -> dict[int, State]:
    return await store.states(services.database.report, keys, services.clock())


async def discard_old(services: Services) -> None:
    async with services.database.write() as sql:
        await store.remove_expired(sql, services.clock())


def _new_secret() -> str:
    return secrets.token_urlsafe(24)


def _page_expiry(services: Services) -> float:
    return services.clock() + PAGE_LASTS.total_seconds()
