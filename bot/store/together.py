"""A channel's shared tables, and who has moved at them."""

from bot.model.saved_game import Mover, SavedGame
from bot.store import games
from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Sql
from engine.game import Game
from engine.turns import Act


async def in_channel(sql: Sql, channel: int, since: float) -> list[SavedGame]:
    """The unfinished tables that have been played since a time, the latest first."""
    where = "channel = ? AND outcome IS NULL AND last_at > ? ORDER BY last_at DESC, games.id DESC"
    return await games.select(sql, where, channel, since)


async def credit(sql: Sql, saved: SavedGame, player: int, before: Game) -> int:
    """Credit a player with the turns since `before`, and give all their moves at the table."""
    if saved.game.last_act in (Act.HINT, Act.NO_RESCUE):
        return 0
    (row,) = await sql.rows(
        "INSERT INTO movers VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE"
        " SET moves = moves + excluded.moves, latest = excluded.latest RETURNING moves",
        (saved.id, player, saved.game.tally.moves - before.tally.moves, saved.revision),
    )
    return int(row["moves"])


async def movers(sql: Sql, saved: SavedGame) -> list[Mover]:
    """Those with the most moves first."""
    rows = await sql.rows(
        f"SELECT player, iif({is_listed('movers.player')}, {name_of('movers.player')}, NULL),"
        " moves, latest FROM movers WHERE game = :game ORDER BY moves DESC, latest",
        {"game": saved.id, "guild": saved.seat.guild},
    )
    return [Mover(*row) for row in rows]
