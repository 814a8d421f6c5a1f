"""Putting wins on a server's boards and taking them off, with the totals kept in step."""

from datetime import date
from typing import Literal, NamedTuple

from bot.model.periods import Period
from bot.store.results import WIN_COLUMNS, Win, win_in
from bot.store.sqlite.database import Row, Sql

BEST_A_DAY = 3


class Entry(NamedTuple):
    """A win as it stands in one server."""

    guild: int
    added: int
    """What it added to its player's total when it was won."""
    void: bool
    barred: bool
    gone: bool

    @property
    def is_shown(self) -> bool:
        return not (self.void or self.barred or self.gone)


async def enter(sql: Sql, game: int, guild: int) -> None:
    """Does nothing if the game has earned no points, or has been entered here before."""
    columns = f"player, {WIN_COLUMNS}"
    entry = await sql.row(
        f"INSERT OR IGNORE INTO entries (guild, {columns}) SELECT servers.id, {columns}"
        " FROM results, servers WHERE game = ? AND points > 0 AND servers.id = ? RETURNING *",
        (game, guild),
    )
    if entry:
        await _add_to_totals(sql, entry, 1)


async def set_void(sql: Sql, game: int, guild: int, void: bool) -> bool:
    """Whether that changed anything."""
    entry = await sql.row(
        "UPDATE entries SET void = :void WHERE game = :game AND guild = :guild AND void != :void"
        " RETURNING *",
        {"void": void, "game": game, "guild": guild},
    )
    if entry:
        await _add_to_totals(sql, entry, -1 if void else 1)
    return entry is not None


async def of_game(sql: Sql, game: int) -> list[Entry]:
    rows = await sql.rows(
        """
        SELECT entries.*, coalesce(members.gone, 0) AS gone, bars.player IS NOT NULL AS barred
        FROM entries LEFT JOIN members USING (guild, player) LEFT JOIN bars USING (guild, player)
        WHERE game = ?
        """,
        (game,),
    )
    return [
        Entry(
            row["guild"],
            await _gain(sql, row, "<"),
            *(bool(row[flag]) for flag in ("void", "barred", "gone")),
        )
        for row in rows
    ]


async def is_void(sql: Sql, game: int, guild: int) -> bool:
    query = "SELECT 1 FROM entries WHERE game = ? AND guild = ? AND void"
    return bool(await sql.row(query, (game, guild)))


async def player_of(sql: Sql, game: int, guild: int) -> int | None:
    row = await sql.row("SELECT player FROM entries WHERE game = ? AND guild = ?", (game, guild))
    return row["player"] if row else None


async def of_player(
    sql: Sql, guild: int, player: int, skip: int, most: int
) -> list[tuple[Win, bool]]:
    """Each win and whether it is void, the newest first."""
    rows = await sql.rows(
        f"SELECT {WIN_COLUMNS}, void FROM entries WHERE guild = ? AND player = ?"
        " ORDER BY day DESC, game DESC LIMIT ? OFFSET ?",
        (guild, player, most, skip),
    )
    return [(win_in(row), bool(row["void"])) for row in rows]


async def _gain(sql: Sql, entry: Row, others: Literal["<", "!="]) -> int:
    """An entry adds what it has over the win that it pushes out of the day's best.

    It is set against the wins that came before it, or against all the others.
    """
    pushed_out = await sql.row(
        f"""
        SELECT entries.points FROM entries INDEXED BY entries_of_player JOIN results USING (game)
        WHERE (guild, entries.player, entries.day, entries.board) = (:guild, :player, :day, :board)
            AND NOT void AND results.id {others} (SELECT id FROM results WHERE game = :game)
        ORDER BY entries.points DESC LIMIT 1 OFFSET {BEST_A_DAY - 1}
        """,
        dict(entry),
    )
    return int(max(0, entry["points"] - (pushed_out["points"] if pushed_out else 0)))


async def _add_to_totals(sql: Sql, entry: Row, sign: int) -> None:
    player, guild, board = entry["player"], entry["guild"], entry["board"]
    gain = await _gain(sql, entry, "!=")
    day = date.fromisoformat(entry["day"])
    await sql.run_many(
        "INSERT INTO totals VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET points = points + excluded.points",
        [(player, guild, board, period.span(day), sign * gain) for period in Period],
    )
