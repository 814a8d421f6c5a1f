"""The name that a player has in each server, and whether that server's boards list them.

`name_of` and `is_listed` give SQL for a query that has a `:guild` parameter, which may be NULL.
"""

import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.store.sqlite.database import Sql


class Membership(NamedTuple):
    name: str
    gone: bool = False


def name_of(player: str) -> str:
    """A player's name in the server, or else their account's. Name the column with its table."""
    return f"""coalesce(
        (SELECT here.name FROM members AS here
            WHERE here.guild = :guild AND here.player = {player}),
        (SELECT account.name FROM players AS account WHERE account.id = {player})
    )"""


def is_listed(player: str) -> str:
    """False for a player who is barred from the server, has left it, or is being erased."""
    return f"""{player} NOT IN (
        SELECT bars.player FROM bars WHERE bars.guild = :guild
        UNION ALL SELECT away.player FROM members AS away INDEXED BY members_gone
            WHERE away.guild = :guild AND away.gone
        UNION ALL SELECT erasures.player FROM erasures WHERE erasures.stage = 'rows'
    )"""


async def load(sql: Sql, guild: int, player: int) -> Membership | None:
    row = await sql.row(
        "SELECT name, gone FROM members WHERE guild = ? AND player = ?", (guild, player)
    )
    return Membership(row["name"], bool(row["gone"])) if row else None


async def remember(sql: Sql, guild: int, player: int, name: str) -> None:
    """The player is in the server just now. Nothing is stored about one who has been erased."""
    await sql.run(
        "INSERT INTO members (guild, player, name) SELECT ?, id, ? FROM players WHERE id = ?"
        " ON CONFLICT DO UPDATE SET name = excluded.name, gone = 0",
        (guild, name, player),
    )


async def unchecked(sql: Sql, guild: int, players: Collection[int], since: float) -> dict[int, str]:
    """The stored names of those of the players that Discord has not been asked about `since`."""
    rows = await sql.rows(
        "SELECT player, name FROM members WHERE guild = ? AND checked_at <= ?"
        " AND player IN (SELECT value FROM json_each(?))",
        (guild, since, json.dumps(list(players))),
    )
    return {row["player"]: row["name"] for row in rows}


async def save_check(sql: Sql, guild: int, names: Mapping[int, str | None], now: float) -> None:
    """Store what Discord said of each player: their name, or None if they have left."""
    await sql.run_many(
        "UPDATE members SET name = coalesce(?, name), gone = ?, checked_at = ?"
        " WHERE guild = ? AND player = ?",
        [(name, name is None, now, guild, player) for player, name in names.items()],
    )
