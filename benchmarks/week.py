"""Simulate a week of daily posts, races, reminders and erasures against an unreliable Discord.

One request in five fails. The bot is killed three times a day, often during a request, and has no
permission to read a channel's history. `python -m benchmarks.week [SEED] [--days N]` exits with
status 1 if a post is missing or out of date. Duplicate posts are counted, but are not a failure.
"""

import argparse
import asyncio
import json
import re
import signal
import sqlite3
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

from tests.support.loopback import payloads
from tests.support.loopback.messages import buttons_of, text_of
from tests.support.loopback.payloads import GUILDS, Json
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import StandIn, stand_in, until

FAILING = 0.2
HOUR, DAY = 3600, 86_400
MORNING, EVENING = 3 * HOUR, 22 * HOUR
DAILY_CHANNEL, RACERS = 10, 3
PATIENCE = 4
"""Seconds that a simulated person waits for an answer before trying again."""


class Week:
    def __init__(self, discord: StandIn, seed: int, days: int) -> None:
        self.discord, self.luck, self.days = discord, Random(seed), days
        for channel in discord.channels.values():
            channel.denied = payloads.READ_HISTORY
        discord.api.exchanges = {}
        discord.api.faults.luck = Random(seed)
        self.race_channels: list[int] = []
        self.to_remind: list[int] = []
        self.erased: list[int] = []

    def query(self, statement: str, *values: object) -> list[Any]:
        with closing(sqlite3.connect(self.discord.bots[-1].database, timeout=30)) as sql, sql:
            return sql.execute(statement, values).fetchall()

    def posts_in(self, channel: int) -> list[Json]:
        every = self.discord.api.public.values()
        return [post for post in every if post["channel_id"] == str(channel)]

    async def start_at(self, time_of_day: float, failing: float = FAILING) -> None:
        """Move the clock on to a time of day, given in seconds, and start the bot."""
        self.discord.skip((time_of_day - payloads.now()) % DAY)
        # No request fails during login, since the bot would exit and only need starting again.
        self.discord.api.faults.share = 0
        await self.discord.start()
        self.discord.api.faults.share = failing

    async def kill_soon(self, least: float) -> None:
        await asyncio.sleep(least + self.luck.uniform(0, 4))
        await self.discord.bots[-1].stop(signal.SIGKILL)

    async def morning(self, day: int, guild: int) -> None:
        people = [self.person(day, guild, seat) for seat in range(RACERS)]
        if day == 0:
            where = str(guild + DAILY_CHANNEL)
            await retry_until(
                lambda: people[0].slash("solitaire-admin announce", channel=where),
                lambda: self.query("SELECT 1 FROM servers WHERE channel = ?", int(where)),
            )
        channel = guild + people[0].channel
        await retry_until(lambda: people[0].slash("freecell race"), lambda: self.posts_in(channel))
        self.race_channels.append(channel)
        await asyncio.gather(*(self.race_and_daily(each, channel) for each in people))
        if day < self.days - 2:
            await self.ask_for_reminder(people[0])

    def person(self, day: int, guild: int, seat: int) -> Person:
        number = 1000 * (GUILDS.index(guild) + 1) + 10 * day + seat
        person = Person(self.discord, number, guild)
        person.channel = day + 1
        return person

    async def race_and_daily(self, person: Person, channel: int) -> None:
        await self.win(person, lambda: person.press("Join", on=self.posts_in(channel)[0]))
        await self.win(person, lambda: person.slash("freecell daily"))

    async def win(self, person: Person, deal: Callable[[], Awaitable[object]]) -> None:
        def lines() -> list[Any]:
            unfinished = "SELECT line FROM games WHERE player = ? AND outcome IS NULL"
            return self.query(unfinished, person.id)

        await retry_until(deal, lines)
        await retry_until(
            lambda: person.slash("freecell move", moves=lines()[0][0]), lambda: not lines()
        )

    async def ask_for_reminder(self, person: Person) -> None:
        async def ask() -> None:
            if page := (await person.slash("solitaire daily")).message:
                await person.press("Remind me", on=page)

        await retry_until(
            ask,
            lambda: self.query("SELECT 1 FROM players WHERE id = ? AND reminder", person.id),
        )
        self.to_remind.append(person.id)

    async def erase(self, person: Person) -> None:
        async def ask() -> None:
            if question := (await person.slash("solitaire forget")).message:
                await person.press("Erase everything", on=question)

        await retry_until(
            ask, lambda: not self.query("SELECT 1 FROM players WHERE id = ?", person.id)
        )
        self.erased.append(person.id)

    async def all_sent(self) -> None:
        """Wait until every pending post is sent. Moving the clock on first would expire them."""
        await asyncio.sleep(4)
        pending = "SELECT 1 FROM posts WHERE state = 'pending'"
        await until(lambda: not self.query(pending), 600)

    async def caught_up(self) -> None:
        """Wait until every post shows its latest version."""
        await asyncio.sleep(4)
        behind = "SELECT 1 FROM posts WHERE shown < version"
        await until(lambda: not self.query(behind), 900)

    async def run(self) -> list[str]:
        for day in range(self.days):
            await self.start_at(MORNING)
            await asyncio.gather(*(self.morning(day, guild) for guild in GUILDS))
            await self.kill_soon(0)
            await self.start_at(EVENING)
            leaving = [self.person(day, guild, 1) for guild in GUILDS]
            await asyncio.gather(*map(self.erase, leaving))
            await self.kill_soon(2)
            await self.start_at(EVENING + HOUR)
            await self.all_sent()
            await self.kill_soon(0)
            print(f"Day {day + 1}: {len(self.discord.api.faults.met)} requests have failed")
        await self.start_at(EVENING + 1.5 * HOUR)
        await self.caught_up()
        return [*self.miscounted(), *self.erased_names(), *await self.outdated()]

    def tracked(self) -> dict[str, Json]:
        """Return the public messages whose ids the bot has saved. It can edit only those."""
        known = {str(message) for (message,) in self.query("SELECT message FROM posts")}
        return {key: post for key, post in self.discord.api.public.items() if key in known}

    def miscounted(self) -> list[str]:
        """Return a fault for each missing post and each unexpected one."""
        wanted = Counter({(guild + DAILY_CHANNEL, "daily post"): self.days for guild in GUILDS})
        wanted.update((each, kind) for each in self.race_channels for kind in ("race", "winner"))
        wanted.update((player, "reminder") for player in self.to_remind)
        posts = list(self.discord.api.public.values())
        found = Counter((int(post["channel_id"]), kind_of(post)) for post in posts)
        print(", ".join(f"{n} of {kind}" for kind, n in Counter(map(kind_of, posts)).items()))
        copies = sum(
            found[place] - wanted[place] for place in wanted if found[place] > wanted[place]
        )
        print(f"{copies} of {len(posts)} messages are second copies")
        lost = [f"Lost: {place}" for place in wanted - found]
        return lost + [f"Unwanted: {place}" for place in found if place not in wanted]

    def erased_names(self) -> list[str]:
        """Return a fault for each erased player whom a tracked post still names."""
        named = set(re.findall(r"Player (\d+)", json.dumps(self.tracked())))
        print(f"{len(named)} players are named, and {len(self.erased)} were erased")
        return [f"Player {each} is still named" for each in self.erased if str(each) in named]

    async def outdated(self) -> list[str]:
        """Make the bot redraw every live post, and return a fault for each one that changes."""
        before = self.tracked()
        self.discord.api.faults.share = 0
        self.query("UPDATE posts SET version = version + 1 WHERE state = 'live'")
        await self.caught_up()
        after = self.discord.api.public
        return [
            f"This was out of date: {text_of(post)}"
            for number, post in before.items()
            if shown_by(post) != shown_by(after[number])
        ]


def shown_by(post: Json) -> list[str]:
    return re.findall(r'"(?:content|description|label)": ".*?"', json.dumps(post["components"]))


def kind_of(post: Json) -> str:
    kinds = {"Play Spider": "daily post", "Standings": "race", "Rematch": "winner"}
    kinds["Stop reminders"] = "reminder"
    labels = buttons_of(post)
    return next((kind for label, kind in kinds.items() if label in labels), text_of(post))


async def retry_until(act: Callable[[], Awaitable[object]], is_done: Callable[[], object]) -> None:
    """Repeat `act` until `is_done()` is true, as a person would who gets no answer."""
    async with asyncio.timeout(300):
        while not is_done():
            with suppress(TimeoutError):
                await asyncio.wait_for(act(), PATIENCE)
            await asyncio.sleep(0.3)


async def run(folder: Path, seed: int, days: int) -> list[str]:
    async with stand_in(folder) as discord:
        faults = await Week(discord, seed, days).run()
        print(f"Requests failed in {len(set(discord.api.faults.met))} ways")
        faults += [f"A message was read: {route}" for route in discord.api.reads]
        return faults + [bot.log for bot in discord.bots if "ERROR" in bot.log]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--days", type=int, default=7)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        faults = asyncio.run(run(Path(folder), options.seed, options.days))
    print("\n".join(faults) or "Every post is there, and up to date.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
