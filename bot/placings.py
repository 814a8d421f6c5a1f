"""Where players stand in a day's deals."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.calendar import day_of, is_ranked
from bot.services import Player, Services
from bot.store import careers, dailies, heats
from bot.store.database import Sql
from bot.store.heats import Finisher, Heat
from bot.store.saved import SavedGame
from engine.catalog import SOLITAIRES, VARIANTS
from engine.game import Outcome
from engine.streaks import DAY, streaks

PODIUM = 3


class Place(NamedTuple):
    place: int
    of: int


class Placing(NamedTuple):
    """One finished daily among the rest."""

    everywhere: Place | None
    here: Place | None
    times: Sequence[float]
    streak: int


class Podium(NamedTuple):
    heat: Heat
    winners: int
    leaders: list[Finisher]


class Today(NamedTuple):
    day: date
    podiums: list[Podium]
    attempts: dict[str, SavedGame]
    """By the solitaire's key, as are the next three."""
    places: dict[str, int | None]
    spent: set[str]
    carried_over: set[str]
    """Yesterday's, unfinished and still ranked."""
    won_yesterday: list[SavedGame]
    """While they are ranked, opening these still counts them in this server."""
    streak: int
    best_streak: int


async def placing(services: Services, player: Player, saved: SavedGame, day: date) -> Placing:
    sql, heat = services.database.report, Heat(day, saved.deal.variant)
    lengths = streaks(await careers.dailies_won(sql, player.id))
    return Placing(
        await _place(sql, heat, saved),
        await _place(sql, heat._replace(guild=player.guild), saved) if player.guild else None,
        await heats.times(sql, heat),
        lengths.get(day, 0),
    )


async def podiums(services: Services, guild: int | None, day: date) -> list[Podium]:
    sql = services.database.report
    three = [Heat(day, VARIANTS[solitaire.daily], guild) for solitaire in SOLITAIRES.values()]
    return [
        Podium(
            heat,
            await heats.winners(sql, heat),
            await heats.leaders(sql, heat, PODIUM),
        )
        for heat in three
    ]


async def today(services: Services, player: Player) -> Today:
    sql, now = services.database.report, services.clock()
    day = day_of(now)
    attempts = await dailies.attempts(sql, player.id, day)
    places = {
        key: await heats.place_of(sql, Heat(day, saved.deal.variant, player.guild), saved.id)
        for key, saved in attempts.items()
    }
    earlier = await dailies.attempts(sql, player.id, day - DAY) if is_ranked(day - DAY, now) else {}
    carried_over = {key for key, saved in earlier.items() if not saved.game.outcome}
    lengths = streaks(await careers.dailies_won(sql, player.id))
    # A streak stands for as long as the next day's win is still to be had.
    ends = [day, day - DAY, *([day - 2 * DAY] if carried_over else [])]
    return Today(
        day,
        await podiums(services, player.guild, day),
        attempts,
        places,
        await dailies.spent(sql, player.id, day),
        carried_over,
        [saved for saved in earlier.values() if saved.game.outcome is Outcome.WON],
        next((lengths[end] for end in ends if end in lengths), 0),
        max(lengths.values(), default=0),
    )


async def _place(sql: Sql, heat: Heat, saved: SavedGame) -> Place | None:
    place = await heats.place_of(sql, heat, saved.id)
    return Place(place, await heats.winners(sql, heat)) if place else None
