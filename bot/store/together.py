"""A channel's shared tables, and who has moved at them."""

from typing import NamedTuple

from bot.model.saved_game import SavedGame
from bot.store import games
from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Sql


class Mover(NamedTuple):
    name: str
    moves: int
    latest: int
    """The game's revision after their last move."""


async def in_channel(sql: Sql, channel: int, since: float) -> list[SavedGame]:
    """The unfinished tables that have been played since a time, the latest first."""
    where = "channel = ? AND outcome IS NULL AND last_at > ? ORDER BY last_at DESC, games.id DESC"
    return await games.select(sql, where, channel, since)


async def credit(sql: Sql, saved: SavedGame, player: int, moves: int) -> None:
    await sql.run(
        "INSERT INTO movers SELECT ?, id, ?, ? FROM players WHERE id = ?"
        " ON CONFLICT DO UPDATE SET moves = moves + excluded.moves, latest = excluded.latest",
        (saved.id, moves, saved.revision, player),
    )


async def movers(sql: Sql, saved: SavedGame) -> list[Mover]:
    """Those with the most moves first. Whoever the server does not list is "Someone"."""
    rows = await sql.rows(
        f"SELECT iif({is_listed('movers.player')}, {name_of('movers.player')}, 'Someone'),"
        " moves, latest FROM movers WHERE game = :game ORDER BY moves DESC, latest",
        {"game": saved.id, "guild": saved.seat.guild},
    )
    return [Mover(*row) for row in rows]
