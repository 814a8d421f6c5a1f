"""Finding the winner's game of a daily or a race, to replay for those who played the same cards."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.model.boards import Finisher
from bot.model.days import moment
from bot.model.races import Racer, leaders
from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.store import daily, daily_standings, members
from bot.store import races as stored_races
from bot.store.daily_standings import DailyBoard
from bot.store.sqlite.database import Sql
from bot.usecases import races
from bot.usecases.daily_standings import PODIUM
from bot.usecases.services import Player, Services
from engine.games.catalog import VARIANTS, Solitaire
from engine.language import Phrase


class Winner(NamedTuple):
    name: str
    saved: SavedGame


async def of_daily(services: Services, player: Player, day: date, solitaire: Solitaire) -> Winner:
    """Return the name and game of the winner of a daily deal in the player's current server.

    Raises `Refusal` if the player did not play it, its ranking is open, or no winner can be shown.
    """
    sql = services.database.report
    has_played = solitaire.key in await daily.attempts(sql, player.id, day)
    _check_may_watch(has_played, services.is_ranked(day), services.calendar.closes(day))
    board = DailyBoard(day, VARIANTS[solitaire.daily], player.guild)
    podium = await daily_standings.leaders(sql, board, PODIUM)
    winner = await _first_to_show(sql, [each for each in podium if each.place == 1])
    return _with_game(winner, (await daily.attempts(sql, winner.player, day)).get(solitaire.key))


async def of_race(services: Services, player: Player, race: int) -> Winner:
    sql, standings = services.database.report, await races.standings(services, race)
    if standings is None or standings.race.closes_at is None:
        raise Refusal(races.GONE)
    has_played = await stored_races.has_joined(sql, race, player.id)
    _check_may_watch(has_played, not standings.closed, standings.race.closes_at)
    winner = await _first_to_show(sql, [each for each in leaders(standings.field) if each.won])
    return _with_game(winner, await stored_races.attempt(sql, race, winner.player))


def _check_may_watch(has_played: bool, is_ranked: bool, closes_at: float) -> None:
    if not has_played:
        raise Refusal(Phrase("The winner's replay is for those who played these cards."))
    if is_ranked:
        raise Refusal(
            Phrase(
                "The winner's replay opens when ranking closes, by {time}.",
                time=moment(closes_at, "f"),
            )
        )


async def _first_to_show(sql: Sql, winners: Sequence[Finisher | Racer]) -> Finisher | Racer:
    if not winners:
        raise Refusal(Phrase("Nobody here won these cards, so there is no replay."))
    nameable = await members.nameable(sql, [each.player for each in winners])
    for winner in winners:
        if winner.player in nameable:
            return winner
    raise Refusal(Phrase("The winner keeps their name and their replays to themselves."))


def _with_game(winner: Finisher | Racer, saved: SavedGame | None) -> Winner:
    if saved is None:
        raise Refusal(Phrase("The winner's game is no longer kept."))
    return Winner(winner.name, saved)
