"""Which players are listed in a server, and under what names. All boards and posts use this.

The functions that are not async return SQL fragments, for a query with a `:guild` parameter. That
parameter may be NULL.
"""

import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.store.sqlite.database import Sql


class Membership(NamedTuple):
    name: str
    gone: bool = False


def name_of(player: str, guild: str = ":guild") -> str:
    """Return SQL for a player's name in the server, or else the name of their account.

    `player` is SQL for the player's id. If it is a column, qualify it with its table's name.
    """
    return f"""coalesce(
        (SELECT here.name FROM members AS here
            WHERE here.guild = {guild} AND here.player = {player}),
        (SELECT account.name FROM players AS account WHERE account.id = {player})
    )"""


def is_listed(player: str, guild: str = ":guild") -> str:
    """Return an SQL condition that is true if a player may appear on the server's boards and posts.

    It is false for a player who is barred from the server, has left it, or is being erased.
    """
    return f"""{player} NOT IN (
        SELECT bars.player FROM bars WHERE bars.guild = {guild}
        UNION ALL SELECT away.player FROM members AS away INDEXED BY members_gone
            WHERE away.guild = {guild} AND away.gone
        UNION ALL SELECT erasures.player FROM erasures WHERE erasures.stage = 'rows'
    )"""


def is_void(game: str) -> str:
    return f"""EXISTS (
        SELECT 1 FROM entries AS voided
        WHERE (voided.game, voided.guild) = ({game}, :guild) AND voided.void
    )"""


def is_void_puzzle(player: str, day: str) -> str:
    return f"""EXISTS (
        SELECT 1 FROM puzzle_entries AS voided
        WHERE (voided.guild, voided.day, voided.player) = (:guild, {day}, {player}) AND voided.void
    )"""


async def listed_name(sql: Sql, guild: int | None, player: int | None) -> str | None:
    """Return a player's name in a server, or None if they are not stored or not listed there."""
    query = f"SELECT iif({is_listed(':player')}, {name_of(':player')}, NULL)"
    return await sql.value(query, {"player": player, "guild": guild})


async def servers_of(sql: Sql, player: int) -> list[int]:
    rows = await sql.rows("SELECT guild FROM members WHERE player = ?", (player,))
    return [guild for (guild,) in rows]


async def load(sql: Sql, guild: int, player: int) -> Membership | None:
    row = await sql.row(
        "SELECT name, gone FROM members WHERE guild = ? AND player = ?", (guild, player)
    )
    return Membership(row["name"], bool(row["gone"])) if row else None


async def gone(sql: Sql, guild: int) -> set[int]:
    """Return the players who are known to have left a server."""
    rows = await sql.rows("SELECT player FROM members WHERE guild = ? AND gone", (guild,))
    return {player for (player,) in rows}


async def remember(sql: Sql, guild: int, player: int, name: str) -> None:
    """Insert or update a player's name in a server, and mark them as a current member."""
    await sql.run(
        "INSERT INTO members (guild, player, name) VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET name = excluded.name, gone = 0",
        (guild, player, name),
    )


async def last_checked(sql: Sql, guild: int, players: Collection[int]) -> dict[int, float]:
    """Return when Discord was last asked whether each of these players is in the server.

    Players who have never played in the server are left out.
    """
    rows = await sql.rows(
        "SELECT player, checked_at FROM members WHERE guild = ?"
        " AND player IN (SELECT value FROM json_each(?))",
        (guild, json.dumps(list(players))),
    )
    return {row["player"]: row["checked_at"] for row in rows}


async def save_check(
    sql: Sql, guild: int, names: Mapping[int, str | None], now: float
) -> list[int]:
    """Store Discord's answer about some members: each one's name, or None if they have left.

    Return the players who have left, come back or been renamed since they were last stored.
    """
    rows = await sql.rows(
        "SELECT player FROM members JOIN json_each(?) ON player = CAST(key AS INTEGER)"
        " WHERE guild = ? AND value IS NOT iif(gone, NULL, name)",
        (json.dumps(names), guild),
    )
    await sql.run_many(
        "UPDATE members SET name = coalesce(?, name), gone = ?, checked_at = ?"
        " WHERE guild = ? AND player = ?",
        [(name, name is None, now, guild, player) for player, name in names.items()],
    )
    return [player for (player,) in rows]


async def nameable(sql: Sql, players: Collection[int]) -> set[int]:
    """Return those of the players who allow the bot to name them in its automatic posts."""
    rows = await sql.rows(
        "SELECT id FROM players WHERE id IN (SELECT value FROM json_each(?)) AND named_in_post",
        (json.dumps(list(players)),),
    )
    return {player for (player,) in rows}
