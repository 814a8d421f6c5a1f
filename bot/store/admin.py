"""Who is barred from a server's boards, and the log of what its admins have done."""

from datetime import date

from bot.model.admin import AdminAction, Logged, Member
from bot.model.boards import Solve, Win
from bot.store.members import name_of
from bot.store.puzzle_entries import solve_in
from bot.store.results import win_in
from bot.store.sqlite.database import Row, Sql

LONGEST_LOG = 5000
"""The most entries that a server's admin log keeps. Older ones are deleted."""


async def member(sql: Sql, guild: int, player: int) -> Member:
    (row,) = await sql.rows(f"SELECT {name_of(':player')}", {"guild": guild, "player": player})
    return Member(player, row[0])


async def set_barred(sql: Sql, guild: int, player: int, barred: bool) -> bool:
    """Bar a player from a server's boards, or lift the bar. Return whether anything changed."""
    change = (
        "INSERT OR IGNORE INTO bars VALUES (?, ?)"
        if barred
        else "DELETE FROM bars WHERE guild = ? AND player = ?"
    )
    return bool(await sql.rows(f"{change} RETURNING 1", (guild, player)))


async def is_barred(sql: Sql, guild: int | None, player: int) -> bool:
    return bool(
        await sql.rows("SELECT 1 FROM bars WHERE guild = ? AND player = ?", (guild, player))
    )


async def barred(sql: Sql, guild: int, skip: int, most: int) -> list[Member]:
    rows = await sql.rows(
        f"SELECT player, {name_of('bars.player')} AS name FROM bars WHERE guild = :guild"
        " ORDER BY name IS NULL, name, player LIMIT :most OFFSET :skip",
        {"guild": guild, "most": most, "skip": skip},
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
    puzzle_day: date | None = None,
) -> None:
    await sql.run(
        "INSERT INTO admin_log (guild, at, admin, deed, player, game, puzzle_day)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (guild, at, admin, deed, player, game, puzzle_day and puzzle_day.isoformat()),
    )
    await sql.run(
        "DELETE FROM admin_log WHERE guild = :guild AND id <= ("
        "SELECT id FROM admin_log WHERE guild = :guild ORDER BY id DESC LIMIT 1 OFFSET :kept)",
        {"guild": guild, "kept": LONGEST_LOG},
    )


async def read_log(sql: Sql, guild: int, skip: int, most: int) -> list[Logged]:
    """Return a page of a server's admin log, with the newest entry first."""
    rows = await sql.rows(
        f"""
        SELECT at, deed, log.player, game, variant, board, helped, seconds, moves, tries,
            ifnull(results.day, solved.day) AS day,
            ifnull(results.points, solved.points) AS points,
            {name_of("log.admin")} AS admin,
            {name_of("log.player")} AS name
        FROM admin_log AS log LEFT JOIN results USING (game)
            LEFT JOIN puzzle_entries AS solved
            ON (solved.guild, solved.day, solved.player) = (log.guild, puzzle_day, log.player)
        WHERE log.guild = :guild ORDER BY log.id DESC LIMIT :most OFFSET :skip
        """,
        {"guild": guild, "most": most, "skip": skip},
    )
    return [
        Logged(
            row["at"],
            row["admin"],
            AdminAction(row["deed"]),
            Member(row["player"], row["name"]),
            _result_in(row),
        )
        for row in rows
    ]


def _result_in(row: Row) -> Win | Solve | None:
    if row["variant"]:
        return win_in(row)
    return solve_in(row) if row["tries"] else None
