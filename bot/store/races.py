"""Races, and each player's attempt at one."""

from dataclasses import replace

from bot.model.boards import RankKey
from bot.model.kinds import KINDS
from bot.model.races import INVITATION, CalledOff, Race, Racer
from bot.model.saved_game import Deal, SavedGame
from bot.model.subjects import RacePost, RaceWinner
from bot.store import games, posts
from bot.store.members import is_listed, is_void, name_of
from bot.store.sqlite.database import Row, Sql
from engine.cards import read_cards, write_cards
from engine.game import Outcome
from engine.games.catalog import VARIANTS, Options
from engine.notation import read_moves, write_moves
from engine.scoring.progress import progress_of

_FIGURES = ("outcome", *RankKey._fields)
_TERMS = ("opponent", "minutes", "closes_at", "invited_until", "channel", "rematch")
_DUELS = "(host, opponent) IN (VALUES (:one, :other), (:other, :one))"


async def add(sql: Sql, race: Race, game: int | None = None) -> int:
    """Gives the race its id. `game` is the one that a challenge is made from."""
    deal = race.deal
    columns = {
        "kind": race.kind.key,
        "game": game,
        **{name: getattr(race, name) for name in ("guild", "host", *_TERMS)},
        "variant": deal.variant.key,
        "relaxed": deal.options.relaxed,
        "auto_move": deal.options.auto_move,
        "cards": write_cards(deal.cards),
        "number": deal.number,
        "unsolved": deal.unsolved,
        "solution": write_moves(deal.solution),
    }
    return await sql.insert("races", columns)


async def load(sql: Sql, race: int) -> Race | None:
    row = await sql.row("SELECT * FROM races WHERE id = ?", (race,))
    return _race_in(row) if row else None


async def challenge_on(sql: Sql, saved: SavedGame, guild: int | None) -> Race | None:
    """A server's challenge on a game's cards and rules. Outside a server, the game's own."""
    deal = saved.deal
    row = await sql.row(
        "SELECT * FROM races WHERE closes_at IS NULL AND guild IS ?"
        " AND (variant, cards, relaxed) = (?, ?, ?)"
        " AND (guild NOT NULL OR id IN (SELECT race FROM racers WHERE game = ?))",
        (guild, deal.variant.key, write_cards(deal.cards), deal.options.relaxed, saved.id),
    )
    return _race_in(row) if row else None


async def is_first_attempt(sql: Sql, saved: SavedGame) -> bool:
    query = "SELECT 1 FROM games WHERE fingerprint = ? AND player = ? AND id < ?"
    return not await sql.row(query, (saved.deal.fingerprint, saved.seat.player, saved.id))


async def open_of(sql: Sql, host: int | None, now: float) -> list[Race]:
    """The races and duels that the player has started, and that are still open."""
    rows = await sql.rows("SELECT * FROM races WHERE host = ? AND closes_at > ?", (host, now))
    return [_race_in(row) for row in rows]


async def claim_ping(sql: Sql, host: int, opponent: int, now: float) -> bool:
    """False if the host has pinged them within a day, and they have not played a duel since."""
    return bool(
        await sql.rows(
            "INSERT INTO pings VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET at = excluded.at"
            f" WHERE at <= excluded.at - {INVITATION} RETURNING 1",
            (host, opponent, now),
        )
    )


async def clear_ping(sql: Sql, duel: Race) -> None:
    await sql.run("DELETE FROM pings WHERE (player, opponent) = (?, ?)", (duel.host, duel.opponent))


async def set_rematch(sql: Sql, race: int, rematch: int) -> None:
    await sql.run("UPDATE races SET rematch = ? WHERE id = ?", (rematch, race))


async def has_joined(sql: Sql, race: int, player: int | None) -> bool:
    """Even if they have erased their data since."""
    query = """
        SELECT 1 FROM racers WHERE race = :race AND player = :player
        UNION ALL SELECT 1 FROM spent_races WHERE race = :race AND player = :player
    """
    return bool(await sql.row(query, {"race": race, "player": player}))


async def attempt(sql: Sql, race: int, player: int) -> SavedGame | None:
    where = "games.id = (SELECT game FROM racers WHERE race = ? AND player = ?)"
    return next(iter(await games.select(sql, where, race, player)), None)


async def enter(
    sql: Sql, race: int, saved: SavedGame, progress: int = 0, *, is_sealed: bool = False
) -> None:
    racer = {"race": race, "player": saved.seat.player, "game": saved.id, "progress": progress}
    await sql.insert("racers", _figures(saved) | racer | {"is_sealed": is_sealed})
    await posts.changed(sql, RacePost(race))


async def advance(sql: Sql, race: int, saved: SavedGame) -> None:
    """Note where a racer's game has come to. Undo and Restart take no progress back."""
    is_shown = await sql.value(
        f"UPDATE racers SET {', '.join(f'{name} = :{name}' for name in _FIGURES)},"
        " progress = max(progress, :progress), unplaced = max(unplaced, :unplaced)"
        " WHERE race = :race AND game = :game"
        " AND (progress < :progress OR unplaced < :unplaced OR outcome IS NOT :outcome)"
        " RETURNING NOT is_sealed",
        _figures(saved) | {"race": race, "game": saved.id},
    )
    if is_shown:
        await posts.changed(sql, RacePost(race))


async def unplace(sql: Sql, race: int, game: int) -> None:
    """List an attempt as one with help."""
    await sql.run("UPDATE racers SET unplaced = 1 WHERE race = ? AND game = ?", (race, game))
    await posts.changed(sql, RacePost(race))


async def reckon_duel(sql: Sql, duel: int, now: float) -> None:
    """Have an open duel close when there is nobody left to wait for, which may be now.

    While the invitation stands, the time must not tell that the first player has finished.
    """
    await sql.run(
        """
        UPDATE races SET closes_at = max(
            :now,
            invited_until,
            (SELECT ifnull(max(games.closes_at), 0) FROM racers JOIN games ON games.id = racers.game
                WHERE racers.race = :duel AND (games.outcome IS NULL OR invited_until > :now))
        ) WHERE id = :duel AND invited_until IS NOT NULL AND closes_at > :now
        """,
        {"duel": duel, "now": now},
    )


async def end_invitation(
    sql: Sql, duel: int, now: float, called_off: CalledOff | None = None
) -> None:
    await sql.run(
        "UPDATE races SET invited_until = 0, called_off = ifnull(called_off, ?) WHERE id = ?",
        (called_off, duel),
    )
    await reckon_duel(sql, duel, now)
    await posts.changed(sql, RacePost(duel))


async def invitations(sql: Sql, guild: int, player: int, now: float) -> list[int]:
    """The duels that the player is part of in a server, and that can still be joined."""
    rows = await sql.rows(
        "SELECT id FROM races WHERE (host = :player OR opponent = :player) AND guild = :guild"
        " AND invited_until > :now AND closes_at > :now",
        {"player": player, "guild": guild, "now": now},
    )
    return [duel for (duel,) in rows]


async def racers(sql: Sql, race: Race) -> list[Racer]:
    """In the order that they joined, without those whom the race's server does not list."""
    return (await _racers(sql, "race = :race", {"race": race.id, "guild": race.guild})).get(
        race.id, []
    )


async def past_duels(sql: Sql, duel: Race, now: float) -> list[list[Racer]]:
    """The racers of every duel between the same two that had closed when this one did."""
    duels = (
        f"SELECT id FROM races WHERE {_DUELS} AND (closes_at, id) <= (:closes_at, :duel)"
        " AND (closes_at <= :now OR stage = 'announced')"
    )
    values: dict[str, object] = {"one": duel.host, "other": duel.opponent, "guild": duel.guild}
    values |= {"duel": duel.id, "closes_at": duel.closes_at, "now": now}
    return list((await _racers(sql, f"race IN ({duels})", values)).values())


async def next_to_close(sql: Sql) -> Race | None:
    row = await sql.row(
        "SELECT * FROM races WHERE stage != 'announced' AND closes_at IS NOT NULL"
        " ORDER BY closes_at LIMIT 1"
    )
    return _race_in(row) if row else None


async def close(sql: Sql, race: int) -> None:
    await sql.run("UPDATE races SET stage = 'announced', solution = '' WHERE id = ?", (race,))
    await sql.run("DELETE FROM spent_races WHERE race = ?", (race,))


async def remove_player(sql: Sql, player: int, now: float) -> None:
    """Take an erased player out of their races. One in which nobody else has played goes too."""
    values = {"player": player, "now": now}
    own = await sql.rows(
        """
        DELETE FROM races WHERE (
            host = :player
            OR host IS NULL AND id IN (SELECT race FROM racers WHERE player = :player)
        ) AND NOT EXISTS (SELECT 1 FROM racers WHERE race = races.id AND player != :player)
        RETURNING id
        """,
        values,
    )
    for (race,) in own:
        await posts.withdraw_all(sql, RacePost(race), RaceWinner(race))
    await sql.run("DELETE FROM racers WHERE player = :player", values)
    for (duel,) in await sql.rows(
        "SELECT id FROM races WHERE (host = :player OR opponent = :player)"
        " AND opponent NOT NULL AND closes_at > :now",
        values,
    ):
        await end_invitation(sql, duel, now)
    await sql.run("UPDATE races SET host = NULL, game = NULL WHERE host = :player", values)
    await sql.run("UPDATE races SET opponent = NULL WHERE opponent = :player", values)


async def remove_old(sql: Sql, closed_before: float, now: float) -> None:
    """A race stays while it has a post, and a challenge also while any attempt at it is kept.

    A duel that both have played stays, as part of their score.
    """
    await sql.run(
        f"""
        DELETE FROM races WHERE (
            closes_at < ?
                AND (opponent IS NULL OR (SELECT count(*) FROM racers WHERE race = races.id) < 2)
            OR closes_at IS NULL
                AND NOT EXISTS (SELECT 1 FROM racers WHERE race = races.id AND game IS NOT NULL)
        ) AND NOT {posts.is_posted(RacePost, "races.id")}
            AND NOT {posts.is_posted(RaceWinner, "races.id")}
        """,
        (closed_before,),
    )
    await sql.run("DELETE FROM pings WHERE at <= ?", (now - INVITATION,))


async def _racers(sql: Sql, where: str, values: dict[str, object]) -> dict[int, list[Racer]]:
    rows = await sql.rows(
        f"""
        SELECT racers.*, {name_of("racers.player")} AS name FROM racers
        WHERE {where} AND {is_listed("racers.player")} AND NOT {is_void("racers.game")}
        ORDER BY id
        """,
        values,
    )
    found: dict[int, list[Racer]] = {}
    for row in rows:
        key = RankKey(bool(row["helped"]), row["seconds"], row["moves"])
        outcome = row["outcome"] and Outcome(row["outcome"])
        racer = Racer(
            row["player"], row["name"], outcome, row["progress"], key, bool(row["unplaced"])
        )
        found.setdefault(row["race"], []).append(racer)
    return found


def _figures(saved: SavedGame) -> dict[str, object]:
    game = saved.game
    figures = {"outcome": game.outcome, "progress": progress_of(game)}
    return {**figures, "unplaced": game.tally.helped, **saved.rank_key._asdict()}


def _race_in(row: Row) -> Race:
    deal = Deal(
        VARIANTS[row["variant"]],
        Options(bool(row["relaxed"]), bool(row["auto_move"])),
        read_cards(row["cards"]),
        row["number"],
        unsolved=bool(row["unsolved"]),
        solution=read_moves(row["solution"]),
    )
    rest = (row[name] for name in _TERMS)
    race = Race(row["id"], KINDS[row["kind"]], row["guild"], row["host"], deal, *rest)
    called_off = CalledOff(row["called_off"]) if row["called_off"] else None
    return replace(race, called_off=called_off, is_final=row["stage"] == "announced")
