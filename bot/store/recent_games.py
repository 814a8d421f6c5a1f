"""Keeping a player's games within bounds, however many they start.

A finished game joins a queue. When it falls off the end it is dropped, unless it still counts for
something. What it added to the player's records and to the boards' totals stays either way.
"""

from datetime import timedelta

from bot.model.boards import BEST_A_DAY
from bot.model.saved_game import SavedGame
from bot.model.subjects import SharedTable
from bot.store.posts import is_posted
from bot.store.sqlite.database import Sql

MOST_GAMES = 1000
MOST_TURNS = 200_000
"""In all of those games together, so that a few endless ones cannot fill the disk."""
MOST_UNTOUCHED = 5
"""Games that ended before their first move are kept only for their buttons' sake."""
MOST_LEFT = 20
"""Unfinished races and challenges in one solitaire, besides races still open."""
SHARED_TABLE_KEPT = timedelta(days=31)
"""From its last move. It belongs to its channel, so it takes none of its starter's room."""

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
_OVER_THE_LIMITS = f"""
    SELECT game FROM (
        SELECT game, count(*) OVER newer AS place, sum(size) OVER newer AS turns_so_far
        FROM recent_games WHERE player = :player AND started = :started
        WINDOW newer AS (ORDER BY id DESC)
    ) JOIN games ON games.id = game
    WHERE place > 1 AND (place > :most OR turns_so_far > {MOST_TURNS})
        AND coalesce(closes_at, 0) <= :now
    LIMIT {_AT_ONCE}
"""


async def drop_abandoned_attempts(sql: Sql, dealt: SavedGame) -> None:
    """Make room for a new attempt at a race, by dropping those that were left longest ago."""
    await sql.run(
        """
        DELETE FROM games WHERE id IN (
            SELECT id FROM games WHERE player = ? AND solitaire = ? AND outcome IS NULL
                AND race IS NOT NULL AND (late OR closes_at IS NULL)
            ORDER BY last_at DESC, id DESC LIMIT -1 OFFSET ?
        )
        """,
        (dealt.seat.player, dealt.deal.variant.solitaire.key, MOST_LEFT),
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
    for (game,) in await sql.rows(_OVER_THE_LIMITS, values):
        if await sql.row(_STILL_COUNTS, {"game": game}):
            await sql.run("DELETE FROM recent_games WHERE game = ?", (game,))
        else:
            # A challenge has its own copy of the cards, and others may be playing them.
            await sql.run("UPDATE races SET game = NULL WHERE game = ?", (game,))
            await sql.run("DELETE FROM games WHERE id = ?", (game,))


async def drop_old_shared_tables(sql: Sql, now: float) -> None:
    """A table stays while it has a post, which may have to be drawn again without a name."""
    before = now - SHARED_TABLE_KEPT.total_seconds()
    await sql.run(
        "DELETE FROM games WHERE channel IS NOT NULL AND last_at < ?"
        f" AND NOT {is_posted(SharedTable, 'games.id')}",
        (before,),
    )
