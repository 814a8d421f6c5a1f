"""Solved Daily Puzzles on a server's Daily Deal board. Changing one also updates the totals."""

from datetime import date

from bot.model.boards import DAILY_BOARD, Entrant, Group, Solve
from bot.store import leaderboards
from bot.store.members import is_listed, is_void_puzzle, name_of
from bot.store.sqlite.database import Row, Sql


def solve_in(row: Row) -> Solve:
    return Solve(date.fromisoformat(row["day"]), row["tries"], row["points"])


async def enter(sql: Sql, guild: int, player: int, solve: Solve) -> None:
    """Put a solved Daily Puzzle on a server's board and add its points, if it is not there yet."""
    day, tries, points = solve
    insert = "INSERT OR IGNORE INTO puzzle_entries VALUES (?, ?, ?, ?, ?, 0) RETURNING 1"
    if await sql.rows(insert, (guild, day.isoformat(), player, tries, points)):
        await leaderboards.add_points(sql, guild, DAILY_BOARD, day, player, points)


async def set_void(sql: Sql, guild: int, player: int, day: date, void: bool) -> bool:
    """Void a solved Daily Puzzle in a server, or restore it. Return whether anything changed."""
    points = await sql.value(
        "UPDATE puzzle_entries SET void = :void"
        " WHERE (guild, day, player) = (:guild, :day, :player) AND void != :void RETURNING points",
        {"void": void, "guild": guild, "day": day.isoformat(), "player": player},
    )
    if points:
        change = -points if void else points
        await leaderboards.add_points(sql, guild, DAILY_BOARD, day, player, change)
    return bool(points)


async def is_void(sql: Sql, guild: int | None, player: int, day: date) -> bool:
    query = f"SELECT {is_void_puzzle(':player', ':day')}"
    return bool(await sql.value(query, {"guild": guild, "player": player, "day": str(day)}))


async def is_shown(sql: Sql, guild: int | None, player: int, day: date) -> bool:
    query = (
        "SELECT 1 FROM puzzle_entries WHERE (guild, day, player) = (:guild, :day, :player)"
        f" AND NOT void AND {is_listed(':player')}"
    )
    return bool(await sql.row(query, {"guild": guild, "player": player, "day": day.isoformat()}))


async def solvers(sql: Sql, guild: int, day: date, most_tries: int, most: int) -> dict[int, Group]:
    """Return the players who solved a day's puzzle in a server, grouped by their number of tries.

    Those who needed more than `most_tries` are in the group of `most_tries`. Each group names up to
    `most` players. Those with the fewest solves in the past week come first, so that occasional
    players get named too.
    """
    rows = await sql.rows(
        f"""
        SELECT tries, size, player, {name_of("ranked.player")} FROM (
            SELECT tries, player, count(*) OVER alike AS size,
                row_number() OVER (alike ORDER BY days, player) AS number
            FROM (
                SELECT min(tries, :most_tries) AS tries, player, (
                    SELECT count(*) FROM puzzle_entries AS earlier
                    WHERE (earlier.player, earlier.guild) = (solved.player, :guild)
                        AND earlier.day BETWEEN date(:day, '-7 days') AND :day
                ) AS days
                FROM puzzle_entries AS solved
                WHERE guild = :guild AND day = :day AND NOT void AND {is_listed("solved.player")}
            ) WINDOW alike AS (PARTITION BY tries)
        ) AS ranked WHERE number <= :most ORDER BY tries, number
        """,
        {"guild": guild, "day": day.isoformat(), "most_tries": most_tries, "most": most},
    )
    found: dict[int, Group] = {}
    for tries, size, player, name in rows:
        found[tries] = Group(size, (*found.get(tries, Group()).first_few, Entrant(player, name)))
    return found
