"""Who earns each honour, from rows that are planted in a real database."""

import sqlite3
from contextlib import closing
from datetime import date
from itertools import count, product
from random import Random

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


async def test_a_first_place_counts_whether_or_not_the_losers_show_themselves(month):
    month.crown(ANN)
    for day in (1, 2):
        month.deal(day, BOB, 100)
    month.deal(3, CY, 100)
    month.deal(3, BOB)
    assert await month.honour(Title.FIRST_PLACES) == ([BOB], 2)


async def test_a_void_or_barred_win_takes_no_first_place_and_makes_no_regular(month):
    month.run("INSERT INTO bars VALUES (?, ?)", (GUILD, DI))
    for day in (1, 2):
        month.deal(day, BOB, 100)
        month.deal(day, CY, 50, void=True)
        month.puzzle(day, CY, 1, void=True)
        month.deal(day, DI, 50)
    month.deal(1, ANN, 200)
    month.puzzle(1, ANN, 2)
    assert await month.honour(Title.FIRST_PLACES) == ([BOB], 2)
    assert await month.honour(Title.REGULAR) == ([ANN], 1)


async def test_five_first_tries_of_five_shown_do_not_beat_six_of_eight(month):
    month.crown(ANN)
    for day, tries in enumerate([1, 1, 1, 1, 1, 1, 2, None], 1):
        month.puzzle(day, BOB, tries)
    for day in range(1, 6):
        month.puzzle(day, CY, 1)
    assert await month.honour(Title.PUZZLER) == ([BOB], 6)


async def test_beating_either_of_two_champions_counts_once(month):
    month.crown(ANN, BOB)
    for day, tries in enumerate([(1, 3, 2), (3, 3, 2), (1, None, 3), (2, 2, 2)], 1):
        for player, each in zip((ANN, BOB, CY), tries, strict=True):
            month.puzzle(day, player, each)
    assert await month.honour(Title.GIANT_KILLER) == ([CY], 3)


async def test_a_champion_who_hides_a_bad_day_is_beaten_all_the_same(month):
    month.crown(ANN)
    month.puzzle(1, ANN, 1)
    month.deal(1, ANN, 100)
    for day in (1, 2):
        month.puzzle(day, BOB, 2)
        month.deal(day, BOB, 300)
        month.deal(day, CY, 200)
    assert await month.honour(Title.GIANT_KILLER) == ([BOB], 2)


@pytest.mark.parametrize("seed", range(10))
async def test_hiding_bad_results_never_gains_an_honour(month, seed):
    """A bad result is a loss, a win that is not first, or a puzzle that took several tries."""
    luck = Random(seed)
    month.run("INSERT INTO players (id, name) VALUES (5, ''), (6, '')")
    month.crown(ANN)
    for day, player in product(range(1, 8), range(1, 7)):
        month.deal(day, player, luck.choice([None, luck.randrange(100, 999)]))
        month.puzzle(day, player, luck.choice([None, 1, 2, 3]))

    async def holders():
        return [await month.honour(title) for title in Title]

    honest = await holders()
    month.run("DELETE FROM openings")
    assert await holders() == honest
    (cheat, *_) = set(range(1, 7)).difference(*(each[0] for each in honest if each)) or [None]
    month.run("DELETE FROM puzzle_entries WHERE player = ? AND tries > 1", (cheat,))
    month.run(
        "DELETE FROM entries WHERE player = ? AND seconds >"
        " (SELECT min(seconds) FROM entries AS rival WHERE rival.day = entries.day)",
        (cheat,),
    )
    assert await holders() == honest
