"""Pressing every control that a browser can reach, each from the very state that offered it."""

import asyncio
import json
import sqlite3
from collections import deque
from contextlib import closing
from typing import NamedTuple

from prometheus_client import REGISTRY

from bot.actions.action import Action
from bot.actions.play import Choose, GoBack
from bot.handlers import router
from bot.screens.screen import Select
from bot.web import page
from bot.web.controls import label_of
from tests.support.loopback.stand_in import until

_LONG_LISTS = Choose, GoBack


class Route(NamedTuple):
    """A copy of the database, an address to open in it, and what to do there."""

    database: sqlite3.Connection
    address: str
    acts: tuple[dict, ...] = ()
    trail: tuple[str, ...] = ()
    """The whole way from Home, for whoever reads a failure."""


class Crawl:
    def __init__(self, world, monkeypatch):
        self.world = world
        self.offered, self.reached = set(), set()
        """Kinds of action: those on a page's controls, and those that were carried out."""
        self._controls, self._tried, self._start = [], set(), self._copy()
        self._newest = {
            table: world.sql(f"SELECT ifnull(max(id), 0) FROM {table}")[0][0]
            for table in ("games", "puzzles")
        }
        handlers, parts = dict(router._HANDLERS), page.Parts

        async def noting_handler(request, action):
            self.reached.add(type(action))
            return await handlers[type(action)](request, action)

        def noting_parts(controls):
            self._controls = controls
            self.offered |= {type(control.action) for control in controls}
            return parts(controls)

        monkeypatch.setattr(router, "_HANDLERS", dict.fromkeys(handlers, noting_handler))
        monkeypatch.setattr(page, "Parts", noting_parts)

    async def routes(self, tab):
        """Each route, with what the page was sent on it. The world is as the route left it."""
        waiting = deque([Route(self._start, "")])
        self._tried.clear()
        while waiting:
            route = waiting.popleft()
            received = await self.follow(tab, route)
            after, address, controls = self._copy(), tab.address, self._controls
            onward = list(self._new_acts(tab))
            yield route, received
            if onward and route.acts:
                # Starting afresh from here saves repeating the searches on the way.
                shortcut = Route(after, address, trail=route.trail)
                await self.follow(tab, shortcut)
                route = shortcut if self._controls == controls else route
            for act in onward:
                trail = (*route.trail, act.get("label", act["kind"]))
                waiting.append(route._replace(acts=(*route.acts, act), trail=trail))

    async def follow(self, tab, route, change=lambda: None):
        """Gives the messages, but for a verdict or a race's bars, which come when they will."""
        await asyncio.to_thread(self._restore, route.database)
        change()
        self.world.services.random.seed(0)
        tab.address, tab.received = route.address, []
        await tab.open()
        for act in route.acts:
            await tab.act(**act)
        await tab.socket.close()
        # Until then, a page's background task may be writing.
        await until(lambda: REGISTRY.get_sample_value("spiderbot_web_pages") == 0)
        messages = map(json.loads, tab.received)
        return [each for each in messages if each["kind"] in ("view", "notice", "refusal", "end")]

    def _new_acts(self, tab):
        for likeness, act in self._acts(tab):
            if likeness not in self._tried:
                self._tried.add(likeness)
                yield act

    def _acts(self, tab):
        labels = [label_of(control) for control in self._controls]
        for place, control in enumerate(self._controls):
            label, likeness = labels[place], self._likeness(control.action)
            press = {"kind": "press", "label": label, "nth": labels[:place].count(label)}
            values = [each.value for each in control.options] if isinstance(control, Select) else []
            if not control.enabled:
                continue
            if isinstance(control.action, _LONG_LISTS):
                yield likeness, press | {"value": values[0]}
            else:
                yield from (((likeness, each), press | {"value": each}) for each in values or [""])
        if tab.view["table"] and tab.moves:
            subject = self._subject(self._controls[0].action)
            is_puzzle = "task" in tab.view["table"]
            for place, move in enumerate(tab.moves if is_puzzle else tab.moves[:1]):
                yield ("move", subject, place), {"kind": "move", **move}

    def _likeness(self, action):
        """Actions are alike if they differ only in a revision, a step, a page or a day."""
        fields = [
            type(value) if isinstance(value, Action) else getattr(value, "key", value)
            for name, value in vars(action).items()
            if name != "move" and (isinstance(value, Action | str | bool) or hasattr(value, "key"))
        ]
        return type(action), self._subject(action), *fields

    def _subject(self, action):
        """All that the crawl itself has dealt counts as one game and one puzzle."""
        fields = vars(action)
        if "puzzle" in fields:
            return "puzzle", min(action.puzzle, self._newest["puzzles"] + 1)
        if game := action.at.game if "at" in fields else fields.get("game"):
            return "game", min(game, self._newest["games"] + 1)
        return fields.get("race")

    def _copy(self):
        copy = sqlite3.connect(":memory:", check_same_thread=False)
        self.world.connection.backup(copy)
        return copy

    def _restore(self, copy):
        with closing(sqlite3.connect(self.world.path)) as live:
            live.execute("PRAGMA synchronous = OFF")
            copy.backup(live)
