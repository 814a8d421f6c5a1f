"""Noticing what has changed elsewhere: in Discord, in another page, or in another process."""

import asyncio
import logging
from collections.abc import Collection
from itertools import cycle

from bot.model.refusal import Refusal
from bot.usecases import browser, races
from bot.usecases.services import Services
from bot.web.line import Line

log = logging.getLogger(__name__)

GAP = 0.25
"""Seconds. One query serves every page."""
LOOKS_A_RACE = 4


async def watch(services: Services, lines: Collection[Line]) -> None:
    """Until it is cancelled."""
    for look in cycle(range(LOOKS_A_RACE)):
        await asyncio.sleep(GAP)
        try:
            await _look_at_games(services, list(lines))
            if look == 0:
                await _look_at_races(services, list(lines))
        except Refusal as trouble:
            log.debug("Could not look at the open pages' games: %s", trouble)


async def _look_at_games(services: Services, lines: list[Line]) -> None:
    if lines:
        states = await browser.states(services, [line.page.visit.key for line in lines])
        for line in lines:
            line.notice(states.get(line.page.visit.key))


async def _look_at_races(services: Services, lines: list[Line]) -> None:
    watched = {line.page.race for line in lines}
    standings = {race: await races.standings(services, race) for race in watched if race}
    for line in lines:
        line.show_race(standings.get(line.page.race or 0))
