"""Keeping a player's games within bounds, however many they start.

A finished game joins a queue. When it falls off the end it is dropped, unless it still counts for
something. What it added to the player's records and to the boards' totals stays either way.
"""

from bot.model.saved_game import SavedGame
from bot.store.entries import BEST_A_DAY
from bot.store.sqlite.database import Sql

MOST_GAMES = 1000
MOST_TURNS = 200_000
"""In all of those games together, so that a few endless ones cannot fill the disk."""
MOST_UNTOUCHED = 5
"""Games that ended before their first move are kept only for their buttons' sake."""
MOST_LEFT = 20
"""Unfinished races, challenges and shared tables in one solitaire, besides races still open."""

_AT_ONCE = 25

# A daily makes up a streak, and a board needs the wins that it counts or an admin may restore.
_STILL_COUNTS = f"""
    SELECT 1 FROM games LEFT JOIN results ON results.game = games.id
    WHERE games.id = :game AND (
        games.day IS NOT NULL
        OR EXISTS (SELECT 1 FROM entries WHERE game = :game AND void)
        OR results.points > 0 AND {BEST_A_DAY} > (
            SELECT count(*) FROM results AS better JOIN games AS other ON other.id = better.game
            WHERE (better.player, better.board, better.day)
                    = (results.player, results.board, results.day)
                AND better.points > 0
                AND (better.points, -better.id) > (results.points, -results.id)
                AND other.guild IS games.guild
                AND NOT EXISTS (SELECT 1 FROM entries WHERE game = better.game AND void)
        )
    )
"""
_OVERDUE = f"""
    SELECT game FROM (
        SELECT game, count(*) OVER newer AS place, sum(size) OVER newer AS turns_so_far
        FROM recent_games WHERE player = :player AND started = :started
        WINDOW newer AS (ORDER BY id DESC)
    ) JOIN games ON games.id = game
    WHERE place > 1 AND (place > :most OR turns_so_far > {MOST_TURNS})
        AND coalesce(closes_at, 0) <= :now
    LIMIT {_AT_ONCE}
"""


async def drop_those_left(sql: Sql, dealt: SavedGame) -> None:
    """Make room for a new game, by dropping unfinished ones that were left longest ago."""
    if dealt.kind.one_at_a_time or dealt.seat.day:
        return
    await sql.run(
        """
        DELETE FROM games WHERE id IN (
            SELECT id FROM games WHERE player = ? AND solitaire = ? AND outcome IS NULL
                AND (race IS NOT NULL OR channel IS NOT NULL) AND coalesce(closes_at, 0) <= ?
            ORDER BY last_at DESC, id DESC LIMIT -1 OFFSET ?
        )
        """,
        (dealt.seat.player, dealt.deal.variant.solitaire.key, dealt.game.dealt_at, MOST_LEFT),
    )


async def add(sql: Sql, saved: SavedGame) -> None:
    """Note that a game has ended, and drop the oldest ones if that makes too many."""
    tally, player, started = saved.game.tally, saved.seat.player, saved.has_stake
    await sql.run(
        "INSERT INTO recent_games (game, player, started, size) VALUES (?, ?, ?, ?)",
        (saved.id, player, started, max(tally.turns, tally.moves)),
    )
    most = MOST_GAMES if started else MOST_UNTOUCHED
    values = {"player": player, "started": started, "most": most, "now": saved.game.last_at}
    for (game,) in await sql.rows(_OVERDUE, values):
        if await sql.row(_STILL_COUNTS, {"game": game}):
            await sql.run("DELETE FROM recent_games WHERE game = ?", (game,))
        else:
            await sql.run("DELETE FROM games WHERE id = ?", (game,))
