"""Finding, adding and saving games."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.model.browser import GameOrPuzzle
from bot.model.kinds import KINDS, Kind
from bot.model.saved_game import Deal, SavedGame, Seat
from bot.store import browser_keys, players
from bot.store.game_rows import (
    HAS_MOVED,
    NewRows,
    changing_columns,
    fixed_columns,
    new_rows,
    saved_game_from,
)
from bot.store.sqlite.database import Sql
from engine import game as games
from engine.advice import Advice
from engine.games.catalog import VARIANTS, Solitaire, Variant
from engine.notation import read_moves
from engine.scoring.progress import progress_of
from engine.turns import Act, Turn

FEW_TURNS = 100
"""The most positions that are parsed or serialised on the event loop. More go to a thread, so that
other players' clicks do not wait.
"""
MOST_UNFINISHED = 33
"""The most unfinished games that are listed: a month of abandoned dailies, and a few others."""

SECRET_UNTIL = """(
    SELECT ifnull(max(coalesce(races.closes_at, twin.closes_at)), 0)
    FROM games AS twin LEFT JOIN races ON races.id = twin.race
    WHERE (twin.fingerprint, twin.player) = (games.fingerprint, games.player)
)"""
_HAS_DEADLINE = "outcome IS NULL AND closes_at IS NOT NULL AND NOT late"

# A game's trail is the earlier and undone positions that Undo and Redo need. One statement reads
# both, so that they are always of the same revision.
_SELECT = f"""
    SELECT games.*, {players.SETTINGS_COLUMNS}, (
        SELECT json_group_array(json_array(trail.depth, trail.position, trail.act, trail.moves))
        FROM trail WHERE trail.game = games.id
        AND trail.depth BETWEEN games.depth - ? AND games.depth + min(?, games.ahead) - 1
    ) AS trail
    FROM games JOIN players ON players.id = games.player
"""


class RevisionConflict(Exception):
    """Raised when turns cannot be saved, because the game has changed since it was loaded."""


async def select(sql: Sql, where: str, *values: object, undos: int = 0) -> list[SavedGame]:
    """Load the games that match an SQL condition, each with enough history to undo or redo `undos`
    turns.
    """
    rows = await sql.rows(f"{_SELECT} WHERE {where}", (undos, undos, *values))
    if undos > FEW_TURNS:
        return await asyncio.to_thread(list, map(saved_game_from, rows))
    return list(map(saved_game_from, rows))


async def load(sql: Sql, game: int, undos: int = 0) -> SavedGame | None:
    return next(iter(await select(sql, "games.id = ?", game, undos=undos)), None)


async def unfinished(sql: Sql, player: int, solitaire: Solitaire, kind: Kind) -> SavedGame | None:
    """Return the player's unfinished game of a kind that allows only one at a time, or None."""
    where = "player = ? AND solitaire = ? AND kind = ? AND outcome IS NULL"
    return next(iter(await select(sql, where, player, solitaire.key, kind.key)), None)


async def all_unfinished(sql: Sql, player: int, solitaire: Solitaire) -> list[SavedGame]:
    """Return the player's unfinished games, without shared tables, by kind and then newest first.

    Late games come last, and are left out if no card has been moved.
    """
    kinds = " ".join(f"WHEN '{key}' THEN {place}" for place, key in enumerate(KINDS))
    where = (
        "player = ? AND solitaire = ? AND outcome IS NULL AND channel IS NULL"
        f" AND ({HAS_MOVED} OR NOT late)"
        f" ORDER BY late, CASE kind {kinds} END, games.id DESC LIMIT {MOST_UNFINISHED}"
    )
    return await select(sql, where, player, solitaire.key)


async def finished(sql: Sql, player: int, skip: int, most: int) -> list[SavedGame]:
    """Return a page of the player's finished games in which a card was moved, latest first."""
    page = (
        f"SELECT id FROM games WHERE player = ? AND outcome IS NOT NULL AND {HAS_MOVED}"
        " ORDER BY last_at DESC, id DESC LIMIT ? OFFSET ?"
    )
    where = f"games.id IN ({page}) ORDER BY last_at DESC, games.id DESC"
    return await select(sql, where, player, most, skip)


async def last_touched(sql: Sql, player: int, solitaire: Solitaire, undos: int) -> SavedGame | None:
    where = "games.id = (SELECT game FROM touched WHERE player = ? AND solitaire = ?)"
    return next(iter(await select(sql, where, player, solitaire.key, undos=undos)), None)


async def touch(sql: Sql, saved: SavedGame) -> None:
    """Mark the game as last touched, so that typed moves go to it and the browser shows it."""
    # The player may have had the game erased since it was loaded.
    await sql.run(
        "REPLACE INTO touched SELECT player, solitaire, id FROM games WHERE id = ?", (saved.id,)
    )
    await browser_keys.note_opened(
        sql, saved.seat.player, GameOrPuzzle(is_puzzle=False, id=saved.id)
    )


async def last_variant(sql: Sql, player: int, solitaire: Solitaire) -> Variant | None:
    """Return the variant of the player's latest game, or None if they have none.

    The player does not choose a daily's variant, so a daily counts only if there is no other game.
    """
    row = await sql.row(
        "SELECT variant FROM games WHERE player = ? AND solitaire = ?"
        " ORDER BY day IS NOT NULL, id DESC LIMIT 1",
        (player, solitaire.key),
    )
    return VARIANTS[row["variant"]] if row else None


async def has_played(sql: Sql, player: int, solitaire: Solitaire) -> bool:
    """Whether the player has ever moved in this solitaire, at any kind of table."""
    row = await sql.row(
        f"""
        SELECT 1 FROM games
        WHERE player = :player AND solitaire = :solitaire AND {HAS_MOVED} AND channel IS NULL
        UNION ALL
        SELECT 1 FROM movers JOIN games ON games.id = movers.game
        WHERE movers.player = :player AND solitaire = :solitaire
        LIMIT 1
        """,
        {"player": player, "solitaire": solitaire.key},
    )
    return row is not None


async def has_seen(sql: Sql, player: int, deal: Deal) -> bool:
    """Whether the player has had these cards before."""
    row = await sql.row(
        "SELECT 1 FROM games WHERE fingerprint = :cards AND player = :player LIMIT 1",
        {"cards": deal.fingerprint, "player": player},
    )
    return row is not None


async def make_practice(sql: Sql, player: int, deal: Deal) -> list[SavedGame]:
    """Turn the player's unfinished games with these cards into practice, and return them as they
    were before.
    """
    where = "fingerprint = ? AND player = ? AND outcome IS NULL"
    found = await select(sql, where, deal.fingerprint, player)
    await sql.run(f"UPDATE games SET practice = 1 WHERE {where}", (deal.fingerprint, player))
    return found


async def add(sql: Sql, seat: Seat, deal: Deal, at: float) -> SavedGame:
    known = deal.chosen or await has_seen(sql, seat.player, deal)
    practice = known or not seat.kind.earns_points
    game, advice = games.deal(deal.rules, deal.cards, at), Advice(deal.solution)
    columns = fixed_columns(seat, deal, at) | changing_columns(game, advice)
    progress = 0 if seat.day else None
    game_id = await sql.insert("games", columns | {"practice": practice, "progress": progress})
    (saved,) = await select(sql, "games.id = ?", game_id)
    if not seat.kind.anyone_moves:
        await touch(sql, saved)
    return saved


async def rows_for(game: games.Game, turns: Sequence[Turn]) -> NewRows:
    """Build the rows that `save` writes for a game's latest turns.

    Call this before opening the transaction, so that a long chain of turns does not hold the write
    lock.
    """
    if len(turns) + len(game.earlier) + len(game.undone) > FEW_TURNS:
        return await asyncio.to_thread(new_rows, game, turns)
    return new_rows(game, turns)


async def save(sql: Sql, saved: SavedGame, rows: NewRows | None = None) -> SavedGame:
    """Write the game's unsaved turns. Raises `RevisionConflict` if the stored game has moved on."""
    game, before = saved.game, saved.revision - len(saved.unsaved)
    columns = changing_columns(game, saved.advice)
    # SQLite's max() is NULL if either value is, so a game whose progress is unknown stays unknown.
    progress = progress_of(game) if saved.seat.day and not game.tally.helped else None
    row = await sql.row(
        f"UPDATE games SET {', '.join(f'{name} = :{name}' for name in columns)},"
        " practice = practice OR :helped,"
        " progress = iif(late, progress, max(progress, :progress))"
        " WHERE id = :id AND turns = :before RETURNING practice, late",
        columns | {"id": saved.id, "before": before, "progress": progress},
    )
    if row is None:
        raise RevisionConflict
    turns, trail = rows or await rows_for(game, saved.unsaved)
    await sql.run_with_rows(
        "INSERT INTO turns (game, number, act, at, moves, back) VALUES",
        [(saved.id, *each) for each in turns],
    )
    await sql.run_with_rows("REPLACE INTO trail VALUES", [(saved.id, *each) for each in trail])
    if game.outcome:
        await sql.run("DELETE FROM trail WHERE game = ?", (saved.id,))
    practice, late = map(bool, row)
    return replace(saved, practice=practice, late=late, unsaved=(), stored=None)


async def overdue(sql: Sql, now: float, player: int | None, most: int) -> list[SavedGame]:
    """Return games past their deadline but not yet marked late. With `player` None, anyone's."""
    where = f"{_HAS_DEADLINE} AND closes_at <= ? AND player = ifnull(?, player) LIMIT ?"
    return await select(sql, where, now, player, most)


async def make_late(sql: Sql, saved: SavedGame) -> None:
    await sql.run("UPDATE games SET late = 1, practice = 1 WHERE id = ?", (saved.id,))


async def next_deadline(sql: Sql) -> float | None:
    row = await sql.row(f"SELECT min(closes_at) FROM games WHERE {_HAS_DEADLINE}")
    return row[0] if row else None


async def secret_until(sql: Sql, game: int) -> float:
    """Return when the last ranking of this game's cards closes, or 0 if they were never ranked.

    All of the player's games with the same cards count, such as the one that this was played on
    from.
    """
    (row,) = await sql.rows(f"SELECT {SECRET_UNTIL} FROM games WHERE id = ?", (game,))
    return float(row[0])


async def ranked_progress(sql: Sql, game: int) -> int | None:
    """Return how far a daily got while it was ranked, out of 100, or None if that is not known."""
    return await sql.value("SELECT progress FROM games WHERE id = ?", (game,))


async def log(sql: Sql, saved: SavedGame) -> list[Turn]:
    rows = await sql.rows(
        "SELECT act, at, moves, back FROM turns WHERE game = ? AND number <= ? ORDER BY number",
        (saved.id, saved.revision),
    )
    return [Turn(Act(act), at, read_moves(moves), back) for act, at, moves, back in rows]
