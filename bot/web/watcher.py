"""Polling the database for changes made in Discord, in another page or by another process."""

import asyncio
import logging
from collections.abc import Collection
from itertools import cycle

from bot.model.refusal import Refusal
from bot.usecases import browser, races
from bot.usecases.services import Services
from bot.web.connection import Connection

log = logging.getLogger(__name__)

GAP = 0.25
"""Seconds between polls. One query serves every page."""
LOOKS_A_RACE = 4


async def watch(services: Services, connections: Collection[Connection]) -> None:
    """Tell each page what has changed, until this is cancelled."""
    for look in cycle(range(LOOKS_A_RACE)):
        await asyncio.sleep(GAP)
        try:
            await _look_at_games(services, list(connections))
            if look == 0:
                await _look_at_races(services, list(connections))
        except Refusal as trouble:
            log.debug("Could not look at the open pages' games: %s", trouble)


async def _look_at_games(services: Services, connections: list[Connection]) -> None:
    if connections:
        pages = [(each.page.visit.key, each.page.shown) for each in connections]
        states, today = await browser.states(services, pages), services.today
        for each, state in zip(connections, states, strict=True):
            each.notice(state, today)


async def _look_at_races(services: Services, connections: list[Connection]) -> None:
    watched = {each.page.race for each in connections}
    standings = {race: await races.standings(services, race) for race in watched if race}
    for each in connections:
        each.show_race(standings.get(each.page.race or 0))
