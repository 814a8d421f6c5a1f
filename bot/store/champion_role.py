"""Each server's role for its champion, and who has been given it."""

from bot.model.honours import Holder
from bot.store.sqlite.database import Sql


async def chosen(sql: Sql, guild: int) -> int | None:
    return await sql.value("SELECT champion_role FROM servers WHERE id = ?", (guild,))


async def choose(sql: Sql, guild: int, role: int | None) -> None:
    await sql.run("UPDATE servers SET champion_role = ? WHERE id = ?", (role, guild))
    await look_again(sql, guild)


async def look_again(sql: Sql, guild: int | None) -> None:
    """In one server, or in all. A holder may have lost the role, as by leaving and coming back."""
    await sql.run("UPDATE role_holders SET given = 0 WHERE guild = ifnull(?, guild)", (guild,))
    await sql.run(
        "UPDATE servers SET role_due = 0 WHERE id = ifnull(?, id)"
        " AND (champion_role NOT NULL OR id IN (SELECT guild FROM role_holders))",
        (guild,),
    )


async def player_changed(sql: Sql, player: int, guild: int | None) -> None:
    await sql.run(
        "UPDATE servers SET role_due = 0 WHERE champion_role NOT NULL AND id IN ("
        " SELECT guild FROM members WHERE player = ? AND guild = ifnull(?, guild))",
        (player, guild),
    )


async def times_due(sql: Sql) -> dict[int, float]:
    rows = await sql.rows("SELECT id, role_due FROM servers WHERE role_due IS NOT NULL")
    return {row["id"]: row["role_due"] for row in rows}


async def put_off(sql: Sql, guild: int, until: float) -> None:
    await sql.run("UPDATE servers SET role_due = ? WHERE id = ?", (until, guild))


async def settle(sql: Sql, guild: int, put_off_until: float) -> None:
    """Nothing more is due, unless something has changed since it was put off."""
    query = "UPDATE servers SET role_due = NULL WHERE id = ? AND role_due = ?"
    await sql.run(query, (guild, put_off_until))


async def holders(sql: Sql, guild: int) -> dict[Holder, bool]:
    """Everyone who may have a role from the bot, and whether they surely do."""
    rows = await sql.rows("SELECT role, player, given FROM role_holders WHERE guild = ?", (guild,))
    return {Holder(role, player): bool(given) for role, player, given in rows}


async def add_holder(sql: Sql, guild: int, holder: Holder, *, given: bool) -> None:
    await sql.run("REPLACE INTO role_holders VALUES (?, ?, ?, ?)", (guild, *holder, given))


async def remove_holder(sql: Sql, guild: int, holder: Holder) -> None:
    query = "DELETE FROM role_holders WHERE (guild, role, player) = (?, ?, ?)"
    await sql.run(query, (guild, *holder))
