"""What each player has achieved: records and badges."""

from collections.abc import Iterable

from bot.model.kinds import KINDS
from bot.store.sqlite.database import Sql
from engine.badges import Badge
from engine.records import Record

_COUNTED = ", ".join(f"'{kind.key}'" for kind in KINDS.values() if kind.counted)
_RECORD = ", ".join(Record._fields)


async def records(sql: Sql, player: int) -> dict[str, Record]:
    rows = await sql.rows(f"SELECT variant, {_RECORD} FROM records WHERE player = ?", (player,))
    return {variant: Record(*figures) for variant, *figures in rows}


async def save_record(sql: Sql, player: int, variant: str, record: Record) -> None:
    await sql.run(
        f"REPLACE INTO records (player, variant, {_RECORD}) VALUES (?, ?{', ?' * len(record)})",
        (player, variant, *record),
    )


async def under_way(sql: Sql, player: int) -> dict[str, int]:
    """By variant, the unfinished games that have had their first move and will have a result."""
    rows = await sql.rows(
        "SELECT variant, count(*) FROM games WHERE player = ? AND outcome IS NULL AND moves > 0"
        f" AND kind IN ({_COUNTED}) GROUP BY variant",
        (player,),
    )
    return {row[0]: row[1] for row in rows}


async def award(sql: Sql, player: int, badges: Iterable[Badge], game: int) -> None:
    """A badge that the player holds already stays with the game that first earned it."""
    rows = [(player, badge.key, game) for badge in badges]
    await sql.run_many("INSERT OR IGNORE INTO badges VALUES (?, ?, ?)", rows)


async def badges(sql: Sql, player: int) -> dict[str, int]:
    """The game that earned each badge, by the badge's key."""
    rows = await sql.rows("SELECT badge, game FROM badges WHERE player = ?", (player,))
    return {row["badge"]: row["game"] for row in rows}
