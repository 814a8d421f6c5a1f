"""Two months of a server of twelve, and of a server of two, with every post read on a phone.

`python -m benchmarks.months [--pictures FOLDER] [--seed N]` runs the demo in Chromium, and needs
the `browser` group. It exits 1 if a regular was never named, one member took all of a month's
honours, someone who won every day had none, or a post told old news, had more than six buttons or
was longer than a screen and a half.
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

FIRST_DAY, DAYS = date(2030, 1, 1), 59
WIDTH, HEIGHT = 360, 740
EVENING = 18 * 3600
REGULAR = 10
"""Days."""
MOST_BUTTONS = 6


class Reader:
    """Someone who reads each new post, and each again when the day's play is over."""

    def __init__(self, page: Page, pictures: Path | None) -> None:
        self._page, self._pictures = page, pictures
        self.heights: dict[str, float] = {}
        self.singled_out: Counter[str] = Counter()
        """By name, in the news, on a podium or among the honours: more than in a list."""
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
    """Everyone who comes does so in the evening, and finishes in the order of their times."""
    start, services = Calendar().opens(day) + EVENING, simulation.services
    await simulation.skip_to(start)
    endings = [ending for each in regulars for ending in await each.begin(services, day)]
    for seconds, finish in sorted(endings, key=lambda ending: ending.seconds):
        await finish(replace(services, clock=partial(float, start + seconds)))
    # An interaction wakes the bot's jobs. The page is the first player's, who sees none of it.
    await simulation.server.players[1].slash(simulation.server.channel, "solitaire help")
    await simulation.skip_to(start + 3600)


async def _two_months(simulation: Simulation, regulars: list[Regular], reader: Reader) -> list[str]:
    faults = []
    for day in (FIRST_DAY + number * DAY for number in range(DAYS)):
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


async def run(members: list[Regular], seed: int, pictures: Path | None) -> list[str]:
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
                _let_in(simulation, members, seed)
                browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
                # As wide as a phone, and tall enough for a picture of any post.
                page = await browser.new_page(
                    viewport={"width": WIDTH, "height": 2 * HEIGHT}, bypass_csp=True
                )
                await page.goto(address)
                reader = Reader(page, pictures)
                faults = await _two_months(simulation, members, reader)
                simulation.services.puzzles.close()
    return faults + reader.faults + _judge(members, reader)


def _let_in(simulation: Simulation, members: list[Regular], seed: int) -> None:
    guild = simulation.server.guild
    for each in members:
        user = simulation.env.create_user(each.name, global_name=each.name)
        guild.add_member(user)
        each.join(Player(user.id, each.name, guild.id), seed)


def _judge(members: list[Regular], reader: Reader) -> list[str]:
    news, tallest = reader.in_the_news, max(reader.heights, key=reader.heights.__getitem__)
    repeats = sum(map(str.__eq__, news, news[1:]))
    print(f"  {len(news)} of {DAYS} posts had news, {repeats} of the same member as the one before")
    print(f"  The tallest post, {tallest}, is {reader.heights[tallest]:.0f} px")
    faults = [f"{tallest} is too long."] if reader.heights[tallest] > 1.5 * HEIGHT else []
    for each in members:
        times = reader.singled_out[each.name]
        print(f"  {each.name} came on {each.days} days, and was singled out {times} times")
        if each.days >= REGULAR and not times:
            faults.append(f"{each.name} was never named for anything.")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path, help="save a picture of every post there")
    parser.add_argument("--seed", type=int, default=0)
    options, faults = parser.parse_args(), []
    warm_up()
    for members in (TWELVE, PAIR):
        print(f"A server of {len(members)}", flush=True)
        pictures = options.pictures and options.pictures / str(len(members))
        faults += asyncio.run(run(members, options.seed, pictures))
    print("\n".join(faults) or "Everyone was noticed, and every post is short.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
