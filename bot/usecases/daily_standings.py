"""Where players stand in a day's deals."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.model.days import day_of, is_ranked
from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.store import daily, daily_standings
from bot.store.daily_standings import DailyBoard, Finisher
from bot.store.sqlite.database import Sql
from bot.usecases import streaks, vouching
from bot.usecases.game_access import load_own
from bot.usecases.services import Player, Services
from engine.catalog import SOLITAIRES, VARIANTS
from engine.game import Outcome
from engine.streaks import DAY

PODIUM = 3


class Place(NamedTuple):
    place: int
    of: int


class DailyStanding(NamedTuple):
    """One finished daily among the rest."""

    everywhere: Place | None
    here: Place | None
    times: Sequence[float]
    streak: int
    winning_time: int | None
    may_share: bool


class Podium(NamedTuple):
    board: DailyBoard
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
    streak: streaks.StreakNow


async def to_share(
    services: Services, player: Player, game: int
) -> tuple[SavedGame, date, DailyStanding]:
    """One of the player's dailies, with its day and its standing, if it may be posted."""
    saved = await load_own(services, player.id, game)
    day = saved.seat.day
    if day is None or saved.game.outcome is not Outcome.WON or not saved.may_earn:
        raise Refusal("Only a ranked win of a Daily Deal can be shared.")
    await vouching.check_may_vouch(services, saved, player)
    return saved, day, await standing(services, saved, day, player.guild)


async def standing(
    services: Services, saved: SavedGame, day: date, guild: int | None
) -> DailyStanding:
    sql, board = services.database.report, DailyBoard(day, saved.deal.variant)
    return DailyStanding(
        await _place(sql, board, saved),
        await _place(sql, board._replace(guild=guild), saved) if guild else None,
        await daily_standings.times(sql, board),
        await streaks.length_on(sql, saved.seat.player, day),
        await daily_standings.winning_time(sql, board),
        not await vouching.objection(services, saved, saved.seat.player, guild),
    )


async def podiums(services: Services, guild: int | None, day: date) -> list[Podium]:
    sql = services.database.report
    three = [DailyBoard(day, VARIANTS[solitaire.daily], guild) for solitaire in SOLITAIRES.values()]
    return [
        Podium(
            board,
            await daily_standings.winners(sql, board),
            await daily_standings.leaders(sql, board, PODIUM),
        )
        for board in three
    ]


def named_on(podiums: Sequence[Podium]) -> set[int]:
    return {leader.player for podium in podiums for leader in podium.leaders}


async def today(services: Services, player: Player) -> Today:
    sql, now = services.database.report, services.clock()
    day = day_of(now)
    attempts = await daily.attempts(sql, player.id, day)
    places = {
        key: await daily_standings.place_of(
            sql, DailyBoard(day, saved.deal.variant, player.guild), saved.id
        )
        for key, saved in attempts.items()
    }
    earlier = await daily.attempts(sql, player.id, day - DAY) if is_ranked(day - DAY, now) else {}
    carried_over = {key for key, saved in earlier.items() if not saved.game.outcome}
    return Today(
        day,
        await podiums(services, player.guild, day),
        attempts,
        places,
        await daily.spent(sql, player.id, day),
        carried_over,
        [saved for saved in earlier.values() if saved.game.outcome is Outcome.WON],
        await streaks.streak_of(sql, player.id, now),
    )


async def _place(sql: Sql, board: DailyBoard, saved: SavedGame) -> Place | None:
    place = await daily_standings.place_of(sql, board, saved.id)
    return Place(place, await daily_standings.winners(sql, board)) if place else None
