"""Who earns each honour, from rows that are planted in a real database."""

import sqlite3
from contextlib import closing
from datetime import date
from itertools import count

import pytest

from bot.model.honours import Title
from bot.store import honours
from bot.store.sqlite.database import Database

GUILD = 1
ANN, BOB, CY, DI = PLAYERS = range(1, 5)


@pytest.fixture
async def month(tmp_path):
    database = await Database.open(tmp_path / "month.db", durable=False)
    with closing(sqlite3.connect(tmp_path / "month.db", isolation_level=None)) as connection:
        yield Month(database, connection.execute)
    await database.close()


class Month:
    def __init__(self, database, run):
        self.database, self.run, self.games = database, run, count(1)
        for player in PLAYERS:
            run("INSERT INTO players (id, name) VALUES (?, '')", (player,))

    def crown(self, *players):
        for player in players:
            row = player, GUILD
            self.run("INSERT INTO totals VALUES (?, ?, 'daily', 'month 2026-01-01', 9)", row)

    def deal(self, day, player, seconds=None, moves=90, void=False):
        day, game = f"2026-01-{day:02}", next(self.games)
        self.run("INSERT INTO openings VALUES (?, ?, ?, 'freecell', ?)", (GUILD, day, player, game))
        if seconds:
            self.run(
                "INSERT INTO entries VALUES (?, ?, ?, 'freecell', 'daily', ?, 0, ?, ?, 1, ?, NULL)",
                (game, GUILD, player, day, seconds, moves, void),
            )

    def puzzle(self, day, player, tries=None, void=False):
        row = GUILD, f"2026-01-{day:02}", player
        self.run("INSERT INTO openings VALUES (?, ?, ?, 'puzzle', NULL)", row)
        if tries:
            self.run("INSERT INTO puzzle_entries VALUES (?, ?, ?, ?, 1, ?)", (*row, tries, void))

    async def honour(self, title):
        """Its holders and its figure, if anyone has it."""
        for each in await honours.of_month(self.database.report, GUILD, date(2026, 1, 1)):
            if each.title is title:
                return [player for player, _ in each.holders], each.figure
        return None


async def test_first_place_is_shared_only_by_equal_times_and_moves(month):
    month.crown(ANN)
    for player, moves in [(BOB, 90), (CY, 90), (DI, 91)]:
        month.deal(31, player, 100, moves)
    assert await month.honour(Title.FIRST_PLACES) == ([BOB, CY], 1)


async def test_a_void_or_barred_rival_makes_no_contest_but_one_who_lost_does(month):
    month.crown(ANN)
    month.run("INSERT INTO bars VALUES (?, ?)", (GUILD, DI))
    for day in (1, 2, 3):
        month.deal(day, BOB, 100)
    month.deal(1, CY, 50, void=True)
    month.deal(2, DI, 50)
    month.deal(3, CY)
    assert await month.honour(Title.FIRST_PLACES) == ([BOB], 1)


async def test_beating_either_of_two_champions_counts_once(month):
    month.crown(ANN, BOB)
    for day, tries in enumerate([(1, 3, 2), (3, 3, 1), (1, None, 3), (2, 2, 2)], 1):
        for player, each in zip((ANN, BOB, CY), tries, strict=True):
            month.puzzle(day, player, each)
    assert await month.honour(Title.GIANT_KILLER) == ([CY], 3)


async def test_nobody_beats_a_champion_whose_result_is_void(month):
    month.crown(ANN)
    month.puzzle(1, ANN, 3, void=True)
    month.puzzle(1, BOB, 1)
    assert await month.honour(Title.GIANT_KILLER) is None
