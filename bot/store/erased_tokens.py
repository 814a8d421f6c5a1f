"""The tokens of erased players, which let a restore erase them from a backup too.

Each row of `players` has a random token. An erasure keeps the token and not the player's id, so the
database holds no list of who was erased. Only a backup that still has the row can tell whose token
it was. A player who comes back gets a new token.
"""

from collections.abc import Mapping, Sequence

from bot.store.erasure import Erasure
from bot.store.sqlite.database import Sql


async def add(sql: Sql, erasure: Erasure) -> None:
    await sql.run(
        "REPLACE INTO erased_tokens"
        " SELECT token, :asked_at FROM players WHERE id = :player AND token NOT NULL",
        erasure._asdict(),
    )


async def add_all(sql: Sql, asked_at_by_token: Mapping[int, float]) -> None:
    await sql.run_with_rows("REPLACE INTO erased_tokens VALUES", list(asked_at_by_token.items()))


async def still_stored(sql: Sql) -> Sequence[Erasure]:
    """Return the erasures of players whose token is marked as erased but whose row still exists."""
    rows = await sql.rows("SELECT id, asked_at FROM erased_tokens JOIN players USING (token)")
    return [Erasure(*row) for row in rows]
