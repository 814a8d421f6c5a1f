"""The schedule of streak checks for the players who have turned reminders on."""

from bot.store.sqlite.database import Sql


async def first(sql: Sql) -> tuple[int, float] | None:
    """Return the player whose streak check is due soonest and its time, or None if none is set."""
    row = await sql.row(
        "SELECT id, remind_at FROM players WHERE reminder ORDER BY remind_at LIMIT 1"
    )
    return (row["id"], row["remind_at"]) if row else None


async def reschedule(sql: Sql, player: int, was: float, until: float) -> bool:
    """Move a player's next streak check from the time `was` to `until`.

    Return False if another process has moved it first, or the player has turned reminders off.
    """
    return bool(
        await sql.rows(
            "UPDATE players SET remind_at = ? WHERE id = ? AND remind_at = ? AND reminder"
            " RETURNING 1",
            (until, player, was),
        )
    )


async def check_again_after(sql: Sql, moment: float) -> None:
    """Make every streak check that is scheduled later than `moment` due at once."""
    await sql.run("UPDATE players SET remind_at = 0 WHERE reminder AND remind_at > ?", (moment,))


async def last_daily_at(sql: Sql, player: int) -> float | None:
    row = await sql.row(
        "SELECT dealt_at FROM games WHERE player = ? AND day IS NOT NULL ORDER BY day DESC LIMIT 1",
        (player,),
    )
    return row["dealt_at"] if row else None


async def note_refusal(sql: Sql, player: int) -> None:
    await sql.run("UPDATE players SET reminder = 0, dm_refused = 1 WHERE id = ?", (player,))


async def clear_refusal(sql: Sql, player: int) -> None:
    """Forget that Discord refused a DM to the player, if they have turned reminders on again."""
    await sql.run("UPDATE players SET dm_refused = 0 WHERE id = ? AND reminder", (player,))


async def was_refused(sql: Sql, player: int) -> bool:
    return bool(await sql.row("SELECT 1 FROM players WHERE id = ? AND dm_refused", (player,)))
