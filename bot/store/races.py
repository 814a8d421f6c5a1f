"""Races, and each player's attempt at one."""

from enum import StrEnum

from bot.model.kinds import KINDS
from bot.model.races import Race, Racer
from bot.model.ranking import RankKey
from bot.model.saved_game import Deal, SavedGame
from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Row, Sql
from engine.cards import read_cards, write_cards
from engine.catalog import VARIANTS, Options
from engine.game import Outcome
from engine.notation import read_moves, write_moves
from engine.progress import progress
from engine.scoring import share_left

_FIGURES = ("outcome", "helped", *RankKey._fields)
_DUELS = "(host, opponent) IN (VALUES (:one, :other), (:other, :one))"


class Stage(StrEnum):
    """The values are a save format."""

    OPEN = "open"
    CLOSED = "closed"
    """Its results are final, and its winner is still to be named."""
    ANNOUNCED = "announced"


async def add(sql: Sql, race: Race, game: int | None = None) -> int:
    """Gives the race its id. `game` is the one that a challenge is made from."""
    deal = race.deal
    columns = {
        "kind": race.kind.key,
        "game": game,
        **{
            name: getattr(race, name)
            for name in ("guild", "host", "opponent", "minutes", "closes_at")
        },
        "variant": deal.variant.key,
        "relaxed": deal.options.relaxed,
        "auto_move": deal.options.auto_move,
        "cards": write_cards(deal.cards),
        "number": deal.number,
        "unsolved": deal.unsolved,
        "solution": write_moves(deal.solution),
    }
    (row,) = await sql.rows(
        f"INSERT INTO races ({', '.join(columns)}) VALUES (:{', :'.join(columns)}) RETURNING id",
        columns,
    )
    return int(row["id"])


async def load(sql: Sql, race: int) -> Race | None:
    row = await sql.row("SELECT * FROM races WHERE id = ?", (race,))
    return _race_in(row) if row else None


async def made_from(sql: Sql, game: int, guild: int | None) -> Race | None:
    row = await sql.row("SELECT * FROM races WHERE game = ? AND guild IS ?", (game, guild))
    return _race_in(row) if row else None


async def hosted(sql: Sql, host: int, now: float) -> int:
    """How many open races the player has started."""
    query = "SELECT count(*) FROM races WHERE host = ? AND closes_at > ?"
    (row,) = await sql.rows(query, (host, now))
    return int(row[0])


async def set_rematch(sql: Sql, race: int, rematch: int) -> None:
    await sql.run("UPDATE races SET rematch = ? WHERE id = ?", (rematch, race))


async def attempt(sql: Sql, race: int, player: int) -> int | None:
    """The player's game. It is 0 if they have had their attempt and the game is no longer kept."""
    row = await sql.row(
        "SELECT game FROM racers WHERE race = :race AND player = :player"
        " UNION ALL SELECT NULL FROM spent_races WHERE race = :race AND player = :player"
        " ORDER BY game DESC",
        {"race": race, "player": player},
    )
    return row["game"] or 0 if row else None


async def enter(sql: Sql, race: int, saved: SavedGame) -> None:
    figures = _figures(saved) | {"race": race, "player": saved.seat.player, "game": saved.id}
    await sql.run(
        f"INSERT INTO racers ({', '.join(figures)}) VALUES (:{', :'.join(figures)})", figures
    )


async def advance(sql: Sql, saved: SavedGame) -> None:
    """Note where a racer's game has come to. Undo and Restart take no progress back."""
    await sql.run(
        f"UPDATE racers SET {', '.join(f'{name} = :{name}' for name in _FIGURES)},"
        " progress = max(progress, :progress) WHERE race = :race AND game = :game"
        " AND (SELECT stage FROM races WHERE id = :race) = 'open'",
        _figures(saved) | {"race": saved.seat.race, "game": saved.id},
    )


async def close_if_both_are_done(sql: Sql, duel: int, now: float) -> None:
    closed = await sql.rows(
        "UPDATE races SET closes_at = :now"
        " WHERE id = :duel AND opponent IS NOT NULL AND closes_at > :now"
        " AND (SELECT count(outcome) FROM racers WHERE race = :duel) = 2 RETURNING 1",
        {"duel": duel, "now": now},
    )
    if closed:
        # Both ended in time, and their cards are no secret any more.
        await sql.run(
            "UPDATE games SET closes_at = NULL"
            " WHERE id IN (SELECT game FROM racers WHERE race = ?)",
            (duel,),
        )


async def racers(sql: Sql, race: Race) -> list[Racer]:
    """In the order that they joined, without those whom the race's server does not list."""
    return (await _racers(sql, "race = :race", {"race": race.id, "guild": race.guild})).get(
        race.id, []
    )


async def past_duels(sql: Sql, duel: Race, now: float) -> list[list[Racer]]:
    """The racers of every closed duel between the same two, as far as this duel."""
    duels = f"SELECT id FROM races WHERE {_DUELS} AND id <= :duel AND closes_at <= :now"
    values = {"one": duel.host, "other": duel.opponent, "duel": duel.id, "now": now}
    return list((await _racers(sql, f"race IN ({duels})", values | {"guild": duel.guild})).values())


async def name(sql: Sql, player: int | None, guild: int | None) -> str | None:
    """None if they have never played, or the server does not list them."""
    query = f"SELECT iif({is_listed(':player')}, {name_of(':player')}, NULL)"
    (row,) = await sql.rows(query, {"player": player, "guild": guild})
    return None if row[0] is None else str(row[0])


async def next_to_close(sql: Sql) -> Race | None:
    row = await sql.row(
        "SELECT * FROM races WHERE stage != 'announced' AND closes_at IS NOT NULL"
        " ORDER BY closes_at LIMIT 1"
    )
    return _race_in(row) if row else None


async def move_on(sql: Sql, race: int, before: Stage, after: Stage) -> None:
    await sql.run(
        "UPDATE races SET stage = ?, solution = '' WHERE id = ? AND stage = ?",
        (after, race, before),
    )
    await sql.run("DELETE FROM spent_races WHERE race = ?", (race,))


async def remove_closed(sql: Sql, before: float) -> None:
    """A duel that both have played stays, as part of their score."""
    await sql.run(
        "DELETE FROM races WHERE closes_at < ?"
        " AND (opponent IS NULL OR (SELECT count(*) FROM racers WHERE race = races.id) < 2)",
        (before,),
    )


async def _racers(sql: Sql, where: str, values: dict[str, object]) -> dict[int, list[Racer]]:
    rows = await sql.rows(
        f"""
        SELECT racers.*, {name_of("racers.player")} AS name FROM racers
        WHERE {where} AND {is_listed("racers.player")} AND NOT EXISTS (
            SELECT 1 FROM entries WHERE (game, guild) = (racers.game, :guild) AND void
        ) ORDER BY id
        """,
        values,
    )
    found: dict[int, list[Racer]] = {}
    for row in rows:
        key = RankKey(bool(row["assisted"]), row["seconds"], row["moves"])
        outcome = row["outcome"] and Outcome(row["outcome"])
        racer = Racer(
            row["player"], row["name"], outcome, row["progress"], key, bool(row["helped"])
        )
        found.setdefault(row["race"], []).append(racer)
    return found


def _figures(saved: SavedGame) -> dict[str, object]:
    game = saved.game
    return {
        "outcome": game.outcome,
        # Aces that go home at the deal are nobody's doing.
        "progress": progress(game.rules, game.start.table, game.table) if game.depth else 0,
        "helped": not share_left(game.tally),
        **saved.rank_key._asdict(),
    }


def _race_in(row: Row) -> Race:
    deal = Deal(
        VARIANTS[row["variant"]],
        Options(bool(row["relaxed"]), bool(row["auto_move"])),
        read_cards(row["cards"]),
        row["number"],
        unsolved=bool(row["unsolved"]),
        solution=read_moves(row["solution"]),
    )
    rest = (row[name] for name in ("opponent", "minutes", "closes_at", "rematch"))
    return Race(row["id"], KINDS[row["kind"]], row["guild"], row["host"], deal, *rest)
