"""Reads the schema itself, so that a new table cannot be forgotten."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.store import erasure, exports
from tests.bot.store.files import ours

ABOUT_NOBODY = {
    "notes",
    "days",
    "daily_deals",
    "daily_puzzles",
    "daily_times",
    "erased_tokens",
    "sqlite_sequence",
}
"""Tables with no player's id and no game's."""
NOT_EXPORTED = {"trail"}
"""Undo's positions hold hidden cards, and the turns that lead to them are exported."""
PEOPLE = ("player", "admin", "host", "opponent", "owner", "poster", "winner", "user", "member")


class Table:
    def __init__(self, connection, name):
        self.name = name
        self.columns = [row[1] for row in connection.execute(f"PRAGMA table_info({name})")]
        keys = connection.execute(f"PRAGMA foreign_key_list({name})")
        self.links = {column: (parent, rule) for _, _, parent, column, _, _, rule, _ in keys}

    def linked(self, parent, *rules):
        """The columns that refer to a parent table, with one of the rules if any are given."""
        links = self.links.items()
        return {name for name, (to, rule) in links if to == parent and (not rules or rule in rules)}

    @property
    def people(self):
        return {name for name in self.columns if name.endswith(PEOPLE)} | self.linked("players")


def tables_of(path, extra=""):
    with closing(sqlite3.connect(ours(path))) as connection:
        connection.executescript(extra)
        names = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        return [Table(connection, name) for (name,) in names]


def gaps(tables):
    """What is wrong with each table, in words for whoever added it."""
    for table in tables:
        name, erased = table.name, table.linked("players", "CASCADE", "SET NULL")
        erased |= set(re.findall(r"(\w+) = :player", erasure.WITHOUT_A_FOREIGN_KEY.get(name, "")))
        if name in erasure.KEPT:
            erased |= table.people
        if table.linked("games", "CASCADE"):
            erased.add("player")
        for column in sorted(table.people - erased):
            yield f"{name}.{column} is not erased: give it a foreign key with ON DELETE"
        for column in table.linked("games") - table.linked("games", "CASCADE", "SET NULL"):
            yield f"{name}.{column} would stop its game from being erased: give it ON DELETE"
        personal = table.people or table.linked("games")
        if personal and name not in {"games", *exports.OF_PLAYER, *exports.OF_GAME, *NOT_EXPORTED}:
            yield f"{name} is not exported: add it to bot/store/exports.py"
        if "name" in table.columns and name not in {*erasure.WITH_NAMES, *ABOUT_NOBODY}:
            yield f"{name} has a name in it: look names up, or add it to erasure.WITH_NAMES"
        if not (personal or table.links or name in {"players", *ABOUT_NOBODY}):
            yield f"{name} is linked to nothing: link it, or add it to ABOUT_NOBODY"


def test_every_table_that_names_a_player_is_exported_and_erased(tmp_path):
    assert list(gaps(tables_of(tmp_path / "spiderbot.db"))) == []


@pytest.mark.parametrize(
    ("columns", "complaint"),
    [
        ("player INTEGER", "is not erased"),
        ("rival REFERENCES players", "is not erased"),
        ("game REFERENCES games", "would stop its game"),
        ("player REFERENCES players ON DELETE CASCADE", "is not exported"),
        ("game REFERENCES games ON DELETE CASCADE", "is not exported"),
        ("guild REFERENCES servers, name TEXT", "has a name"),
        ("somebody INTEGER", "linked to nothing"),
    ],
)
def test_a_forgotten_table_is_noticed(tmp_path, columns, complaint):
    tables = tables_of(tmp_path / "spiderbot.db", f"CREATE TABLE wishes ({columns})")
    assert any(gap.startswith("wishes") and complaint in gap for gap in gaps(tables))
