"""Today's schema, as the migrations leave it. Run this module to write docs/schema.sql again."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.sqlite.inspection import scripts

FILE = Path(__file__).parents[3] / "docs" / "schema.sql"
HEADING = "-- Written from the migrations by `python -m tests.bot.store.schema`. Do not edit."


def schema():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript("".join(scripts()))
        parts = connection.execute(
            "SELECT type, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%'"
            " ORDER BY tbl_name, type != 'table', type, name"
        )
        lines = [f"\n{sql};" if kind == "table" else f"{sql};" for kind, sql in parts]
    return "\n".join([HEADING, *lines, ""])


if __name__ == "__main__":
    FILE.write_text(schema(), encoding="utf-8")
