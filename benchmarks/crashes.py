"""Kill the bot repeatedly while people play, and check its database and posts.

`python -m benchmarks.crashes [ROUNDS]` exits with status 1 if a move was lost, the database is
inconsistent, a win was scored twice or a race's result was not posted.
"""

import argparse
import asyncio
import random
import signal
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable
from pathlib import Path

from bot.model.boards import BEST_A_DAY
from bot.store import games
from bot.store.sqlite.database import Database
from bot.store.sqlite.inspection import read_only
from engine.game import rebuild
from engine.games.catalog import VARIANTS
from tests.support.loopback.crowd import Player, Record, crowd, play, seat
from tests.support.loopback.exchange import Exchange
from tests.support.loopback.messages import buttons_of, text_of
from tests.support.loopback.payloads import CHANNELS, Json
from tests.support.loopback.stand_in import StandIn, stand_in, until

RANDOM_PLAYERS, SOLUTION_PLAYERS = 12, 36
GAP = 0.25
"""Mean seconds between one player's clicks."""
MOVES_AT_ONCE = 25
LONGEST_CATCHING_UP = 1800
"""Seconds that the last process gets to send the posts that the killed processes left unsent."""

# Each query counts rows that should not be there.
CHECKS = {
    "damage": "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'",
    "orphans": "SELECT count(*) FROM pragma_foreign_key_check",
    "wins not paid exactly once": """
        SELECT count(*) FROM games
        WHERE (outcome IS 'won') != (SELECT count(*) FROM results WHERE game = games.id AND won)
    """,
    "racers that disagree with their games": """
        SELECT count(*) FROM racers JOIN games ON games.id = game
        WHERE last_at < ifnull(closes_at, last_at + 1)
            AND (racers.outcome, racers.moves) IS NOT (games.outcome, games.moves)
    """,
    "records that disagree with their results": """
        SELECT count(*) FROM records WHERE won != (
            SELECT total(won) FROM results
            WHERE player = records.player AND variant = records.variant
        )
    """,
    "boards that disagree with their players' best wins": f"""
        WITH ranked AS (
            SELECT player, points,
                row_number() OVER (PARTITION BY player, board, day ORDER BY points DESC) AS place
            FROM results
        )
        SELECT count(*) FROM players
        WHERE (SELECT total(points) FROM ranked WHERE player = players.id AND place <= {BEST_A_DAY})
            != (SELECT total(points) FROM totals WHERE player = players.id AND span = 'all')
    """,
}


class SolutionPlayer(Player):
    """A player who types each game's saved solution, so that many kills come close to a win."""

    def saved_line(self) -> str:
        with read_only(self.discord.bots[-1].database) as connection:
            unfinished = "SELECT line FROM games WHERE player = ? AND outcome IS NULL"
            (line,) = connection.execute(unfinished, (self.id,)).fetchone() or ("",)
        return str(line)

    def choose_at_table(self, is_tired: bool) -> tuple[str, Awaitable[Exchange]]:
        if not (line := self.saved_line()):
            return super().choose_at_table(is_tired=True)
        moves = " ".join(line.split()[:MOVES_AT_ONCE])
        return "move", self.slash(f"{self.variant.solitaire.key} move", moves=moves)


class RaceEntrant(SolutionPlayer):
    """A player who joins one race, types its solution, and then stops clicking."""

    post: Json

    @property
    def is_done(self) -> bool:
        return "Review" in self.buttons

    async def click(self) -> None:
        if not self.is_done:
            await super().click()

    def choose(self) -> tuple[str, Awaitable[Exchange]]:
        if self.place is None or not self.saved_line():
            return "deal", self.press("Join", on=self.post)
        return self.choose_at_table(is_tired=False)


async def _start_race(discord: StandIn, number: int) -> list[RaceEntrant]:
    """Start a one-minute race and return its two players. An odd `number` makes it a duel."""
    racers = [RaceEntrant(discord, 10_000 + 2 * number + n, VARIANTS["spider-1"]) for n in (0, 1)]
    racers[0].channel = 1 + number % CHANNELS
    opponent = {"opponent": str(racers[1].id)} if number % 2 else {}
    started = await racers[0].slash("spider race", suits=1, minutes=1, **opponent)
    assert started.message
    for racer in racers:
        racer.post, racer.channel = started.message, racers[0].channel
        await racer.press("Join", on=racer.post)
    return racers


async def _faults_in_posts(discord: StandIn) -> list[str]:
    """Let every race close, and return the faults in the races' posts and announcements."""
    discord.skip(120)
    bot = await discord.start()
    waiting = """
        SELECT (SELECT count(*) FROM races WHERE stage != 'announced')
            + (SELECT count(*) FROM posts WHERE shown < version)
    """
    with read_only(bot.database) as connection:
        await until(lambda: not connection.execute(waiting).fetchone()[0], LONGEST_CATCHING_UP)
    await bot.stop()
    named = Counter(buttons_of(post)["Rematch"] for post in discord.api.posts)
    posts = [post for post in discord.api.public.values() if "Standings" in buttons_of(post)]
    print(f"{len(posts)} races, and the winners of {len(named)} were named in the channel")
    print(f"{sum(named.values()) - len(named)} of those announcements came a second time")
    faults = [] if named else ["No winner of a race was announced."]
    for post in posts:
        race, words = buttons_of(post).get("Rematch"), text_of(post)
        has_winner = "🏆" in words or "🤝" in words
        if race is None:
            faults.append(f"A post does not show its result: {words}")
        elif bool(named[race]) != has_winner:
            faults.append(f"A winner was named {named[race]} times: {words}")
    return faults


async def run(folder: Path, rounds: int) -> list[str]:
    """Start and kill the bot `rounds` times, and return the faults found."""
    record, luck, cut_short = Record(), random.Random(0), 0
    async with stand_in(folder) as discord:
        variants = list(VARIANTS.values())
        winners = [
            SolutionPlayer(discord, 100 + n, variants[n % len(variants)])
            for n in range(SOLUTION_PLAYERS)
        ]
        players = [*crowd(discord, RANDOM_PLAYERS), *winners]
        racers: list[RaceEntrant] = []
        for number in range(1, rounds + 1):
            bot = await discord.start()
            await seat(players)
            racers = [racer for racer in racers if not racer.is_done]
            racers += await _start_race(discord, number)
            playing = asyncio.create_task(play([*players, *racers], GAP, 60, record))
            await asyncio.sleep(luck.uniform(0.3, 1.2))
            await bot.stop(signal.SIGKILL)
            # Let any answer that the bot had already sent reach its player.
            await asyncio.sleep(0.05)
            playing.cancel()
            await asyncio.wait([playing])
            cut_short += _unshown_moves(bot.database, record) > 0
            if faults := _faults(bot.database, record) + ["errors"] * ("ERROR" in bot.log):
                return [f"Round {number}: {fault}\n{bot.log}" for fault in faults]
        faults = await _faults_in_posts(discord)
    print(
        f"{rounds} kills, {cut_short} of them between a commit and its answer: "
        f"{len(record.served):,} clicks shown, {len(record.shown)} games, {len(record.won)} wins"
    )
    if not record.won:
        faults.append("No win was shown, so the scoring of wins was not tested.")
    return faults + await _snapshots_unlike_their_logs(bot.database)


def _faults(database: Path, record: Record) -> list[str]:
    with read_only(database) as connection:
        counts = {name: connection.execute(sql).fetchone()[0] for name, sql in CHECKS.items()}
    counts["games that lost a move that was shown"] = len(record.lost_games(database))
    return [f"{count} {name}" for name, count in counts.items() if count]


def _unshown_moves(database: Path, record: Record) -> int:
    """Count the unfinished games that have a saved turn which their player was never shown."""
    with read_only(database) as connection:
        saved = connection.execute("SELECT id, turns FROM games WHERE outcome IS NULL").fetchall()
    return sum(turns > record.shown.get(game, turns) for game, turns in saved)


async def _snapshots_unlike_their_logs(path: Path) -> list[str]:
    """Return a fault for each game whose saved position differs from a replay of its turns."""
    database, faults = await Database.open(path), []
    for saved in await games.select(database.read, "TRUE"):
        rebuilt = rebuild(saved.game, await games.log(database.read, saved))
        if (rebuilt.position, rebuilt.tally) != (saved.game.position, saved.game.tally):
            faults.append(f"Game {saved.id} does not follow from its turns")
    await database.close()
    return faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=200)
    with tempfile.TemporaryDirectory() as temporary:
        found = asyncio.run(run(Path(temporary), parser.parse_args().rounds))
    print("\n".join(found) or "Nothing was lost, damaged or paid twice.")
    sys.exit(bool(found))
