"""The Discord role that each server gives its monthly champion, and who has been given it."""

from bot.model.champion_role import Change, Holder, Holding
from bot.store.sqlite.database import Sql


async def chosen(sql: Sql, guild: int) -> int | None:
    return await sql.value("SELECT champion_role FROM servers WHERE id = ?", (guild,))


async def choose(sql: Sql, guild: int, role: int | None) -> None:
    await sql.run("UPDATE servers SET champion_role = ? WHERE id = ?", (role, guild))
    await retry_requests(sql, guild)


async def retry_requests(sql: Sql, guild: int | None) -> None:
    """Have role requests sent again, even those that Discord has carried out or refused.

    This applies to one server, or to every server if `guild` is None.
    """
    await sql.run(
        "UPDATE role_holders SET answered = NULL WHERE guild = ifnull(?, guild)", (guild,)
    )
    await schedule_check(sql, guild)


async def schedule_check(sql: Sql, guild: int | None) -> None:
    """Schedule a check, due at once, of who should hold the champion's role.

    This applies to one server, or to every server if `guild` is None.
    """
    await sql.run(
        "UPDATE servers SET role_due = 0 WHERE id = ifnull(?, id)"
        " AND (champion_role NOT NULL OR id IN (SELECT guild FROM role_holders))",
        (guild,),
    )


async def player_changed(sql: Sql, player: int, guild: int | None) -> None:
    """Schedule a check of the role in the player's servers, or only in `guild` if it is given."""
    await sql.run(
        "UPDATE servers SET role_due = 0 WHERE champion_role NOT NULL AND id IN ("
        " SELECT guild FROM members WHERE player = ? AND guild = ifnull(?, guild))",
        (player, guild),
    )


async def times_due(sql: Sql) -> dict[int, float]:
    rows = await sql.rows("SELECT id, role_due FROM servers WHERE role_due IS NOT NULL")
    return {row["id"]: row["role_due"] for row in rows}


async def count_try(sql: Sql, guild: int) -> int:
    """Count one more try at updating a server's role, and return the count.

    `finish_check` resets the count to zero.
    """
    query = "UPDATE servers SET role_tries = role_tries + 1 WHERE id = ? RETURNING role_tries"
    return await sql.count(query, (guild,))


async def set_next_check(sql: Sql, guild: int, until: float) -> None:
    await sql.run("UPDATE servers SET role_due = ? WHERE id = ?", (until, guild))


async def finish_check(sql: Sql, guild: int, retry_at: float) -> None:
    """Record that a server's role has been checked, and cancel the retry set for `retry_at`.

    If another check has been scheduled in the meantime, that check stays due.
    """
    query = "UPDATE servers SET role_tries = 0, role_due = nullif(role_due, ?) WHERE id = ?"
    await sql.run(query, (retry_at, guild))


async def holdings(sql: Sql, guild: int) -> dict[Holder, Holding]:
    rows = await sql.rows(
        "SELECT role, player, has_role, answered, refusal FROM role_holders WHERE guild = ?",
        (guild,),
    )
    return {
        Holder(role, player): Holding(
            None if has_role is None else bool(has_role),
            Change(answered) if answered else None,
            refusal,
        )
        for role, player, has_role, answered, refusal in rows
    }


async def save_holding(sql: Sql, guild: int, holder: Holder, holding: Holding) -> None:
    await sql.run("REPLACE INTO role_holders VALUES (?, ?, ?, ?, ?, ?)", (guild, *holder, *holding))


async def remove_holder(sql: Sql, guild: int, holder: Holder) -> None:
    query = "DELETE FROM role_holders WHERE (guild, role, player) = (?, ?, ?)"
    await sql.run(query, (guild, *holder))
