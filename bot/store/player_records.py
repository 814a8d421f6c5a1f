"""What each player has achieved: records, badges and the days of their streak."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from bot.store.game_rows import HAS_MOVED
from bot.store.sqlite.database import Sql
from engine.scoring.badges import Badge
from engine.scoring.records import Record, Scorecard

_RECORD = ", ".join(Record._fields)
_DAILIES_WON = (
    "SELECT day FROM results WHERE player = :player AND board = 'daily' AND won AND NOT late"
)
_PUZZLES_SOLVED = "SELECT day FROM solved_daily_puzzles WHERE player = :player"
_WAYS_TO_KEEP_A_STREAK = (_DAILIES_WON, _PUZZLES_SOLVED)
_LAST_UNDECIDED_MOVE = f"""
    SELECT max(last_at) FROM games WHERE variant = :variant AND {HAS_MOVED} AND id IN (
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


async def count_win(sql: Sql, player: int, variant: str, game: int, card: Scorecard) -> Record:
    """Add a win to the player's record in a variant, and return the record from before the win.

    The game's result must have been saved already.
    """
    before = (await records(sql, player)).get(variant, Record())
    record = before.after_win(card)
    is_before_a_loss = await sql.value(
        "SELECT is_before_a_loss FROM racers WHERE game = ?", (game,)
    )
    if card.points and not is_before_a_loss:
        record = record.with_win_in_a_row(await _wins_since_undecided(sql, player, variant))
    await _save(sql, player, variant, record)
    return before


async def _wins_since_undecided(sql: Sql, player: int, variant: str) -> int | None:
    """Count the wins for points since the player last moved in an undecided game of the variant.

    An undecided game is an unfinished game for points that has a deadline, or a sealed attempt at a
    duel. Return None if there is no such game. It may still be lost, and delaying that loss must
    not join the wins before it and the wins after it into one run of wins in a row.
    """
    values = {"player": player, "variant": variant}
    moved_at = await sql.value(_LAST_UNDECIDED_MOVE, values)
    if moved_at is None:
        return None
    wins = await sql.value(
        "SELECT count(*) FROM games JOIN results ON results.game = games.id"
        " WHERE games.player = :player AND games.variant = :variant"
        " AND outcome IS NOT NULL AND last_at > :moved_at AND points > 0",
        values | {"moved_at": moved_at},
    )
    return wins or 0


async def end_wins_in_a_row(sql: Sql, player: int, variant: str) -> None:
    query = "UPDATE records SET in_a_row = 0 WHERE player = ? AND variant = ?"
    await sql.run(query, (player, variant))
    await sql.run(
        "UPDATE racers SET is_before_a_loss = 1 WHERE player = ? AND is_sealed AND outcome = 'won'"
        " AND (SELECT variant FROM games WHERE id = game) = ?",
        (player, variant),
    )


async def award(sql: Sql, player: int, badges: Iterable[Badge], game: int) -> None:
    """Give a player badges that `game` has earned. A badge that they hold already is unchanged."""
    rows = [(player, badge.key, game) for badge in badges]
    await sql.run_many("INSERT OR IGNORE INTO badges VALUES (?, ?, ?)", rows)


async def badges(sql: Sql, player: int) -> dict[str, int]:
    """Return the player's badges, as the id of the game that earned each, by the badge's key."""
    rows = await sql.rows("SELECT badge, game FROM badges WHERE player = ?", (player,))
    return {row["badge"]: row["game"] for row in rows}


async def streak_days(sql: Sql, player: int) -> list[date]:
    rows = await sql.rows(" UNION ".join(_WAYS_TO_KEEP_A_STREAK), {"player": player})
    return [date.fromisoformat(day) for (day,) in rows]


async def dailies_won(sql: Sql, player: int) -> Counter[date]:
    """Count, for each day, the daily deals that the player won before their ranking closed."""
    return Counter(
        date.fromisoformat(day) for (day,) in await sql.rows(_DAILIES_WON, {"player": player})
    )
