"""Boards and stats on a million results, beside a click; and moves while boards are being read.

The real process is driven over loopback, so a page is measured as a click is: its CPU time in
every thread, from the gateway's frame to the parsed HTTP response. Linux only.

A month's honours are timed first, in this process and on a database of their own. With the argument
`honours`, nothing else is.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import TypeAlias

from benchmarks.click import click_cost
from benchmarks.full_house import MEMBERS, PLAYERS, VETERAN, fill, fill_month
from bot.model.honours import Title
from bot.store import honours
from bot.store.sqlite.database import Database
from tests.support.loopback.exchange import Exchange
from tests.support.loopback.payloads import GUILDS
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import BotProcess, StandIn, stand_in

REPEATS = 20
MOVES = 200
PAUSE = 0.25
"""Seconds between one player's requests, so that they are not taken for a flood."""
READERS = 4
PAGES_A_SECOND = 10
NO_SERVER = 1
"""A server that the bot is not in, where a leaderboard shows personal bests."""
MONTH, MONTHS_PLAYERS, MONTHS_REPEATS = date(2026, 1, 1), 5000, 5

Page: TypeAlias = Callable[[], Awaitable[Exchange]]


async def _pages(discord: StandIn) -> dict[str, tuple[Page, str]]:
    """Each page, with words that show it to be the full one."""
    veteran, away = Person(discord, VETERAN), Person(discord, VETERAN, NO_SERVER)
    last = await _last_on_the_board(discord)
    historian = Person(discord, 2)
    month = (await historian.slash("solitaire leaderboard", period="month")).message or {}
    return {
        "Last month's board": (partial(historian.press, "Earlier", on=month), "of 9,900"),
        "Spider board, week": (partial(veteran.slash, "spider leaderboard"), "of 9,900"),
        "Daily board, all time": (
            partial(veteran.slash, "solitaire leaderboard", period="all"),
            "of 9,900",
        ),
        "A page near the end": (partial(last.press, "My rank"), "← you"),
        "Today's standings": (partial(veteran.slash, "solitaire daily"), "9,900 winners"),
        "Today, of all players": (partial(away.slash, "solitaire daily"), "100,000 winners"),
        "A daily's win screen": (partial(veteran.slash, "spider daily"), "of 100,000 overall"),
        "Personal bests": (partial(away.slash, "spider leaderboard", period="all"), "`10`"),
        "Spider stats": (partial(veteran.slash, "spider stats"), "Spider stats"),
        "FreeCell stats": (partial(veteran.slash, "freecell stats"), "FreeCell stats"),
        "Badges": (partial(veteran.slash, "solitaire badges"), "Still to earn"),
    }


async def _last_on_the_board(discord: StandIn) -> Person:
    """The lowest placed of a hundred members, looking at the board's first page."""
    places = {}
    for number in range(MEMBERS // 2, MEMBERS // 2 + 100):
        person = Person(discord, number)
        person.table = (await person.slash("freecell leaderboard")).message or {}
        if jump := person.buttons.get("My rank"):
            places[int(jump.rpartition(":")[2])] = person
    return places[max(places)]


async def _costs(bot: BotProcess, page: Page, expected: str) -> list[float]:
    # The kernel's clock id for another process's CPU time, as clock_getcpuclockid(3) makes it.
    clock, costs = ~bot.process.pid << 3 | 2, []
    for _ in range(REPEATS + 1):
        start = time.clock_gettime(clock)
        exchange = await page()
        await asyncio.sleep(PAUSE)
        costs.append(time.clock_gettime(clock) - start)
        if expected not in exchange.text:
            raise RuntimeError(f"Expected {expected!r} in: {exchange.text}")
    return costs


async def _waits(mover: Person) -> str:
    """How long a player waits for each of many draws."""
    waits = []
    for _ in range(MOVES):
        start, before = time.perf_counter(), mover.place
        await mover.press("Draw")
        waits.append(1000 * (time.perf_counter() - start))
        if mover.place == before:
            raise RuntimeError("A move was not played.")
        await asyncio.sleep(PAUSE)
    centiles = statistics.quantiles(waits, n=100)
    return f"median {centiles[49]:.1f} ms, 99% within {centiles[98]:.1f} ms"


async def _read_pages(discord: StandIn, number: int) -> None:
    reader = Person(discord, number)
    for command in cycle(["spider leaderboard", "solitaire daily", "spider stats"]):
        await asyncio.gather(reader.slash(command), asyncio.sleep(READERS / PAGES_A_SECOND))


async def measure(folder: Path) -> None:
    click = await click_cost()
    print(f"A click: {1000 * click:.1f} ms of CPU.\n")
    async with stand_in(folder) as discord:
        bot = await discord.start(core=0)
        print("page                    first ms  mean ms  clicks")
        for name, (page, expected) in (await _pages(discord)).items():
            first, *rest = await _costs(bot, page, expected)
            mean = statistics.mean(rest)
            print(f"{name:22}{1000 * first:10.1f}{1000 * mean:9.1f}{mean / click:8.1f}")
        mover = Person(discord, PLAYERS + 1)
        await mover.slash("klondike new", deal=1)
        print(f"\nA move, alone: {await _waits(mover)}")
        readers = [asyncio.create_task(_read_pages(discord, n + 1)) for n in range(READERS)]
        print(f"Among {PAGES_A_SECOND} pages a second: {await _waits(mover)}")
        for reader in readers:
            reader.cancel()


async def measure_honours(path: Path) -> None:
    """Prints what the honours take, and the longest that another query waits behind them."""
    database = await Database.open(path)
    costs, durations, waits = [], [], []
    for _ in range(MONTHS_REPEATS):
        cpu, start = time.process_time(), time.perf_counter()
        earned = await honours.of_month(database.report, GUILDS[0], MONTH)
        costs.append(time.process_time() - cpu)
        durations.append(time.perf_counter() - start)
        if len(earned) != len(Title):
            raise RuntimeError(f"Expected every honour in: {earned}")
    working = asyncio.create_task(honours.of_month(database.report, GUILDS[0], MONTH))
    while not working.done():
        start = time.perf_counter()
        await database.report.run("SELECT 1")
        waits.append(time.perf_counter() - start)
    await database.close()
    taken, cost = statistics.median(durations), statistics.median(costs)
    print(f"The honours of {MONTHS_PLAYERS:,} players: median {taken:.2f} s, {cost:.2f} s of CPU.")
    print(f"Another query waits up to {1000 * max(waits):.0f} ms behind them.\n")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        fill_month(Path(folder) / "month.db", GUILDS[0], MONTH, MONTHS_PLAYERS)
        asyncio.run(measure_honours(Path(folder) / "month.db"))
        if sys.argv[1:] == ["honours"]:
            return
        fill(Path(folder) / "spiderbot.db", GUILDS[0])
        asyncio.run(measure(Path(folder)))


if __name__ == "__main__":
    main()
