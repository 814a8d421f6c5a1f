"""Winning quickly: a real game is moved on to its last card, which the player then plays."""

from datetime import UTC, datetime

from engine.games.catalog import VARIANTS
from engine.position import write_position
from tests.support import tables

MINUTE, HOUR, DAY = 60, 3600, 86400

_RUN = "\n".join(f"{rank}S" for rank in "KQJT98765432").replace("KS", "KS AS")
LAST_MOVES = {
    "spider": (tables.spider(_RUN, builds=7, filler=""), "2-1"),
    "klondike": (tables.klondike("KS", home="KC KD KH QS"), "1-f"),
    "freecell": (tables.freecell("KS", home="KC KD KH QS"), "1-f"),
}


async def wait_until(world, moment):
    """A time in UTC, such as `01-02 02:00`. The simulator starts on Thursday 1 January 2026."""
    then = datetime.fromisoformat(f"2026-{moment}").replace(tzinfo=UTC)
    await world.wait((then - world.env.now()).total_seconds())


async def without_upkeep(world):
    """Weeks then pass at once, where each day's round would take the simulator 50 ms."""
    await world.bot.upkeep.stop()


def plant_ending(person, solitaire, **tally):
    """Returns the winning move. `tally` sets the game's running totals, as they are before it."""
    position, move = LAST_MOVES[solitaire]
    columns = {"position": write_position(position), "line": "", "plan": "", "uncounted": 0} | tally
    touched = "(SELECT game FROM touched WHERE player = ? AND solitaire = ?)"
    # The game's first move, which would have counted it, is skipped.
    if tally.get("moves"):
        person.world.sql(
            "INSERT INTO records (player, variant, played, won, paid_wins, clean_wins, in_a_row,"
            " most_in_a_row) SELECT player, variant, 1, 0, 0, 0, 0, 0 FROM games"
            f" WHERE id = {touched} AND moves = 0 AND kind != 'played-on'"
            " ON CONFLICT DO UPDATE SET played = played + 1",
            person.id,
            solitaire,
        )
    person.world.sql(
        f"UPDATE games SET {', '.join(f'{name} = ?' for name in columns)} WHERE id = {touched}",
        *columns.values(),
        person.id,
        solitaire,
    )
    return move


async def finish(person, solitaire, moves=150, **tally):
    move = plant_ending(person, solitaire, moves=moves - 1, **tally)
    return await person.slash(f"{solitaire} move", moves=move)


async def deal(person, key, **options):
    variant = VARIANTS[key]
    solitaire = variant.solitaire
    choice = {solitaire.option: variant.choice} if solitaire.option else {}
    await person.slash(f"{solitaire.key} new", **choice, **options)
    return solitaire.key


async def win(person, key="klondike-1", seconds=600, **tally):
    """By default for twice the variant's worth: 1,000 points in draw-one Klondike."""
    return await finish(person, await deal(person, key), seconds=seconds, **tally)


async def lose(person, key="klondike-1"):
    plant_ending(person, await deal(person, key), moves=5)
    return await person.press_all("Menu", "Resign", "Resign")


async def win_daily(person, solitaire="klondike", seconds=600, **tally):
    await person.slash(f"{solitaire} daily")
    await person.world.wait(seconds)
    return await finish(person, solitaire, **tally)


async def board(person, game="klondike", **options):
    """The rows of a leaderboard, without their markdown."""
    lines = (await person.slash(f"{game} leaderboard", **options)).text.splitlines()
    rows = [line for line in lines if line.startswith(("🥇", "🥈", "🥉", "`"))]
    return [row.replace("*", "").replace("`", "").removesuffix(" ← you") for row in rows]
