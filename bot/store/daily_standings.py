"""A day's standings: the ranking of each daily deal, who is playing, and a server's streak."""

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from bot.model.boards import DailyStatus, Entrant, Finisher, Group, RankKey, places
from bot.model.subjects import SharedDaily
from bot.store import posts
from bot.store.members import is_listed, is_void, is_void_puzzle, name_of
from bot.store.sqlite.database import Row, Sql
from engine.games.catalog import Variant

_DEAL = "day = :day AND variant = :variant"
_IS_ENTERED = f"guild = :guild AND {_DEAL} AND board = 'daily' AND void = 0"
_ENTRIES = f"FROM entries WHERE {_IS_ENTERED} AND {is_listed('entries.player')}"
_RESULTS = f"FROM results WHERE {_DEAL} AND board = 'daily' AND points > 0"
# `helped` must stay in the sort key. Releases before 0.3.0 ranked a win with help behind all wins
# without, and such wins in an upgraded database keep their places.
_KEY = "helped, seconds, moves"
_IS_AHEAD = f"({_KEY}) < (:helped, :seconds, :moves)"
_AHEAD_HERE = f"SELECT count(*) {_ENTRIES} AND {_IS_AHEAD}"
_AHEAD_EVERYWHERE = f"""
    SELECT total(wins) + (
        SELECT count(*) {_RESULTS} AND (helped, seconds) = (:helped, :seconds) AND moves < :moves
    ) FROM daily_times WHERE {_DEAL} AND (helped, seconds) < (:helped, :seconds)
"""


class DailyBoard(NamedTuple):
    """Identifies the ranking of one daily deal, in one server or across all servers."""

    day: date
    variant: Variant
    guild: int | None = None
    """The server whose players are ranked, or None to rank all of the bot's players."""

    @property
    def values(self) -> dict[str, object]:
        return {"day": self.day.isoformat(), "variant": self.variant.key, "guild": self.guild}


async def winners(sql: Sql, board: DailyBoard) -> int:
    """Return the number of ranked wins on the board."""
    counted = (
        f"count(*) {_ENTRIES}" if board.guild else f"total(wins) FROM daily_times WHERE {_DEAL}"
    )
    return await sql.count(f"SELECT {counted}", board.values)


async def leaders(sql: Sql, board: DailyBoard, most: int) -> list[Finisher]:
    """Return up to `most` of the board's winners with their names, the best first.

    The list is empty for a board without a server, because a player's name is shown only to those
    who share a server with them.
    """
    order = f"ORDER BY {_KEY}, player"
    rows = await sql.rows(
        f"SELECT player, {name_of('best.player')} AS name, {_KEY}"
        f" FROM (SELECT player, {_KEY} {_ENTRIES} {order} LIMIT :most) AS best {order}",
        board.values | {"most": most},
    )
    keys = [_key_in(row) for row in rows]
    return [
        Finisher(place, row["name"], key, row["player"])
        for place, row, key in zip(places(keys), rows, keys, strict=True)
    ]


async def first_placed(sql: Sql, board: DailyBoard) -> list[int]:
    """Return the players who share first place in the board's server."""
    best = f"SELECT {_KEY} {_ENTRIES} ORDER BY {_KEY} LIMIT 1"
    rows = await sql.rows(f"SELECT player {_ENTRIES} AND ({_KEY}) = ({best})", board.values)
    return [player for (player,) in rows]


async def ahead_of(sql: Sql, board: DailyBoard, key: RankKey | None) -> list[int]:
    """Return the players in the board's server whose wins rank ahead of `key`.

    If `key` is None, return all of the board's winners.
    """
    # One array is read several times faster than thousands of rows.
    query = f"SELECT json_group_array(player) {_ENTRIES} AND {_IS_AHEAD if key else 'TRUE'}"
    ((players,),) = await sql.rows(query, board.values | (key._asdict() if key else {}))
    return list(json.loads(players))


async def key_of(sql: Sql, board: DailyBoard, game: int) -> RankKey | None:
    """Return the sort key of a game, or None if it is not one of the board's ranked wins."""
    wins = _ENTRIES if board.guild else _RESULTS
    row = await sql.row(f"SELECT {_KEY} {wins} AND game = :game", board.values | {"game": game})
    return _key_in(row) if row else None


async def keys_of(sql: Sql, board: DailyBoard, players: list[int]) -> list[RankKey]:
    """Return the sort keys of these players' wins on a server's board, in no particular order.

    A player without a ranked win there adds nothing to the list.
    """
    rows = await sql.rows(
        f"SELECT {_KEY} FROM entries INDEXED BY entries_of_player WHERE {_IS_ENTERED}"
        " AND player IN (SELECT value FROM json_each(:players))",
        board.values | {"players": json.dumps(players)},
    )
    return [_key_in(row) for row in rows]


async def excluded_wins(sql: Sql, board: DailyBoard) -> dict[int, RankKey]:
    """Return the ranked wins that the board's server does not count, as sort keys by game id.

    These are the wins that its admins have voided, and the wins of players whom they have barred,
    wherever those were played.
    """
    rows = await sql.rows(
        f"""
        SELECT game, {_KEY} FROM entries INDEXED BY winners_of_day
        WHERE guild = :guild AND {_DEAL} AND board = 'daily' AND void = 1
        UNION ALL SELECT game, {_KEY} FROM bars CROSS JOIN results INDEXED BY wins_of_player
            USING (player) WHERE guild = :guild AND {_DEAL} AND board = 'daily' AND points > 0
        """,
        board.values,
    )
    return {row["game"]: _key_in(row) for row in rows}


async def place_of(sql: Sql, board: DailyBoard, game: int) -> int | None:
    """Return a game's place on the board, or None if it is not one of the board's ranked wins."""
    key = await key_of(sql, board, game)
    ahead = _AHEAD_HERE if board.guild else _AHEAD_EVERYWHERE
    return None if key is None else 1 + await sql.count(ahead, board.values | key._asdict())


async def times(sql: Sql, board: DailyBoard, without: Iterable[RankKey]) -> Sequence[float]:
    """Return the seconds that each ranked win of the deal took, in all servers, the best first.

    The wins in `without` are left out. The result is an array, which numpy reads without copying.
    """
    seconds, left_out = array("d"), Counter((key.helped, key.seconds) for key in without)
    for helped, taken, wins in await sql.rows(
        f"SELECT helped, seconds, wins FROM daily_times WHERE {_DEAL} ORDER BY helped, seconds",
        board.values,
    ):
        seconds += array("d", [taken]) * (wins - left_out[helped, taken])
    return seconds


async def groups(
    sql: Sql, guild: int, day: date, most: int, *, is_ranked: bool
) -> dict[tuple[str, DailyStatus], Group]:
    """Return the players who opened a day's deals in a server, grouped by deal and status.

    The dictionary's key is the solitaire's key and the status. Each group names up to `most`
    players: of losers, those who came furthest, and otherwise those who began last. An unfinished
    game counts as lost unless the day still `is_ranked`.
    """
    rows = await sql.rows(
        f"""
        SELECT daily, doing, size, player, {name_of("ranked.player")} AS name, reached FROM (
            SELECT *, count(*) OVER alike AS size,
                row_number() OVER (alike ORDER BY reached DESC, game DESC) AS number
            FROM (SELECT *, iif(doing = '{DailyStatus.LOST}', progress, NULL) AS reached FROM (
                SELECT daily, game, openings.player, progress, CASE
                    WHEN helped AND practice AND progress IS NULL THEN '{DailyStatus.HELPED}'
                    WHEN outcome = 'won' AND NOT late THEN '{DailyStatus.WON}'
                    WHEN outcome IS NULL AND :is_ranked THEN '{DailyStatus.PLAYING}'
                    ELSE '{DailyStatus.LOST}'
                END AS doing
                FROM openings CROSS JOIN games ON id = game
                WHERE openings.guild = :guild AND openings.day = :day
                    AND {is_listed("openings.player")} AND NOT {is_void("openings.game")}
            )) WINDOW alike AS (PARTITION BY daily, doing)
        ) AS ranked WHERE number <= :most ORDER BY number
        """,
        {"guild": guild, "day": day.isoformat(), "most": most, "is_ranked": is_ranked},
    )
    found = defaultdict[tuple[str, DailyStatus], Group](Group)
    for daily, doing, size, *entrant in rows:
        key = daily, DailyStatus(doing)
        found[key] = Group(size, (*found[key].first_few, Entrant(*entrant)))
    return found


async def shares_changed(sql: Sql, guild: int, player: int, game: int | None = None) -> None:
    """Queue edits of other players' shared daily results whose place depends on this player.

    Only the player's win in `game` is considered, or all of their wins if `game` is None.
    """
    rows = await sql.rows(
        """
        SELECT shared.game FROM posts
        CROSS JOIN entries AS shared
            ON (shared.game, shared.guild) = (json_extract(key, '$.game'), :guild)
        WHERE posts.guild = :guild AND kind = :kind AND shared.player != :player AND EXISTS (
            SELECT 1 FROM entries INDEXED BY entries_of_player
            WHERE (guild, player, day) = (:guild, :player, shared.day) AND board = 'daily'
                AND variant = shared.variant AND game = ifnull(:game, game)
        )
        """,
        {"guild": guild, "player": player, "game": game, "kind": SharedDaily.kind},
    )
    for (shared,) in rows:
        await posts.changed(sql, SharedDaily(shared))


async def days_won(sql: Sql, guild: int, until: date) -> list[date]:
    """Return the days up to `until` on which anyone in the server won a daily, the latest first.

    A solved Daily Puzzle counts. The query makes one index search for each day, so it stays fast
    however many players won.
    """
    before = f"""
        SELECT day FROM openings
        WHERE guild = :guild AND day < won.day AND {is_listed("openings.player")} AND iif(
            game IS NULL,
            (player, day) IN (SELECT player, day FROM solved_daily_puzzles)
                AND NOT {is_void_puzzle("openings.player", "openings.day")},
            EXISTS (SELECT 1 FROM results WHERE game = openings.game AND won AND NOT late)
                AND NOT {is_void("openings.game")}
        ) ORDER BY day DESC LIMIT 1
    """
    rows = await sql.rows(
        f"""
        WITH RECURSIVE won (day) AS (
            SELECT date(:until, '+1 day') UNION ALL SELECT ({before}) FROM won WHERE day NOT NULL
        ) SELECT day FROM won WHERE day <= :until
        """,
        {"guild": guild, "until": until.isoformat()},
    )
    return [date.fromisoformat(day) for (day,) in rows]


def _key_in(row: Row) -> RankKey:
    return RankKey(bool(row["helped"]), row["seconds"], row["moves"])
