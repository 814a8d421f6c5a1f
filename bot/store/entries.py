"""Entries, which are the wins on a server's boards. Changing one also updates the totals."""

from datetime import date
from typing import Literal

from bot.model.boards import BEST_A_DAY, Entry, Solve, Win
from bot.model.saved_game import SavedGame
from bot.store import leaderboards
from bot.store.puzzle_entries import solve_in
from bot.store.results import WIN_COLUMNS, win_in
from bot.store.sqlite.database import Row, Sql


async def enter(sql: Sql, saved: SavedGame, guild: int) -> None:
    """Put a won game on a server's boards, and add its points to the player's totals.

    Does nothing if the game earned no points, or is on that server's boards already.
    """
    columns = f"player, {WIN_COLUMNS}"
    second_board = saved.deal.variant.solitaire.key if saved.kind.board else None
    entry = await sql.row(
        f"INSERT OR IGNORE INTO entries (guild, second_board, {columns})"
        f" SELECT servers.id, ?, {columns}"
        " FROM results, servers WHERE game = ? AND points > 0 AND servers.id = ? RETURNING *",
        (second_board, saved.id, guild),
    )
    if entry:
        await _add_to_totals(sql, entry, 1)


async def set_void(sql: Sql, game: int, guild: int, void: bool) -> bool:
    """Void a win in a server, or restore it, and update the totals.

    Return whether anything changed.
    """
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
            {board: await _gain(sql, row, board, "<") for board in _boards(row)},
            *(bool(row[flag]) for flag in ("void", "barred", "gone")),
        )
        for row in rows
    ]


async def is_void(sql: Sql, game: int, guild: int | None) -> bool:
    query = "SELECT 1 FROM entries WHERE game = ? AND guild = ? AND void"
    return bool(await sql.row(query, (game, guild)))


async def player_of(sql: Sql, game: int, guild: int) -> int | None:
    return await sql.value("SELECT player FROM entries WHERE game = ? AND guild = ?", (game, guild))


async def of_player(
    sql: Sql, guild: int, player: int, skip: int, most: int
) -> list[tuple[Win | Solve, bool]]:
    """Return a page of a player's wins and solved Daily Puzzles in a server, the newest first.

    Each is paired with whether an admin has voided it.
    """
    rows = await sql.rows(
        f"""
        SELECT {WIN_COLUMNS}, void, NULL AS tries
        FROM entries WHERE guild = :guild AND player = :player
        UNION ALL SELECT NULL, NULL, NULL, day, NULL, NULL, NULL, points, void, tries
        FROM puzzle_entries WHERE guild = :guild AND player = :player
        ORDER BY day DESC, game DESC LIMIT :most OFFSET :skip
        """,
        {"guild": guild, "player": player, "most": most, "skip": skip},
    )
    return [(win_in(row) if row["game"] else solve_in(row), bool(row["void"])) for row in rows]


def _boards(entry: Row) -> list[str]:
    return [board for board in (entry["board"], entry["second_board"]) if board]


async def _gain(sql: Sql, entry: Row, board: str, others: Literal["<", "!="]) -> int:
    """Return the points that an entry adds to its player's total on a board.

    Only a player's `BEST_A_DAY` best wins of a day count, so this is the entry's points less those
    of the win that it displaces. With `others` as "<" the entry is compared with the player's
    earlier wins of that day, and with "!=" it is compared with all their other wins of that day.
    """
    pushed_out = await sql.row(
        f"""
        SELECT entries.points FROM entries INDEXED BY entries_of_player JOIN results USING (game)
        WHERE (guild, entries.player, entries.day) = (:guild, :player, :day)
            AND :board IN (entries.board, second_board) AND NOT void
            AND results.id {others} (SELECT id FROM results WHERE game = :game)
        ORDER BY entries.points DESC LIMIT 1 OFFSET {BEST_A_DAY - 1}
        """,
        dict(entry) | {"board": board},
    )
    return int(max(0, entry["points"] - (pushed_out["points"] if pushed_out else 0)))


async def _add_to_totals(sql: Sql, entry: Row, sign: int) -> None:
    player, guild, day = entry["player"], entry["guild"], date.fromisoformat(entry["day"])
    for board in _boards(entry):
        gain = await _gain(sql, entry, board, "!=")
        await leaderboards.add_points(sql, guild, board, day, player, sign * gain)
