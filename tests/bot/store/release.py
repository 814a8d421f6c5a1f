"""A release's database, kept as text so that every later release is tried on it.

At a release, run `python -m tests.bot.store.release` and commit the file that it writes.
"""

import asyncio
import hashlib
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from bot.store.sqlite.inspection import scripts
from tests.support.puzzles import solve
from tests.support.world import open_world

RELEASES = Path(__file__).parent / "releases"
DIGEST = "-- Migration "


def digests():
    return [hashlib.sha256(script.encode()).hexdigest() for script in scripts()]


def company(world):
    """The simulator gives out ids in order, so these are the same people in every new world."""
    return world.person("Ann", admin=True), world.person("Bob"), world.person("Cy")


async def play_a_little_of_everything(path):
    async with open_world(path, web_url="https://cards.example.org/") as world:
        ann, bob, cy = company(world)
        await ann.switch("Coach")
        await ann.slash("freecell daily")
        won = await ann.win()
        assert "You won" in won.text
        await ann.slash("solitaire-admin announce", channel=world.channel)

        await bob.slash("klondike new", draw=3, deal=2)
        won = await bob.win()
        await bob.press("Review", on=won)
        await ann.press("Join", on=await bob.press("Challenge", on=won))
        await bob.press("Replay", on=won)
        await bob.press("Share to channel")

        duel = await ann.slash("klondike race", opponent=bob.user)
        await bob.press("Join", on=duel)
        await ann.press("Join", on=duel)
        await ann.win()
        await ann.press("Draw", on=await bob.slash("klondike together"))
        await ann.slash("solitaire play")
        await ann.press("Daily Puzzle")
        await solve(ann)
        await bob.slash("spider puzzle")
        await solve(bob)
        await bob.slash("spider new", suits=1, deal=1)
        await bob.press_all("Deal", "Menu", "Resign", "Resign", "Review")

        await bob.slash("spider new", suits=2, deal=617)
        for move in (await bob.solution())[:3]:
            await bob.play(move)
        await bob.press_all("Hint", "Menu", "Rescue", "Undo", "Menu", "Restart", "Undo")

        await bob.press("Open in browser")
        await bob.slash("freecell race", opponent=world.person("Di").user)

        await cy.slash("klondike daily")
        await cy.press_all("Draw", "Menu", "Resign", "Resign")
        await cy.press("Join", on=await ann.slash("freecell race"))
        await cy.slash("klondike race")
        await cy.slash("solitaire forget")
        await cy.press("Erase everything")
        await ann.slash("solitaire-admin bar", player=cy.user)
        await ann.slash("solitaire-admin language", language="fr")
        # As if a month had ended, and its champion's role had since been deleted.
        guild = world.guilds[world.channel.id].id
        world.sql("INSERT INTO role_holders VALUES (?, 1, ?, 1, 'give', NULL)", guild, ann.id)
        # As if the bot had been stopped half-way through an erasure.
        world.sql("INSERT INTO erasures VALUES (?, 0, 'files')", cy.id)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        pragmas = [
            f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        lines = [*(DIGEST + digest for digest in digests()), *pragmas, *connection.iterdump()]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(play_a_little_of_everything(database := Path(folder, "spiderbot.db")))
        # Mode "x" fails if the file is there, so a released dump is never written over.
        with (RELEASES / f"{version('spiderbot')}.sql").open("x", encoding="utf-8") as file:
            file.write(dump(database))
