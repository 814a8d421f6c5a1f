"""A crowd that presses any button on any old message, as days pass."""

import json
from collections import Counter, defaultdict
from datetime import date

import pytest

from bot.model.boards import BEST_A_DAY, Period
from tests.support.crowd import WAITS, Crowd
from tests.support.daily_posts import announce
from tests.support.endings import DAY, HOUR

pytestmark = pytest.mark.slow

STEPS = 250
ZONES = ("UTC", "America/Sao_Paulo", "Pacific/Honolulu", "Pacific/Auckland")
OF_CLOSED_DAYS = """
    SELECT id, day, points FROM games
    LEFT JOIN (SELECT game, points FROM results WHERE points) ON game = id
    WHERE day IN (SELECT value FROM json_each(?))
"""

# What a member owns, by the columns that tell its rows apart.
OWNED = {
    "games": "SELECT player, id FROM games WHERE channel IS NULL",
    "turns": "SELECT player, game, turns.number FROM turns JOIN games ON id = game"
    " WHERE channel IS NULL",
    "results": "SELECT player, game, points FROM results",
    "entries": "SELECT player, game, points FROM entries",
    "records": "SELECT player, variant, played, won, most_in_a_row FROM records",
    "badges": "SELECT player, badge FROM badges",
}


def of_others(world, person):
    rows = ((table, *row) for table, query in OWNED.items() for row in world.sql(query))
    return {row for row in rows if row[1] != person.id}


def recount(world):
    """Every board's totals, from the wins that are not void."""
    wins = defaultdict(list)
    query = "SELECT player, board, variant, day, points FROM entries WHERE NOT void"
    for player, board, variant, day, points in world.sql(query):
        for each in {board, variant.partition("-")[0]}:
            wins[player, each, date.fromisoformat(day)].append(points)
    totals = Counter()
    for (player, board, day), points in wins.items():
        for period in Period:
            totals[player, board, period.span(day)] += sum(sorted(points)[-BEST_A_DAY:])
    return totals


async def upset_the_time(world, luck):
    if luck.random() < 0.5:
        world.set_clock(-luck.choice([HOUR, 3 * HOUR, 26 * HOUR]))
    else:
        await world.restart(zone=luck.choice(ZONES))


async def test_the_boards_equal_a_recount_and_nobody_costs_another_any_data(world):
    crowd = Crowd(world, seed=1)
    await world.wait(5 * DAY)
    await announce(crowd.admin, channel=world.channel)
    crowd.admin.screen = None  # It would turn the post off, or ask for a second one.
    most_wins = 0
    for _ in range(STEPS):
        if crowd.luck.random() < 0.1:
            await world.wait(crowd.luck.choice(WAITS))
        if crowd.luck.random() < 0.04:
            await upset_the_time(world, crowd.luck)
        closed = json.dumps([day for (day,) in world.sql("SELECT day FROM days WHERE is_closed")])
        of_closed_days = set(world.sql(OF_CLOSED_DAYS, closed))
        person = crowd.luck.choice([*crowd.people * 2, crowd.admin])
        before = of_others(world, person)
        await crowd.step(person)
        assert before <= of_others(world, person)
        assert set(world.sql(OF_CLOSED_DAYS, closed)) <= of_closed_days
        totals = world.sql("SELECT player, board, span, points FROM totals WHERE points")
        assert {row[:3]: row[3] for row in totals} == recount(world)
        most_wins = max(most_wins, len(world.sql("SELECT 1 FROM entries")))
    await world.wait(HOUR)
    assert world.sql("SELECT kind FROM posts WHERE shown < version") == []
    twice = "SELECT day FROM daily_posts GROUP BY day HAVING count(*) > 1"
    assert (world.sql(twice), len(json.loads(closed)) > 5) == ([], True)
    helped_wins = "SELECT 1 FROM results WHERE helped AND points"
    assert world.sql(helped_wins) == []
    assert most_wins > 2
    assert len(crowd.pressed) > 12
