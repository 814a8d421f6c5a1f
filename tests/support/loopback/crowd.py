"""Many people playing at once, in every game, and what they were shown."""

import asyncio
import itertools
import random
import time
from collections import Counter
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from bot.store.sqlite.inspection import read_only
from engine.games.catalog import VARIANTS, Variant
from tests.support.loopback.exchange import Exchange
from tests.support.loopback.messages import text_of
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import StandIn

NOT_MOVES = {"Open in browser", "Undo", "Redo", "Hint", "Menu", "Restart", "Resign", "Rescue"}
SIGNS = {"too many clicks": "refused", "too fast": "refused", "busy": "busy", "wrong": "failed"}
GAME_LENGTH = 150
"""Turns after which a player gives up and deals again."""


@dataclass
class Record:
    seconds: dict[str, list[float]] = field(default_factory=dict)
    """How long each answer took, by what kind of click it was or how it was turned down."""
    unanswered: int = 0
    """Clicks that got no response within Discord's three seconds."""
    shown: dict[int, int] = field(default_factory=dict)
    """The latest revision that was shown of each game."""
    won: set[int] = field(default_factory=set)

    @property
    def counts(self) -> Counter[str]:
        return Counter({kind: len(each) for kind, each in self.seconds.items()})

    @property
    def served(self) -> list[float]:
        return [
            each for kind in self.seconds.keys() - SIGNS.values() for each in self.seconds[kind]
        ]

    def add(self, kind: str, exchange: Exchange) -> None:
        if exchange.answered_after is None:
            self.unanswered += 1
            return
        warning = exchange.text.partition("⚠️")[2]
        kind = next((SIGNS[sign] for sign in SIGNS if sign in warning), kind)
        self.seconds.setdefault(kind, []).append(exchange.answered_after)

    def lost_games(self, database: Path) -> list[int]:
        """Those with fewer turns in the database than their player was shown."""
        with read_only(database) as connection:
            saved = dict(connection.execute("SELECT game, count(*) FROM turns GROUP BY game"))
        return [game for game, revision in self.shown.items() if saved.get(game, 0) < revision]


class Player(Person):
    """Taps at random. One click in fifty is a Hint, a Rescue or a board."""

    def __init__(self, discord: StandIn, number: int, variant: Variant) -> None:
        super().__init__(discord, number)
        self.variant = variant
        self.record = Record()
        self.luck = random.Random(number)

    async def click(self) -> None:
        kind, answer = self.choose()
        try:
            self.record.add(kind, await answer)
        finally:
            if place := self.place:
                self.record.shown[place.game] = place.revision
                if "Review" in self.buttons and "You won" in text_of(self.table):
                    self.record.won.add(place.game)

    def choose(self) -> tuple[str, Awaitable[Exchange]]:
        buttons, place, solitaire = self.buttons, self.place, self.variant.solitaire
        if place is None:
            option = {solitaire.option: self.variant.choice} if solitaire.option else {}
            return "deal", self.slash(f"{solitaire.key} new", **option)
        if "Start new game" in buttons:
            return "deal", self.press("Start new game")
        if "Review" in buttons:
            return "deal", self.press("New game")
        if "Finish" in buttons:
            return "move", self.press("Finish")
        return self.choose_at_table(is_tired=place.revision >= GAME_LENGTH)

    def choose_at_table(self, is_tired: bool) -> tuple[str, Awaitable[Exchange]]:
        buttons = self.buttons
        if "Take help" in buttons:
            return "rescue", self.press("Take help")
        if "Back" in buttons and is_tired:
            return "menu", self.press("New game")
        if "Back" in buttons:
            return "rescue", self.press("Rescue")
        roll = self.luck.randrange(150)
        if roll == 0 or is_tired:
            return "menu", self.press("Menu")
        if roll == 1 and "Hint" in buttons:
            return "hint", self.press("Hint")
        if roll == 2:
            return "board", self.slash(f"{self.variant.solitaire.key} leaderboard")
        moves = [label for label in buttons if label not in NOT_MOVES and "Go back" not in label]
        if "Undo" in buttons and (not moves or self.luck.random() < 0.1):
            return "move", self.press("Undo")
        return "move", self.press(self.luck.choice(moves or ["Menu"]))

    async def play(self, gap: float, until: float) -> None:
        """Click every `gap` seconds, or as soon as an answer that was later than that has come."""
        due = time.monotonic() + self.luck.uniform(0, gap)
        while max(due, time.monotonic()) < until:
            await asyncio.sleep(due - time.monotonic())
            await self.click()
            due = max(due + gap * self.luck.uniform(0.5, 1.5), time.monotonic())


def crowd(discord: StandIn, size: int) -> list[Player]:
    variants = itertools.cycle(VARIANTS.values())
    return [Player(discord, number, next(variants)) for number in range(1, size + 1)]


async def seat(players: Iterable[Player]) -> None:
    """Deal everyone a game, a few at a time."""
    waiting = iter(players)

    async def usher() -> None:
        for player in waiting:
            while player.place is None:
                await player.click()

    await asyncio.gather(*(usher() for _ in range(8)))


async def play(players: Iterable[Player], gap: float, seconds: float, record: Record) -> None:
    until = time.monotonic() + seconds
    async with asyncio.TaskGroup() as group:
        for player in players:
            player.record = record
            group.create_task(player.play(gap, until))
