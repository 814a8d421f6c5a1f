"""The secrets that authenticate a browser: sign-in links, and the keys of signed-in browsers.

Both are rows of one table, which stores only a hash of each secret.
"""

import hashlib
import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.model.browser import GameOrPuzzle, PageState
from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Sql

MOST_OF_A_PLAYER = 10
"""The most sign-in links that a player can have, and also the most signed-in browsers.

Adding one more deletes the one that would expire first.
"""

# `find` and `states` each define a table `page`, which holds the game or puzzle that a page shows.
_JOINS = """
    JOIN players ON players.id = browser_keys.player
    LEFT JOIN members ON (members.guild, members.player) = (browser_keys.guild, players.id)
    LEFT JOIN games ON games.id = page.shown AND NOT page.is_puzzle
"""
# Someone who has left a server must not go on playing in it.
_IS_VALID = "expires_at > :now AND NOT ifnull(gone, 0)"
# The names of a shared table's players. The name of the page's own player is left out, or their
# first move would look like a change that was made elsewhere.
_MOVERS = f"""
    SELECT group_concat(CASE
        WHEN NOT {is_listed("movers.player", "games.guild")} THEN '?'
        WHEN movers.player != browser_keys.player THEN {name_of("movers.player", "games.guild")}
    END) FROM movers WHERE movers.game = games.id
"""
_STATE = f"""
    browser_keys.is_puzzle, browser_keys.shown,
    iif(page.is_puzzle, (SELECT revision FROM puzzles WHERE puzzles.id = page.shown), games.turns),
    ifnull(iif(games.late, 'late', iif(games.channel IS NULL, '', ({_MOVERS}))), ''),
    games.guild, games.channel
"""


class KeyOwner(NamedTuple):
    """The player whom a link or key signs in, and the server that their games count in."""

    player: int
    guild: int | None
    server_name: str


class Key(NamedTuple):
    """A stored sign-in link or browser key, with its player's names and language."""

    id: int
    owner: KeyOwner
    name: str
    account_name: str
    language: str | None
    """The language that the player has chosen in the bot's settings, if any."""
    locale: str | None
    """The language of the player's Discord client, when it was last seen."""
    expires_at: float
    state: PageState
    """The state of the page. For a link, `state.last_opened` is what the link opens."""


async def add(
    sql: Sql,
    secret: str,
    owner: KeyOwner,
    until: float,
    *,
    is_link: bool,
    opens: GameOrPuzzle | None,
) -> None:
    """Store a new link or browser key that expires at `until`."""
    await sql.run(
        "DELETE FROM browser_keys WHERE id IN (SELECT id FROM browser_keys"
        " WHERE player = ? AND is_link = ? ORDER BY expires_at DESC, id DESC LIMIT -1 OFFSET ?)",
        (owner.player, is_link, MOST_OF_A_PLAYER - 1),
    )
    terms = {"digest": _digest(secret), "is_link": is_link, "expires_at": until}
    await sql.insert("browser_keys", owner._asdict() | terms | _columns(opens))


async def find(
    sql: Sql, secret: str, now: float, *, is_link: bool, shown: GameOrPuzzle | None = None
) -> Key | None:
    """Return the link or browser key with this secret, or None if there is no valid one.

    `shown` is the game or puzzle on the browser's page, which the result's `state` describes.
    """
    row = await sql.row(
        f"""
        SELECT browser_keys.id, players.id, browser_keys.guild, server_name,
            ifnull(members.name, players.name), players.name, language, locale, expires_at, {_STATE}
        FROM (SELECT :is_puzzle AS is_puzzle, :shown AS shown) AS page, browser_keys {_JOINS}
        WHERE digest = :digest AND is_link = :is_link AND {_IS_VALID}
        """,
        {"digest": _digest(secret), "is_link": is_link, "now": now} | _columns(shown),
    )
    if row is None:
        return None
    key, player, guild, server, name, account_name, language, locale, until, *state = row
    owner = KeyOwner(player, guild, server)
    return Key(key, owner, name, account_name, language, locale, until, _state(state))


async def states(
    sql: Sql, pages: Sequence[tuple[int, GameOrPuzzle | None]], now: float
) -> list[PageState | None]:
    """Return the current state of each page, or None for a page whose key is no longer valid.

    Each page is given as the id of its browser's key, and the game or puzzle that it shows.
    """
    rows = await sql.rows(
        f"""
        SELECT page.place, {_STATE} FROM (
            SELECT key AS place, json_extract(value, '$[0]') AS browser,
                json_extract(value, '$[1][0]') AS is_puzzle, json_extract(value, '$[1][1]') AS shown
            FROM json_each(:pages)
        ) AS page JOIN browser_keys ON browser_keys.id = page.browser {_JOINS}
        WHERE {_IS_VALID}
        """,
        {"pages": json.dumps(pages), "now": now},
    )
    found = {place: _state(state) for place, *state in rows}
    return [found.get(place) for place in range(len(pages))]


async def count_browsers(sql: Sql, player: int, now: float) -> int:
    query = f"""
        SELECT count(*) FROM browser_keys LEFT JOIN members USING (guild, player)
        WHERE player = :player AND NOT is_link AND {_IS_VALID}
    """
    return await sql.value(query, {"player": player, "now": now}) or 0


async def renew(sql: Sql, key: int, until: float) -> None:
    await sql.run("UPDATE browser_keys SET expires_at = ? WHERE id = ?", (until, key))


async def note_opened(sql: Sql, player: int, shown: GameOrPuzzle) -> None:
    """Record the game or puzzle that a player has just started or resumed.

    The tables that they have open in browsers switch to it. Sign-in links are not changed.
    """
    query = "UPDATE browser_keys SET is_puzzle = ?, shown = ? WHERE player = ? AND NOT is_link"
    await sql.run(query, (*shown, player))


async def remove(sql: Sql, key: int) -> None:
    await sql.run("DELETE FROM browser_keys WHERE id = ?", (key,))


async def remove_links(sql: Sql, player: int) -> None:
    await sql.run("DELETE FROM browser_keys WHERE player = ? AND is_link", (player,))


async def remove_all(sql: Sql, player: int) -> None:
    await sql.run("DELETE FROM browser_keys WHERE player = ?", (player,))


async def remove_expired(sql: Sql, now: float) -> None:
    await sql.run("DELETE FROM browser_keys WHERE expires_at <= ?", (now,))


def _columns(shown: GameOrPuzzle | None) -> dict[str, object]:
    is_puzzle, number = shown or (None, None)
    return {"is_puzzle": is_puzzle, "shown": number}


def _state(columns: Sequence[Any]) -> PageState:
    is_puzzle, shown, *rest = columns
    return PageState(None if shown is None else GameOrPuzzle(bool(is_puzzle), shown), *rest)


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()
