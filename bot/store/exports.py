"""Reading all the rows about a player, for the export of their data.

The export uses the names of the tables and columns. A new table with a player's data needs a query
in `OF_PLAYER`, or its name in `OF_GAME`.
"""

from typing import Any, TypeAlias

from bot.store.games import SECRET_UNTIL
from bot.store.sqlite.database import Row, Sql

Document: TypeAlias = dict[str, Any]

OF_PLAYER = {
    "players": "SELECT * FROM players WHERE id = :player",
    "members": "SELECT * FROM members WHERE player = :player",
    "erasures": "SELECT * FROM erasures WHERE player = :player",
    "posts": "SELECT kind, guild, channel, player, posted_at FROM posts WHERE player = :player",
    "named": """
        SELECT guild, channel, named.player, is_left_out, posted_at
        FROM named JOIN posts ON posts.id = post
        WHERE named.player = :player
    """,
    # The cards are left out because the player's own game of the race has them. The other player's
    # id is left out because it is someone else's data.
    "races": """
        SELECT id, kind, guild, game, variant, minutes, closes_at, invited_until, channel,
            iif(host = :player, host, NULL) AS host,
            iif(opponent = :player, opponent, NULL) AS opponent
        FROM races WHERE host = :player OR opponent = :player
    """,
    "racers": "SELECT * FROM racers WHERE player = :player",
    "movers": "SELECT * FROM movers WHERE player = :player",
    "records": "SELECT * FROM records WHERE player = :player",
    "badges": "SELECT * FROM badges WHERE player = :player",
    "totals": "SELECT * FROM totals WHERE player = :player",
    "touched": "SELECT * FROM touched WHERE player = :player",
    "bars": "SELECT * FROM bars WHERE player = :player",
    "openings": "SELECT * FROM openings WHERE player = :player",
    "pings": """
        SELECT iif(player = :player, player, NULL) AS player, at,
            iif(opponent = :player, opponent, NULL) AS opponent
        FROM pings WHERE player = :player OR opponent = :player
    """,
    "spent_dailies": "SELECT * FROM spent_dailies WHERE player = :player",
    "spent_races": "SELECT * FROM spent_races WHERE player = :player",
    "spent_posts": "SELECT * FROM spent_posts WHERE player = :player",
    "puzzles": """
        SELECT id, player, series, day, lesson, variant, revision, moves, tries, took_back, ending,
            iif(ending IS NULL, json_remove(puzzle, '$.moves'), puzzle) AS puzzle
        FROM puzzles WHERE player = :player
    """,
    "puzzle_records": "SELECT * FROM puzzle_records WHERE player = :player",
    "solved_daily_puzzles": "SELECT * FROM solved_daily_puzzles WHERE player = :player",
    "puzzle_entries": "SELECT * FROM puzzle_entries WHERE player = :player",
    "practice_days": "SELECT * FROM practice_days WHERE player = :player",
    "news": "SELECT * FROM news WHERE player = :player",
    "role_holders": "SELECT * FROM role_holders WHERE player = :player",
    "browser_keys": """
        SELECT is_link, player, guild, server_name, is_puzzle, shown, expires_at
        FROM browser_keys WHERE player = :player
    """,
    "servers": "SELECT id AS guild, channel, hour, zone, admin FROM servers WHERE admin = :player",
    # A log entry names an admin and a player, and only this player's own part is exported.
    "admin_log": """
        SELECT guild, at, deed, iif(admin = :player, admin, NULL) AS admin,
            iif(player = :player, player, NULL) AS player,
            iif(player = :player, game, NULL) AS game,
            iif(player = :player, puzzle_day, NULL) AS puzzle_day
        FROM admin_log WHERE player = :player OR admin = :player ORDER BY id
    """,
}
# `trail` is left out: it only repeats the positions that the turns lead to, with hidden cards.
OF_GAME = ("turns", "reviews", "results", "entries", "recent_games")
_DISCORD_IDS = ("player", "admin", "host", "opponent", "guild", "channel", "role")


async def of_player(sql: Sql, player: int) -> Document:
    document = {
        table: [_fields(row) for row in await sql.rows(query, {"player": player})]
        for table, query in OF_PLAYER.items()
    }
    for row in document["players"]:
        row["id"] = str(player)
    return document


async def game_ids(sql: Sql, player: int, after: int) -> list[int]:
    query = "SELECT id FROM games WHERE player = ? AND id > ? ORDER BY id"
    return [row[0] for row in await sql.rows(query, (player, after))]


async def of_game(sql: Sql, game: int) -> Document | None:
    """Return a game's row with its rows from the `OF_GAME` tables, or None if it is gone.

    Two extra fields describe all of the player's games with the same cards. `cards_in_play` is
    whether any is unfinished, and `ranking_closes` is when the last of their rankings closes.
    """
    row = await sql.row(
        f"""
        SELECT *, EXISTS (
            SELECT 1 FROM games AS twin
            WHERE (twin.fingerprint, twin.player) = (games.fingerprint, games.player)
                AND twin.outcome IS NULL
        ) AS cards_in_play, {SECRET_UNTIL} AS ranking_closes FROM games WHERE id = ?
        """,
        (game,),
    )
    if row is None:
        return None
    # The `turns` column is only a count, and is overwritten below by the list of turns.
    document = _fields(row)
    for table in OF_GAME:
        rows = await sql.rows(f"SELECT * FROM {table} WHERE game = ?", (game,))
        document[table] = [_fields(row, without="game") for row in rows]
    return document


def _fields(row: Row, without: str = "") -> Document:
    # Discord ids are written as strings, because many JSON parsers round numbers that long.
    return {
        name: str(value) if name in _DISCORD_IDS and value is not None else value
        for name, value in dict(row).items()
        if name != without
    }
