"""Who is barred from a server's boards, and the log of what its admins have done."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.results import WIN_COLUMNS, Win, win_in
from bot.store.sqlite.database import Sql


class AdminAction(StrEnum):
    """The values are a save format."""

    VOIDED = "voided"
    RESTORED = "restored"
    BARRED = "barred"
    READMITTED = "readmitted"


class Member(NamedTuple):
    id: int
    name: str | None
    """Unknown for someone who has never played, or has erased their data."""


class Logged(NamedTuple):
    at: float
    admin: str | None
    deed: AdminAction
    player: Member
    win: Win | None


async def member(sql: Sql, player: int) -> Member:
    row = await sql.row("SELECT name FROM players WHERE id = ?", (player,))
    return Member(player, row["name"] if row else None)


async def set_barred(sql: Sql, guild: int, player: int, barred: bool) -> bool:
    """Whether that changed anything."""
    change = (
        "INSERT OR IGNORE INTO bars VALUES (?, ?)"
        if barred
        else "DELETE FROM bars WHERE guild = ? AND player = ?"
    )
    return bool(await sql.rows(f"{change} RETURNING 1", (guild, player)))


async def is_barred(sql: Sql, guild: int, player: int) -> bool:
    return bool(
        await sql.rows("SELECT 1 FROM bars WHERE guild = ? AND player = ?", (guild, player))
    )


async def barred(sql: Sql, guild: int, skip: int, most: int) -> list[Member]:
    rows = await sql.rows(
        "SELECT player, name FROM bars LEFT JOIN players ON id = player WHERE guild = ?"
        " ORDER BY name IS NULL, name, player LIMIT ? OFFSET ?",
        (guild, most, skip),
    )
    return [Member(*row) for row in rows]


async def write_log(
    sql: Sql,
    guild: int,
    at: float,
    admin: int,
    deed: AdminAction,
    player: int,
    game: int | None = None,
) -> None:
    await sql.run(
        "INSERT INTO admin_log (guild, at, admin, deed, player, game) VALUES (?, ?, ?, ?, ?, ?)",
        (guild, at, admin, deed, player, game),
    )


async def read_log(sql: Sql, guild: int, skip: int, most: int) -> list[Logged]:
    """The newest first."""
    rows = await sql.rows(
        f"""
        SELECT at, deed, log.player, {WIN_COLUMNS},
            (SELECT name FROM players WHERE id = log.admin) AS admin,
            (SELECT name FROM players WHERE id = log.player) AS name
        FROM admin_log AS log LEFT JOIN results USING (game)
        WHERE guild = ? ORDER BY log.id DESC LIMIT ? OFFSET ?
        """,
        (guild, most, skip),
    )
    return [
        Logged(
            row["at"],
            row["admin"],
            AdminAction(row["deed"]),
            Member(row["player"], row["name"]),
            win_in(row) if row["variant"] else None,
        )
        for row in rows
    ]
