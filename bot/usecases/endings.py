"""Gathering what the screen of a finished game shows: what it earned, and how others did."""

from functools import partial
from typing import NamedTuple

from bot.model.boards import Entry
from bot.model.saved_game import Mover, SavedGame
from bot.runtime.workers import Busy
from bot.store import entries, results, seals, together
from bot.usecases import badges, daily, daily_standings, races
from bot.usecases.daily_standings import DailyStanding
from bot.usecases.payout import points_for
from bot.usecases.races import Standings
from bot.usecases.services import Services
from engine.scoring.badges import Badge
from engine.scoring.points import Points
from engine.solve.yardstick import Yardstick, yardstick


class GameOver(NamedTuple):
    saved: SavedGame
    guild: int | None
    """The server in which the ending is being shown, or None outside a server."""
    points: int
    """The points that the game was paid, even if the formula has changed since."""
    parts: Points | None
    """The breakdown of `points`. None if there are none, or today's formula gives another total."""
    entries: list[Entry]
    can_still_enter: bool
    """Whether opening the game in a server would still put it on that server's leaderboards."""
    badges: list[Badge]
    daily: DailyStanding | None
    race: Standings | None
    yardstick: Yardstick | None
    movers: list[Mover]
    is_sealed: bool
    """Whether this is a duel attempt that is not counted until the invitation has ended."""
    next_daily: str | None
    """After a daily, the key of the next daily deal or puzzle that the player can play today."""

    @property
    def entry_here(self) -> Entry | None:
        return next((entry for entry in self.entries if entry.guild == self.guild), None)


async def game_over(services: Services, saved: SavedGame, guild: int | None) -> GameOver:
    sql, day, race = services.database.read, saved.seat.day, saved.seat.race
    paid, parts = await results.points_of(sql, saved.id), points_for(saved)
    is_sealed = await seals.is_sealed(sql, saved)
    if is_sealed and parts:
        paid = parts.total
    return GameOver(
        saved,
        guild,
        paid,
        parts if parts and parts.total == paid else None,
        await entries.of_game(sql, saved.id),
        bool(day and services.is_ranked(day)),
        await badges.earned_by(services, saved),
        await daily_standings.standing(services, saved, day, guild) if day else None,
        await races.standings(services, race) if race else None,
        await _yardstick_for(services, saved) if saved.kind.one_attempt else None,
        await together.movers(sql, saved) if saved.kind.anyone_moves else [],
        is_sealed,
        await daily.next_to_play(services, saved.seat.player) if day else None,
    )


async def _yardstick_for(services: Services, saved: SavedGame) -> Yardstick | None:
    """Return par or Hint's result for the game's cards, or None if the worker queue is full."""
    search = partial(yardstick, saved.game.rules, saved.game.cards)
    try:
        return await services.workers.yardsticks.run(saved.seat.player, search)
    except Busy:
        return None
