"""Where players stand in a day's deals."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.model.days import day_of, is_ranked
from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.store import daily, daily_standings, player_records
from bot.store.daily_standings import DailyBoard, Finisher
from bot.store.sqlite.database import Sql
from bot.usecases.game_access import load_own
from bot.usecases.payout import points_for
from bot.usecases.services import Player, Services
from engine.catalog import SOLITAIRES, VARIANTS
from engine.game import Outcome
from engine.streaks import DAY, streaks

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
    streak: int
    best_streak: int


async def to_share(
    services: Services, player: Player, game: int
) -> tuple[SavedGame, date, DailyStanding]:
    """One of the player's dailies, with its day and its standing, if it may be posted."""
    saved = await load_own(services, player.id, game)
    day = saved.seat.day
    if day is None or points_for(saved) is None:
        raise Refusal("Only a ranked win of a Daily Deal can be shared.")
    return saved, day, await standing(services, player, saved, day)


async def standing(
    services: Services, player: Player, saved: SavedGame, day: date
) -> DailyStanding:
    sql, board = services.database.report, DailyBoard(day, saved.deal.variant)
    lengths = streaks(await player_records.dailies_won(sql, player.id))
    return DailyStanding(
        await _place(sql, board, saved),
        await _place(sql, board._replace(guild=player.guild), saved) if player.guild else None,
        await daily_standings.times(sql, board),
        lengths.get(day, 0),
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
    lengths = streaks(await player_records.dailies_won(sql, player.id))
    # A streak stands for as long as the next day's win is still to be had.
    ends = [day, day - DAY, *([day - 2 * DAY] if carried_over else [])]
    return Today(
        day,
        await podiums(services, player.guild, day),
        attempts,
        places,
        await daily.spent(sql, player.id, day),
        carried_over,
        [saved for saved in earlier.values() if saved.game.outcome is Outcome.WON],
        next((lengths[end] for end in ends if end in lengths), 0),
        max(lengths.values(), default=0),
    )


async def _place(sql: Sql, board: DailyBoard, saved: SavedGame) -> Place | None:
    place = await daily_standings.place_of(sql, board, saved.id)
    return Place(place, await daily_standings.winners(sql, board)) if place else None
