"""A channel's shared tables, and who has moved at them."""

from bot.model.saved_game import NOBODY, Mover, SavedGame
from bot.model.subjects import MovedTable, SharedTable
from bot.store import games, posts
from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Sql
from engine.game import Game
from engine.turns import Act


async def in_channel(sql: Sql, channel: int, since: float) -> list[SavedGame]:
    """Return a channel's unfinished shared tables played after `since`, the latest first."""
    where = "channel = ? AND outcome IS NULL AND last_at > ? ORDER BY last_at DESC, games.id DESC"
    return await games.select(sql, where, channel, since)


async def credit(sql: Sql, saved: SavedGame, player: int, before: Game) -> int:
    """Credit a player with the moves made at a shared table since `before`, and return their total.

    A hint or a failed rescue is not credited, and returns 0.
    """
    if saved.game.last_act in (Act.HINT, Act.NO_RESCUE):
        return 0
    (row,) = await sql.rows(
        "INSERT INTO movers VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE"
        " SET moves = moves + excluded.moves, latest = excluded.latest RETURNING moves",
        (saved.id, player, saved.game.tally.moves - before.tally.moves, saved.revision),
    )
    return int(row["moves"])


async def movers(sql: Sql, saved: SavedGame) -> list[Mover]:
    """Return the players who have moved at a shared table, those with the most moves first."""
    rows = await sql.rows(
        f"SELECT player, iif({is_listed('movers.player')}, {name_of('movers.player')}, NULL),"
        " moves, latest FROM movers WHERE game = :game ORDER BY moves DESC, latest",
        {"game": saved.id, "guild": saved.seat.guild},
    )
    return [Mover(*row) for row in rows]


async def remove_player(sql: Sql, player: int) -> None:
    """Remove a player who is being erased from all shared tables, crediting `NOBODY` instead.

    A table is deleted if nobody else has moved at it, and it is the player's or has no starter.
    """
    values = {"player": player, "nobody": NOBODY}
    own = await sql.rows(
        """
        DELETE FROM games WHERE channel NOT NULL AND (
            player = :player
            OR player = :nobody AND id IN (SELECT game FROM movers WHERE player = :player)
        ) AND NOT EXISTS (
            SELECT 1 FROM movers WHERE game = games.id AND player NOT IN (:player, :nobody)
        ) RETURNING id
        """,
        values,
    )
    for (game,) in own:
        await posts.withdraw_all(sql, SharedTable(game), MovedTable(game))
    started = "player = :player AND channel NOT NULL"
    await sql.run(
        "INSERT OR IGNORE INTO players (id, name) SELECT :nobody, ''"
        f" WHERE EXISTS (SELECT 1 FROM games WHERE {started})"
        " OR EXISTS (SELECT 1 FROM movers WHERE player = :player)",
        values,
    )
    await sql.run(f"UPDATE games SET player = :nobody WHERE {started}", values)
    await sql.run(
        "INSERT INTO movers SELECT game, :nobody, moves, latest FROM movers WHERE player = :player"
        " ON CONFLICT DO UPDATE"
        " SET moves = moves + excluded.moves, latest = max(latest, excluded.latest)",
        values,
    )
    await sql.run("DELETE FROM movers WHERE player = :player", values)
