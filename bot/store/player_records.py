"""What each player has achieved: records, badges and the days of their streak."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from bot.store.sqlite.database import Sql
from engine.scoring.badges import Badge
from engine.scoring.records import Record, Scorecard

_RECORD = ", ".join(Record._fields)
_DAILIES_WON = (
    "SELECT day FROM results WHERE player = :player AND board = 'daily' AND won AND NOT late"
)
_PUZZLES_SOLVED = "SELECT day FROM solved_daily_puzzles WHERE player = :player"
_WAYS_TO_KEEP_A_STREAK = (_DAILIES_WON, _PUZZLES_SOLVED)
_UNDECIDED = """
    SELECT 1 FROM games WHERE variant = :variant AND moves > hints AND id IN (
        SELECT id FROM games
        WHERE player = :player AND outcome IS NULL AND closes_at NOT NULL AND NOT practice
        UNION ALL SELECT game FROM racers WHERE player = :player AND is_sealed
    )
"""


async def records(sql: Sql, player: int) -> dict[str, Record]:
    rows = await sql.rows(f"SELECT variant, {_RECORD} FROM records WHERE player = ?", (player,))
    return {variant: Record(*figures) for variant, *figures in rows}


async def _save(sql: Sql, player: int, variant: str, record: Record) -> None:
    await sql.run(
        f"REPLACE INTO records (player, variant, {_RECORD}) VALUES (?, ?{', ?' * len(record)})",
        (player, variant, *record),
    )


async def count_played(sql: Sql, player: int, variant: str) -> None:
    record = (await records(sql, player)).get(variant, Record())
    await _save(sql, player, variant, record._replace(played=record.played + 1))


async def count_win(sql: Sql, player: int, variant: str, card: Scorecard) -> Record:
    """Gives the record as it was."""
    record = (await records(sql, player)).get(variant, Record())
    undecided = await sql.row(_UNDECIDED, {"player": player, "variant": variant})
    await _save(sql, player, variant, record.after_win(card, has_undecided=bool(undecided)))
    return record


async def end_wins_in_a_row(sql: Sql, player: int, variant: str) -> None:
    query = "UPDATE records SET in_a_row = 0 WHERE player = ? AND variant = ?"
    await sql.run(query, (player, variant))


async def award(sql: Sql, player: int, badges: Iterable[Badge], game: int) -> None:
    """A badge that the player holds already stays with the game that first earned it."""
    rows = [(player, badge.key, game) for badge in badges]
    await sql.run_many("INSERT OR IGNORE INTO badges VALUES (?, ?, ?)", rows)


async def badges(sql: Sql, player: int) -> dict[str, int]:
    """The game that earned each badge, by the badge's key."""
    rows = await sql.rows("SELECT badge, game FROM badges WHERE player = ?", (player,))
    return {row["badge"]: row["game"] for row in rows}


async def streak_days(sql: Sql, player: int) -> list[date]:
    rows = await sql.rows(" UNION ".join(_WAYS_TO_KEEP_A_STREAK), {"player": player})
    return [date.fromisoformat(day) for (day,) in rows]


async def dailies_won(sql: Sql, player: int) -> Counter[date]:
    """How many dailies were won while they were ranked, on each day with any."""
    return Counter(
        date.fromisoformat(day) for (day,) in await sql.rows(_DAILIES_WON, {"player": player})
    )
