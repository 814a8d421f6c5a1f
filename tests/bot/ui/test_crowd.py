"""A crowd that presses any button on any old message, as days pass."""

from collections import Counter, defaultdict
from datetime import date

from bot.model.boards import BEST_A_DAY, Period
from tests.support.crowd import WAITS, Crowd
from tests.support.daily_posts import announce
from tests.support.endings import HOUR

STEPS = 250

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


async def test_the_boards_equal_a_recount_and_nobody_costs_another_any_data(world):
    crowd = Crowd(world, seed=1)
    await announce(crowd.admin, channel=world.channel)
    most_wins = 0
    for _ in range(STEPS):
        if crowd.luck.random() < 0.06:
            await world.wait(crowd.luck.choice(WAITS))
        person = crowd.luck.choice([*crowd.people * 2, crowd.admin])
        before = of_others(world, person)
        await crowd.step(person)
        assert before <= of_others(world, person)
        totals = world.sql("SELECT player, board, span, points FROM totals WHERE points")
        assert {row[:3]: row[3] for row in totals} == recount(world)
        most_wins = max(most_wins, len(world.sql("SELECT 1 FROM entries")))
    await world.wait(HOUR)
    assert world.sql("SELECT kind FROM posts WHERE shown < version") == []
    helped_wins = "SELECT 1 FROM results WHERE helped AND points"
    assert world.sql(helped_wins) == []
    assert most_wins > 2
    assert len(crowd.pressed) > 12
