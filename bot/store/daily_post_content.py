"""Who is playing a day's deals in a server, and the days on which it has won one."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from json import dumps
from typing import NamedTuple

from bot.store.members import is_listed, name_of
from bot.store.sqlite.database import Sql


class Group(NamedTuple):
    size: int = 0
    latest: tuple[tuple[int, str], ...] = ()
    """The ids and names of the last few to begin."""


async def groups(sql: Sql, guild: int, day: date, most: int) -> dict[tuple[str, bool], Group]:
    """The players who opened each deal here, by its solitaire's key and by having finished."""
    # A day's games have neighbouring ids, which spares reading the server's whole history.
    rows = await sql.rows(
        f"""
        SELECT solitaire, finished, size, player, {name_of("ranked.player")} AS name FROM (
            SELECT solitaire, outcome IS NOT NULL AS finished, player,
                count(*) OVER alike AS size, row_number() OVER (alike ORDER BY game DESC) AS number
            FROM openings CROSS JOIN games ON id = game
            WHERE openings.guild = :guild AND day = :day AND {is_listed("games.player")}
                AND game >= (SELECT min(id) FROM games WHERE day = :day)
                AND game <= (SELECT max(id) FROM games WHERE day = :day)
            WINDOW alike AS (PARTITION BY solitaire, outcome IS NOT NULL)
        ) AS ranked WHERE number <= :most ORDER BY number
        """,
        {"guild": guild, "day": day.isoformat(), "most": most},
    )
    found = defaultdict[tuple[str, bool], Group](Group)
    for solitaire, finished, size, player, name in rows:
        key = solitaire, bool(finished)
        found[key] = Group(size, (*found[key].latest, (player, name)))
    return found


async def days_won(sql: Sql, guild: int, until: date) -> list[date]:
    """Each step finds one day in the index, however many won on it."""
    before = f"""
        SELECT day FROM entries INDEXED BY entries_of_day
        WHERE guild = :guild AND board = 'daily' AND void = 0 AND day < won.day
            AND {is_listed("entries.player")}
        ORDER BY day DESC LIMIT 1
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


async def nameable(sql: Sql, players: Iterable[int]) -> set[int]:
    """Those of the players who let the daily post name them."""
    rows = await sql.rows(
        "SELECT id FROM players WHERE id IN (SELECT value FROM json_each(?)) AND named_in_post",
        (dumps(list(players)),),
    )
    return {player for (player,) in rows}
