"""Races, duels and challenges, and each player's attempt at one."""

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
    """Insert a race and return its id.

    For a challenge, `game` is the game that it was made from.
    """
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
    """Return a server's existing challenge with the same cards and rules as a game, or None.

    If `guild` is None, only a challenge in which this very game is entered is found.
    """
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
    """Return the races and duels that a player has started and that are still open."""
    rows = await sql.rows("SELECT * FROM races WHERE host = ? AND closes_at > ?", (host, now))
    return [_race_in(row) for row in rows]


async def claim_ping(sql: Sql, host: int, opponent: int, now: float) -> bool:
    """Return whether the host may ping an opponent about a duel, and if so record the ping.

    The host may not if they pinged that opponent in the last day, unless the opponent has since
    joined one of the host's duels.
    """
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
    """Whether a player has joined a race, even if they have erased their data since."""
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
    """Save a racer's progress and outcome, and queue an edit of the race's post.

    The furthest progress is kept, so Undo and Restart never lower it. A sealed attempt causes no
    edit.
    """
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
    """Mark an attempt at a race as played with help, so that it takes no place in the standings."""
    await sql.run("UPDATE racers SET unplaced = 1 WHERE race = ? AND game = ?", (race, game))
    await posts.changed(sql, RacePost(race))


async def update_duel_closing_time(sql: Sql, duel: int, now: float) -> None:
    """Recalculate when an open duel closes: as soon as there is nobody left to wait for.

    While the invitation is open, a finished game's deadline still counts. Otherwise the closing
    time would reveal that the first player has finished.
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
    await update_duel_closing_time(sql, duel, now)
    await posts.changed(sql, RacePost(duel))


async def invitations(sql: Sql, guild: int, player: int, now: float) -> list[int]:
    """Return the ids of the player's duels in a server, as host or opponent, that can be joined."""
    rows = await sql.rows(
        "SELECT id FROM races WHERE (host = :player OR opponent = :player) AND guild = :guild"
        " AND invited_until > :now AND closes_at > :now",
        {"player": player, "guild": guild, "now": now},
    )
    return [duel for (duel,) in rows]


async def racers(sql: Sql, race: Race) -> list[Racer]:
    """Return a race's players in the order in which they joined.

    Players who are not listed in the race's server, and voided attempts, are left out.
    """
    return (await _racers(sql, "race = :race", {"race": race.id, "guild": race.guild})).get(
        race.id, []
    )


async def past_duels(sql: Sql, duel: Race, now: float) -> list[list[Racer]]:
    """Return the racers of each closed duel between the same two players, up to this duel.

    This duel is included once it has closed.
    """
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
    """Remove a player who is being erased from all races, which the other players keep.

    A race is deleted if nobody else has joined it, and it is the player's or has no host.
    """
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
    """Delete old races, challenges whose games are all gone, and expired pings.

    A race is old if it closed before `closed_before`. Anything that still has a post is kept. So is
    a duel that both players joined, because it counts in their head-to-head score.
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
