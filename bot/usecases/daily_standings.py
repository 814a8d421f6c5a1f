"""Players' places in the rankings of a day's deals."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.model.boards import Finisher, Rank, RankKey
from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.store import daily, daily_standings, games
from bot.store.daily_standings import DailyBoard
from bot.store.sqlite.database import Sql
from bot.usecases import streaks
from bot.usecases.daily import carried_over
from bot.usecases.game_access import furthest_of, load_own
from bot.usecases.services import Player, Services
from engine.game import Outcome
from engine.games.catalog import SOLITAIRES, VARIANTS
from engine.language import Phrase
from engine.scoring.streaks import DAY

PODIUM = 3


class DailyStanding(NamedTuple):
    """How one finished daily game compares with other players' games of the same deal."""

    day: date
    everywhere: Rank | None
    """The game's rank among all of the bot's players, or None if it is not ranked.

    Both this and `times` leave out wins that the viewer's server has voided, and players whom it
    has barred.
    """
    here: Rank | None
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
    """The player's games of today's deals, by the key of each game's solitaire."""
    places: dict[str, int | None]
    """The place of each of those games, by the solitaire's key. None for a game without a place."""
    spent: set[str]
    """The keys of today's dailies that the player tried before erasing their data."""
    carried_over: set[str]
    """The keys of yesterday's dailies that the player has unfinished and that are still ranked."""
    won_yesterday: list[SavedGame]
    """The player's wins of yesterday's deals, while yesterday's ranking is still open.

    Opening one of these games makes it count in the current server.
    """
    streak: streaks.StreakNow
    ends_at: float
    has_answer: bool
    """Whether the answer to yesterday's puzzle may be shown."""


class PastDay(NamedTuple):
    day: date
    closes_at: float | None
    """When the day's ranking closes, or None if it has closed."""
    podiums: list[Podium]
    played: set[str]
    """The keys of the solitaires whose daily deal the viewer played that day."""


async def past_day(services: Services, player: Player, day: date) -> PastDay:
    attempts = await daily.attempts(services.database.report, player.id, day)
    found = await podiums(services, player.guild, day)
    closes_at = services.calendar.closes(day) if services.is_ranked(day) else None
    return PastDay(day, closes_at, found, set(attempts))


async def to_share(
    services: Services, player: Player, game: int
) -> tuple[SavedGame, DailyStanding, int]:
    """Return a player's finished daily game, its standing and its furthest progress out of 100.

    Raises `Refusal` unless the game is a daily that was won for points or resigned.
    """
    saved = await load_own(services, player.id, game)
    day, outcome = saved.seat.day, saved.game.outcome
    if not (day and outcome) or (outcome is Outcome.WON and saved.practice):
        raise Refusal(Phrase("Only a daily that you won for points, or resigned, can be shared."))
    found = await standing(services, saved, day, player.guild)
    progress = await games.ranked_progress(services.database.report, game)
    return saved, found, await furthest_of(services, saved) if progress is None else progress


async def standing(
    services: Services, saved: SavedGame, day: date, guild: int | None
) -> DailyStanding:
    sql, board = services.database.report, DailyBoard(day, saved.deal.variant)
    here = board._replace(guild=guild)
    excluded = await daily_standings.excluded_wins(sql, here)
    return DailyStanding(
        day,
        _rank_without(excluded, saved, await _place(sql, board, saved)),
        await _place(sql, here, saved) if guild else None,
        await daily_standings.times(sql, board, without=excluded.values()),
        await streaks.length_on(sql, services.calendar, saved.seat.player, day),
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
    day = services.today
    attempts = await daily.attempts(sql, player.id, day)
    places = {
        key: await daily_standings.place_of(
            sql, DailyBoard(day, saved.deal.variant, player.guild), saved.id
        )
        for key, saved in attempts.items()
    }
    earlier = (
        await daily.attempts(sql, player.id, day - DAY) if services.is_ranked(day - DAY) else {}
    )
    return Today(
        day,
        await podiums(services, player.guild, day),
        attempts,
        places,
        await daily.spent(sql, player.id, day),
        await carried_over(services, player.id),
        [saved for saved in earlier.values() if saved.game.outcome is Outcome.WON],
        await streaks.streak_of(sql, services.calendar, player.id, now),
        services.calendar.ends(day),
        not services.is_ranked(day - DAY) and await daily.puzzle(sql, day - DAY) is not None,
    )


def _rank_without(excluded: dict[int, RankKey], saved: SavedGame, rank: Rank | None) -> Rank | None:
    """Return a game's rank after the `excluded` wins, given by game id, are taken out.

    Return None if the game has no rank, or is itself excluded.
    """
    if rank is None or saved.id in excluded:
        return None
    ahead = sum(key < saved.rank_key for key in excluded.values())
    return Rank(rank.place - ahead, rank.of - len(excluded))


async def _place(sql: Sql, board: DailyBoard, saved: SavedGame) -> Rank | None:
    place = await daily_standings.place_of(sql, board, saved.id)
    return Rank(place, await daily_standings.winners(sql, board)) if place else None
