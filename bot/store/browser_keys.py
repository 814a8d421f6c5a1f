"""The secrets that let a browser play: links, and the keys of open pages."""

import hashlib
import json
from collections.abc import Collection
from typing import NamedTuple

from bot.model.browser import Shown, State
from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Sql

MOST_OF_A_PLAYER = 10
"""Links, and as many pages. A new one takes the place of the one that would expire first."""

# Someone who has left a server must not go on playing in it.
_WITH_HOLDER = """
    browser_keys JOIN players ON players.id = browser_keys.player
    LEFT JOIN members ON (members.guild, members.player) = (browser_keys.guild, players.id)
"""
_HOLDS = "expires_at > :now AND NOT ifnull(gone, 0)"
# The page's own name is left out, or its player's first move would look like a change elsewhere.
_MOVERS = f"""
    SELECT group_concat(CASE
        WHEN NOT {is_listed("movers.player", "games.guild")} THEN '?'
        WHEN movers.player != browser_keys.player THEN {name_of("movers.player", "games.guild")}
    END) FROM movers WHERE movers.game = games.id
"""
_OTHER_CHANGES = f"""ifnull((
    SELECT iif(late, 'late', iif(games.channel IS NULL, '', ({_MOVERS})))
    FROM games WHERE games.id = browser_keys.shown AND NOT is_puzzle
), '')"""
_CHANNEL = "(SELECT channel FROM games WHERE games.id = browser_keys.shown AND NOT is_puzzle)"


class Key(NamedTuple):
    id: int
    player: int
    guild: int | None
    name: str
    account_name: str
    language: str | None
    expires_at: float
    shown: Shown
    other_changes: str
    channel: int | None
    """Where the game is posted, if it is a shared table."""


async def add(
    sql: Sql, secret: str, player: int, guild: int | None, shown: Shown, until: float, is_link: bool
) -> int:
    await sql.run(
        "DELETE FROM browser_keys WHERE id IN (SELECT id FROM browser_keys"
        " WHERE player = ? AND is_link = ? ORDER BY expires_at DESC, id DESC LIMIT -1 OFFSET ?)",
        (player, is_link, MOST_OF_A_PLAYER - 1),
    )
    whose = {"digest": _digest(secret), "is_link": is_link, "player": player, "guild": guild}
    terms = {"is_puzzle": shown.is_puzzle, "shown": shown.id, "expires_at": until}
    return await sql.insert("browser_keys", whose | terms)


async def find(sql: Sql, secret: str, now: float, *, is_link: bool) -> Key | None:
    row = await sql.row(
        "SELECT browser_keys.id, players.id, browser_keys.guild,"
        " ifnull(members.name, players.name), players.name,"
        " ifnull(language, locale), expires_at,"
        f" is_puzzle, shown, {_OTHER_CHANGES}, {_CHANNEL} FROM {_WITH_HOLDER}"
        f" WHERE digest = :digest AND is_link = :is_link AND {_HOLDS}",
        {"digest": _digest(secret), "is_link": is_link, "now": now},
    )
    if row is None:
        return None
    key, player, guild, name, account_name, language, until, is_puzzle, shown, *of_game = row
    subject = Shown(bool(is_puzzle), shown)
    return Key(key, player, guild, name, account_name, language, until, subject, *of_game)


async def renew(sql: Sql, key: int, until: float) -> None:
    await sql.run("UPDATE browser_keys SET expires_at = ? WHERE id = ?", (until, key))


async def set_shown(sql: Sql, key: int, shown: Shown) -> None:
    await sql.run("UPDATE browser_keys SET is_puzzle = ?, shown = ? WHERE id = ?", (*shown, key))


async def follow(sql: Sql, player: int, shown: Shown) -> None:
    """Make all of a player's open pages show a game or puzzle. A link keeps its own."""
    query = "UPDATE browser_keys SET is_puzzle = ?, shown = ? WHERE player = ? AND NOT is_link"
    await sql.run(query, (*shown, player))


async def states(sql: Sql, keys: Collection[int], now: float) -> dict[int, State]:
    """Of what each key shows. A key that no longer holds is left out."""
    rows = await sql.rows(
        f"""
        SELECT browser_keys.id, is_puzzle, shown, iif(
            is_puzzle,
            (SELECT revision FROM puzzles WHERE puzzles.id = shown),
            (SELECT turns FROM games WHERE games.id = shown)
        ), {_OTHER_CHANGES} FROM {_WITH_HOLDER}
        WHERE browser_keys.id IN (SELECT value FROM json_each(:keys)) AND {_HOLDS}
        """,
        {"keys": json.dumps(list(keys)), "now": now},
    )
    return {
        key: State(Shown(bool(is_puzzle), shown), revision, changes)
        for key, is_puzzle, shown, revision, changes in rows
    }


async def remove_all(sql: Sql, player: int) -> None:
    await sql.run("DELETE FROM browser_keys WHERE player = ?", (player,))


async def remove_expired(sql: Sql, now: float) -> None:
    await sql.run("DELETE FROM browser_keys WHERE expires_at <= ?", (now,))


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()
