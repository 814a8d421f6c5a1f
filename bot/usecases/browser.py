"""Signing a browser in and out. A link soon expires, so it is traded for a key that lasts."""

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
"""Seconds. A key that is in use does not expire, and yet a move costs no second write."""
CANNOT_CHECK = Phrase(
    "A shared table opens in a browser only from a server that I have been added to, "
    "where I can check who may play."
)
_SIGNING_SECRET = "secret that signs addresses"


class Link(NamedTuple):
    url: str
    expires_at: float


class SignIn(NamedTuple):
    """What a link gives the browser that opens it."""

    secret: str
    player: Player
    opens: GameOrPuzzle | None
    """None for Home."""


class Visit(NamedTuple):
    """A signed-in browser, as it stands at one moment."""

    key: int
    player: Player
    server_name: str
    language: Language
    state: PageState


async def make_link(
    services: Services, player: Player, server_name: str, opens: GameOrPuzzle | None
) -> Link:
    """A link to one of the player's games or puzzles, or else to their Home."""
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
    """Trade a link for a key, which replaces any that the browser had. None for a dead link."""
    # A stranger's guess costs a read, and never a turn at the write lock.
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
    return SignIn(secret, _player(found), found.state.picked_up)


async def sign_out(services: Services, secret: str) -> None:
    if key := await store.find(services.database.read, secret, services.clock(), is_link=False):
        async with services.database.write() as sql:
            await _sign_out(sql, key)


async def _sign_out(sql: Sql, key: store.Key) -> None:
    """The player's links go too, since one of them is still in that browser's history."""
    await store.remove(sql, key.id)
    await store.remove_links(sql, key.owner.player)


async def sign_out_everywhere(services: Services, player: int) -> None:
    async with services.database.write() as sql:
        await store.remove_all(sql, player)


async def count_signed_in(services: Services, player: int) -> int:
    return await store.count_browsers(services.database.read, player, services.clock())


async def visit(services: Services, secret: str, shown: GameOrPuzzle | None) -> Visit | None:
    """Look a key up. Every act does, since another process may have erased the player."""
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
    """The secret with which pages' addresses are signed. It is stored, to outlast a restart."""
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
