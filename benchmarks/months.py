"""Simulate months of play in a server of twelve and a server of two, and check the daily posts.

The posts are read in the demo, in Chromium at a phone's width, so this needs the `browser` group.
It exits with status 1 if:

- a member who came on ten days or more was never named in the news, on a podium or in the honours;
- one member took all of a month's honours, or a member who won every day had none;
- no post had news, or a post had news from before the previous day;
- a post had more than six buttons, or was taller than one and a half screens.
"""

import argparse
import asyncio
import re
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

from playwright.async_api import Page, async_playwright

from benchmarks.regulars import PAIR, TWELVE, Regular
from bot.cli.startup import open_services, warm_up
from bot.demo.address import keep_address, listen
from bot.demo.page import serving
from bot.demo.simulation import Simulation, simulate
from bot.model.days import Calendar
from bot.usecases import honours
from bot.usecases.services import Player
from engine.scoring.streaks import DAY

FIRST_DAY = date(2030, 1, 1)
SERVERS = {len(members): members for members in (TWELVE, PAIR)}
WIDTH, HEIGHT = 360, 740
EVENING = 18 * 3600
REGULAR_DAYS = 10
"""A member who comes on this many days must be named at least once."""
MOST_BUTTONS = 6


class Reader:
    """Reads posts on the demo's page, and records their heights, their faults and who is named."""

    def __init__(self, page: Page, pictures: Path | None) -> None:
        self._page, self._pictures = page, pictures
        self.heights: dict[str, float] = {}
        self.singled_out: Counter[str] = Counter()
        """How often each member was named in the news, on a podium or in the honours."""
        self.in_the_news: list[str] = []
        self.faults: list[str] = []

    async def read(self, title: str, label: str, time: float) -> str:
        await self._page.wait_for_function("time => document.body.dataset.time >= time", arg=time)
        post = self._page.locator("#log article").filter(has_text=title).last
        box, words = await post.bounding_box(), await post.inner_text()
        assert box
        self.heights[label] = box["height"]
        if await post.get_by_role("button").count() > MOST_BUTTONS:
            self.faults.append(f"{label} has too many buttons.")
        if self._pictures:
            await post.screenshot(path=self._pictures / f"{label}.png")
        return words

    async def read_day(self, day: date, time: float) -> None:
        words = await self.read(f"{day:%a} {day.day} {day:%b}", str(day), time)
        self.in_the_news += re.findall(r"📰 (\S+)", words)
        fresh = tuple(f" on {each.day} {each:%B}." for each in (day, day - DAY))
        if any(not line.endswith(fresh) for line in re.findall(r"📰 .*", words)):
            self.faults.append(f"{day} tells old news.")
        self.singled_out.update(re.findall(r"[📰🥇🥈🥉]\s(\S+)", words))


async def _play_day(simulation: Simulation, regulars: list[Regular], day: date) -> None:
    """Play one day. The members all start in the evening, and the quickest games end first."""
    start, services = Calendar().opens(day) + EVENING, simulation.services
    await simulation.skip_to(start)
    games = [game for each in regulars for game in await each.begin(services, day)]
    for seconds, finish in sorted(games, key=lambda game: game.seconds):
        await finish(replace(services, clock=partial(float, start + seconds)))
    # Any interaction wakes the bot's background jobs. The second player sends this one, so that its
    # private reply stays off the page, which shows the first player's view.
    await simulation.server.players[1].slash(simulation.server.channel, "solitaire help")
    await simulation.skip_to(start + 3600)


async def _play_months(
    simulation: Simulation, regulars: list[Regular], reader: Reader, days: int
) -> list[str]:
    """Play and read each day in turn. Return the faults in each month's honours."""
    faults = []
    for day in (FIRST_DAY + number * DAY for number in range(days)):
        async with simulation.turn():
            await _play_day(simulation, regulars, day)
        await reader.read_day(day, simulation.time)
        async with simulation.turn():
            await simulation.skip_to(Calendar().closes(day))
        if (day + DAY).day == 1:
            await reader.read(f"Honours of {day:%B}", f"{day}-honours", simulation.time)
            guild, month = simulation.server.guild.id, day.replace(day=1)
            earned = (await honours.of_month(simulation.services, guild, month)).earned
            names = {each.title.name: [name for _, name in each.holders] for each in earned}
            print(f"  {day:%B}: {names}")
            held = Counter(name for holders in names.values() for name in holders)
            reader.singled_out += held
            if len(held) == 1:
                faults.append(f"One member took all the honours of {day:%B}.")
            faults += [
                f"{each.name} won on every day of {day:%B}, and had no honour."
                for each in regulars
                if not each.plays_dailies and each.name not in held
            ]
    return faults


async def run(members: list[Regular], days: int, seed: int, pictures: Path | None) -> list[str]:
    """Simulate one server, and return the faults found."""
    with tempfile.TemporaryDirectory() as folder, listen(0) as listener:
        async with open_services(Path(folder) / "demo.db", durable=False) as real:
            services = replace(
                real, clock=lambda: Calendar().closes(FIRST_DAY - DAY), random=Random(seed)
            )
            address = await keep_address(services.database, listener)
            async with (
                simulate(services) as simulation,
                serving(simulation, listener, address),
                async_playwright() as playwright,
            ):
                _add_members(simulation, members, seed)
                browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
                # As wide as a phone, and tall enough for a picture of any post.
                page = await browser.new_page(
                    viewport={"width": WIDTH, "height": 2 * HEIGHT}, bypass_csp=True
                )
                await page.goto(address)
                reader = Reader(page, pictures)
                faults = await _play_months(simulation, members, reader, days)
                simulation.services.puzzles.close()
    return faults + reader.faults + _summarise(members, reader, days)


def _add_members(simulation: Simulation, members: list[Regular], seed: int) -> None:
    guild = simulation.server.guild
    for each in members:
        user = simulation.env.create_user(each.name, global_name=each.name)
        guild.add_member(user)
        each.join(Player(user.id, each.name, guild.id), seed)


def _summarise(members: list[Regular], reader: Reader, days: int) -> list[str]:
    """Print a summary of all the posts, and return the faults that it shows."""
    news, tallest = reader.in_the_news, max(reader.heights, key=reader.heights.__getitem__)
    repeats = sum(map(str.__eq__, news, news[1:]))
    print(f"  {len(news)} of {days} posts had news, {repeats} of the same member as the one before")
    print(f"  The tallest post, {tallest}, is {reader.heights[tallest]:.0f} px")
    faults = [f"{tallest} is too long."] if reader.heights[tallest] > 1.5 * HEIGHT else []
    if not news:
        faults.append("No post had news.")
    for each in members:
        times = reader.singled_out[each.name]
        print(f"  {each.name} came on {each.days} days, and was singled out {times} times")
        if each.days >= REGULAR_DAYS and not times:
            faults.append(f"{each.name} was never named for anything.")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--pictures", type=Path, help="save a picture of every post there")
    parser.add_argument("--days", type=int, default=59, help="the first honours come after 31")
    parser.add_argument("--members", type=int, nargs="+", choices=SERVERS, default=list(SERVERS))
    parser.add_argument("--seed", type=int, default=0)
    options, faults = parser.parse_args(), []
    warm_up()
    for members in (SERVERS[size] for size in options.members):
        print(f"A server of {len(members)}", flush=True)
        pictures = options.pictures and options.pictures / str(len(members))
        faults += asyncio.run(run(members, options.days, options.seed, pictures))
    print("\n".join(faults) or "Everyone was noticed, and every post is short.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
