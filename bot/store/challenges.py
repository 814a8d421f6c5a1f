"""Posted deals, and each player's first attempt at them."""

from typing import NamedTuple

from bot.model.saved_game import SavedGame
from bot.store import games
from bot.store.sqlite.database import Sql
from engine.game import FREE_HINTS, Outcome


class Attempt(NamedTuple):
    player: int
    name: str
    outcome: Outcome | None
    practice: bool
    assisted: bool
    seconds: float
    moves: int


async def post(sql: Sql, game: int, guild: int | None) -> int:
    """The game's challenge in this server. Posting it again shows the same standings."""
    row = await sql.row("SELECT id FROM challenges WHERE game = ? AND guild IS ?", (game, guild))
    if row is None:
        insert = "INSERT INTO challenges (game, guild) VALUES (?, ?) RETURNING id"
        (row,) = await sql.rows(insert, (game, guild))
    return int(row["id"])


async def posted_game(sql: Sql, challenge: int) -> SavedGame | None:
    where = "games.id = (SELECT game FROM challenges WHERE id = ?)"
    return next(iter(await games.select(sql, where, challenge)), None)


async def first_attempts(sql: Sql, challenge: int) -> list[Attempt]:
    """Best first. The game that was posted is its player's first attempt."""
    rows = await sql.rows(
        """
        SELECT player, name, outcome, practice, moves,
            rescues > 0 OR hints > :free_hints OR coached AS assisted,
            max(iif(day IS NULL, seconds, last_at - dealt_at), entered) AS time
        FROM games JOIN players ON players.id = games.player
        WHERE games.id IN (
            SELECT min(id) FROM games
            WHERE challenge = :challenge OR id = (SELECT game FROM challenges WHERE id = :challenge)
            GROUP BY player
        )
        ORDER BY outcome IS NOT 'won', outcome IS NOT NULL,
            practice, assisted, time, moves, games.id
        """,
        {"challenge": challenge, "free_hints": FREE_HINTS},
    )
    return [
        Attempt(player, name, outcome and Outcome(outcome), bool(seen), bool(helped), time, moves)
        for player, name, outcome, seen, moves, helped, time in rows
    ]
