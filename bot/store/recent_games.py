"""Limiting how many games are stored for each player, however many they start.

A finished game joins a queue. When the queue is too long, the oldest game is deleted, unless a
streak or a board still needs it. What the game added to the player's records and to the boards'
totals stays in either case.
"""

from datetime import timedelta

from bot.model.boards import BEST_A_DAY
from bot.model.saved_game import SavedGame
from bot.model.subjects import SharedTable
from bot.store.posts import is_posted
from bot.store.sqlite.database import Sql

MOST_GAMES = 1000
"""The most finished games in a player's queue."""
MOST_TURNS = 200_000
"""The most turns in all of a player's queued games, so that long games cannot fill the disk."""
MOST_UNTOUCHED = 5
"""The most games that are kept for a player although they ended before their first move.

They are kept only so that the buttons of their messages still work.
"""
MOST_LEFT = 20
"""The most unfinished attempts at closed races and at challenges, per player and solitaire."""
SHARED_TABLE_KEPT = timedelta(days=31)
"""How long a shared table is kept after its last move.

It belongs to its channel, so it does not count towards the limits of the player who started it.
"""

_AT_ONCE = 25

# A game is kept if it is a daily, which streaks need; if it is void, so that an admin can restore
# it; or if it is one of the day's best wins, which a board counts.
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
    """Delete a player's unfinished attempts at races and challenges beyond `MOST_LEFT`.

    Those that were played longest ago go first. `dealt` is the new attempt that needs the room.
    """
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
    """Add a finished game to its player's queue, and delete the oldest if there are too many."""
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
            # Unlink any challenge first, or the cascade would delete it while others play it. It
            # has its own copy of the cards.
            await sql.run("UPDATE races SET game = NULL WHERE game = ?", (game,))
            await sql.run("DELETE FROM games WHERE id = ?", (game,))


async def drop_old_shared_tables(sql: Sql, now: float) -> None:
    """Delete the shared tables in which nobody has moved for `SHARED_TABLE_KEPT`.

    A table that still has a post is kept, since the post may have to be redrawn without a name.
    """
    before = now - SHARED_TABLE_KEPT.total_seconds()
    await sql.run(
        "DELETE FROM games WHERE channel IS NOT NULL AND last_at < ?"
        f" AND NOT {is_posted(SharedTable, 'games.id')}",
        (before,),
    )
