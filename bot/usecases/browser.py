"""Signing a browser in and out. A short-lived link is exchanged for a long-lived key."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.model.browser import LINK_LASTS, SIGN_IN_LASTS, GameOrPuzzle, PageState
from bot.model.refusal import NotSaved, Refusal
from bot.store import browser_keys as store
from bot.store import notes
from bot.store.sqlite.database import Sql
from bot.usecases import members, puzzles
from bot.usecases.game_access import load_own
from bot.usecases.services import Player, Services
from engine.language import Language, Phrase, language_for

RENEWED_AFTER = 3600
"""The fewest seconds between two renewals of a key's expiry time.

Renewing keeps a key that is in use from expiring. The gap saves a second write on every move.
"""
CANNOT_CHECK = Phrase(
    "A shared table opens in a browser only from a server that I have been added to, "
    "where I can check who may play."
)
_SIGNING_SECRET = "secret that signs addresses"


class Link(NamedTuple):
    url: str
    expires_at: float


class SignIn(NamedTuple):
    """The result of opening a sign-in link: the browser's new secret, and what to show first."""

    secret: str
    player: Player
    opens: GameOrPuzzle | None
    """The game or puzzle to show first, or None for the Home screen."""


class Visit(NamedTuple):
    """A snapshot of a signed-in browser: its key, its player and the state of its page."""

    key: int
    player: Player
    server_name: str
    language: Language
    state: PageState


async def make_link(
    services: Services, player: Player, server_name: str, opens: GameOrPuzzle | None
) -> Link:
    """Create a sign-in link that opens a game or puzzle, or the Home screen if `opens` is None."""
    if not services.web_url:
        raise Refusal(Phrase("Playing in a browser has been turned off. Your game goes on here."))
    if opens and opens.is_puzzle:
        await puzzles.load_own(services, player.id, opens.id)
    elif opens:
        saved = await load_own(services, player.id, opens.id)
        if saved.kind.anyone_moves and not player.guild:
            raise Refusal(CANNOT_CHECK)
    secret, until = _new_secret(), services.clock() + LINK_LASTS.total_seconds()
    async with services.database.write() as sql:
        await members.remember(sql, player)
        owner = store.KeyOwner(player.id, player.guild, server_name)
        await store.add(sql, secret, owner, until, is_link=True, opens=opens)
    # What follows the # reaches no proxy, log or link preview.
    return Link(f"{services.web_url}#{secret}", until)


async def sign_in(services: Services, link: str, old_secret: str) -> SignIn | None:
    """Exchange a link's secret for a new browser key, or return None if the link is not valid.

    The key that the browser had before, `old_secret`, is revoked. The link works until it expires.
    """
    # Check with a read first, so that an unauthenticated request never takes the write lock.
    if await store.find(services.database.read, link, services.clock(), is_link=True) is None:
        return None
    secret = _new_secret()
    async with services.database.write() as sql:
        found = await store.find(sql, link, services.clock(), is_link=True)
        if found is None:
            return None
        old = await store.find(sql, old_secret, services.clock(), is_link=False)
        if old and old.owner.player == found.owner.player:
            await store.remove(sql, old.id)
        elif old:
            await _sign_out(sql, old)
        await store.add(sql, secret, found.owner, _expiry(services), is_link=False, opens=None)
    return SignIn(secret, _player(found), found.state.last_opened)


async def sign_out(services: Services, secret: str) -> None:
    if key := await store.find(services.database.read, secret, services.clock(), is_link=False):
        async with services.database.write() as sql:
            await _sign_out(sql, key)


async def _sign_out(sql: Sql, key: store.Key) -> None:
    """Revoke a browser's key, and all of its player's sign-in links.

    The links are revoked because one of them is still in that browser's history.
    """
    await store.remove(sql, key.id)
    await store.remove_links(sql, key.owner.player)


async def sign_out_everywhere(services: Services, player: int) -> None:
    async with services.database.write() as sql:
        await store.remove_all(sql, player)


async def count_signed_in(services: Services, player: int) -> int:
    return await store.count_browsers(services.database.read, player, services.clock())


async def visit(services: Services, secret: str, shown: GameOrPuzzle | None) -> Visit | None:
    """Authenticate a browser by its secret, and renew its key. Return None if the key is not valid.

    Call this for every action, since another process may have erased the player. `shown` is the
    game or puzzle on the browser's page.
    """
    sql, until = services.database.read, _expiry(services)
    key = await store.find(sql, secret, services.clock(), is_link=False, shown=shown)
    if key is None:
        return None
    if until - key.expires_at > RENEWED_AFTER:
        with suppress(NotSaved):
            async with services.database.write() as sql:
                await store.renew(sql, key.id, until)
    language = language_for(key.language or key.locale)
    return Visit(key.id, _player(key), key.owner.server_name, language, key.state)


async def states(
    services: Services, pages: Sequence[tuple[int, GameOrPuzzle | None]]
) -> list[PageState | None]:
    return await store.states(services.database.report, pages, services.clock())


async def signing_secret(services: Services) -> str:
    """Return the secret that signs the addresses of pages, creating it on first use.

    It is stored in the database, so that addresses stay valid after a restart.
    """
    async with services.database.write() as sql:
        secret = await notes.read(sql, _SIGNING_SECRET) or _new_secret()
        await notes.write(sql, _SIGNING_SECRET, secret)
    return secret


async def discard_old(services: Services) -> None:
    async with services.database.write() as sql:
        await store.remove_expired(sql, services.clock())


def _player(key: store.Key) -> Player:
    return Player(key.owner.player, key.name, key.owner.guild, key.account_name, key.locale)


def _new_secret() -> str:
    return secrets.token_urlsafe(24)


def _expiry(services: Services) -> float:
    return services.clock() + SIGN_IN_LASTS.total_seconds()
