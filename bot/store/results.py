"""The result of each finished game: whether it was won, its figures and its points."""

from datetime import date

from bot.model.boards import DAILY_BOARD, Win
from bot.model.saved_game import SavedGame
from bot.store.sqlite.database import Row, Sql
from engine.games.catalog import SOLITAIRES, VARIANTS, Variant
from engine.scoring.records import Scorecard

WIN_COLUMNS = "game, variant, board, day, helped, seconds, moves, points"


def win_in(row: Row) -> Win:
    variant, day = VARIANTS[row["variant"]], date.fromisoformat(row["day"])
    figures = row["seconds"], row["moves"], row["points"]
    return Win(
        row["game"], variant, row["board"] == DAILY_BOARD, day, bool(row["helped"]), *figures
    )


async def points_of(sql: Sql, game: int) -> int:
    return await sql.count("SELECT points FROM results WHERE game = ?", (game,))


async def add(sql: Sql, saved: SavedGame, day: date, card: Scorecard) -> None:
    variant, board = saved.deal.variant, saved.kind.board or saved.deal.variant.solitaire.key
    whose = {"game": saved.id, "player": saved.seat.player, "variant": variant.key}
    await sql.insert("results", {**whose, "board": board, "day": day.isoformat(), **card._asdict()})


async def recent(sql: Sql, player: int, variant: Variant, most: int) -> list[tuple[bool, int]]:
    """Return a (won, points) pair for each of the player's latest games, the oldest first."""
    rows = await sql.rows(
        "SELECT won, points FROM results WHERE player = ? AND variant = ? ORDER BY id DESC LIMIT ?",
        (player, variant.key, most),
    )
    return [(bool(won), points) for won, points in reversed(rows)]


async def best(sql: Sql, player: int, board: str, since: date, until: date, most: int) -> list[Win]:
    """Return the player's wins with the most points on a board, in any server or in none."""
    values = {"its_daily": SOLITAIRES[board].daily if board in SOLITAIRES else None, "most": most}
    rows = await sql.rows(
        f"""
        SELECT {WIN_COLUMNS} FROM results WHERE id IN (
            SELECT id FROM results
            WHERE player = :player AND board IN (:board, 'daily') AND day BETWEEN :since AND :until
                AND points > 0 AND NOT helped AND (board = :board OR variant = :its_daily)
            ORDER BY points DESC, id LIMIT :most
        ) ORDER BY points DESC, id
        """,
        values | {"player": player, "board": board, "since": str(since), "until": str(until)},
    )
    return [win_in(row) for row in rows]


async def has_won_before(sql: Sql, player: int, day: date) -> bool:
    query = "SELECT 1 FROM results WHERE player = ? AND day < ? AND points > 0 LIMIT 1"
    return bool(await sql.row(query, (player, day.isoformat())))
