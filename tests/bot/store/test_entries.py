import random
from datetime import date, timedelta

from bot.model.boards import Period
from bot.model.saved_game import Deal, Seat
from bot.store import entries, games, leaderboards, players, results, servers
from bot.store.leaderboards import Board
from bot.store.sqlite.database import Database
from engine.games.catalog import VARIANTS, Options
from engine.scoring.records import Scorecard

PLAYER, GUILD = 1, 2
DAYS = [date(2026, 1, 31) + timedelta(days=n) for n in range(3)]
"""The Saturday that ends a month, a Sunday and a Monday."""


async def add_win(sql, day, points):
    variant = VARIANTS["freecell"]
    deal = Deal(variant, Options(), variant.rules().deck)
    saved = await games.add(sql, Seat(PLAYER, GUILD), deal, 0)
    await sql.run("UPDATE games SET outcome = 'won'")
    await results.add(sql, saved, day, Scorecard(True, False, 1, 1, 0, points))
    await entries.enter(sql, saved, GUILD)
    return saved.id


def added_up(wins, period, today):
    days = [day for day in DAYS if period.first_day(day) == period.first_day(today)]
    return sum(sum(sorted(points for on, points in wins if on == day)[-3:]) for day in days)


async def test_totals_keep_in_step_through_any_run_of_wins_voids_and_restorations(tmp_path):
    chance, wins, void = random.Random(1), {}, {}
    database = await Database.open(tmp_path / "spiderbot.db")
    try:
        async with database.write() as sql:
            await players.remember(sql, PLAYER, "Ann")
            await servers.upsert(sql, GUILD)
            for _ in range(120):
                if wins and chance.random() < 0.7:
                    game = chance.choice(list(wins))
                    void[game] = chance.random() < 0.5
                    await entries.set_void(sql, game, GUILD, void[game])
                else:
                    win = chance.choice(DAYS), chance.randrange(500, 510)
                    wins[await add_win(sql, *win)] = win
                counted = [win for game, win in wins.items() if not void.get(game)]
                for period in Period:
                    day = chance.choice(DAYS)
                    own = await leaderboards.standing(
                        sql, Board(GUILD, "freecell", period.span(day)), PLAYER
                    )
                    assert (own.points if own else 0) == added_up(counted, period, day)
    finally:
        await database.close()
