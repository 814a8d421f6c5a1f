"""Where a race stands, and bringing it to its close."""

from collections import Counter
from datetime import timedelta
from typing import NamedTuple

from bot.model.races import Race, Racer, leaders, race_subject, ranked
from bot.store import posts
from bot.store import races as store
from bot.store.posts import Posted
from bot.store.races import Stage
from bot.usecases.services import Services

KEPT = timedelta(days=31)
"""A day longer than posts, so that a race's post is left as it last was."""


class Standings(NamedTuple):
    race: Race
    closed: bool
    field: list[Racer]
    """The best first."""
    names: dict[int, str]
    """Of the host and then the opponent, if they have played before and are listed."""
    score: Counter[int]
    """Of a duel: how many each of the two has won against the other."""


async def standings(services: Services, race_id: int) -> Standings | None:
    sql, now = services.database.report, services.clock()
    race = await store.load(sql, race_id)
    if race is None:
        return None
    names = {
        player: name
        for player in filter(None, (race.host, race.opponent))
        if (name := await store.name(sql, player, race.guild))
    }
    score: Counter[int] = Counter()
    for pair in await store.past_duels(sql, race, now) if race.opponent else ():
        # A duel that the other never took up is no win over them.
        if len(pair) == 2 and len(first := leaders(ranked(pair))) == 1:
            score[first[0].player] += 1
    return Standings(race, race.is_closed(now), ranked(await store.racers(sql, race)), names, score)


async def next_to_close(services: Services) -> Race | None:
    return await store.next_to_close(services.database.read)


async def close(services: Services, race: Race) -> Posted | None:
    """Make the results final, and say where the race was posted. It is safe to repeat."""
    async with services.database.write() as sql:
        await store.move_on(sql, race.id, Stage.OPEN, Stage.CLOSED)
        return await posts.find(sql, race_subject(race.id))


async def note_announced(services: Services, race: Race) -> None:
    async with services.database.write() as sql:
        await store.move_on(sql, race.id, Stage.CLOSED, Stage.ANNOUNCED)


async def discard_old(services: Services) -> None:
    async with services.database.write() as sql:
        await store.remove_closed(sql, services.clock() - KEPT.total_seconds())
