"""The badges that a player holds, and their progress towards the others."""

from bot.model.days import Calendar
from bot.model.saved_game import SavedGame
from bot.store import player_records
from bot.store.sqlite.database import Sql
from bot.usecases.services import Services
from bot.usecases.streaks import streak_of
from engine.scoring.badges import BADGES, Badge, Career, earned

NO_GAME = 0


async def award(
    sql: Sql, calendar: Calendar, player: int, now: float, game: int = NO_GAME
) -> list[Badge]:
    """Give a player every badge that they qualify for, and return those that are new."""
    held = await player_records.badges(sql, player)
    new = [
        badge
        for badge in earned(await _career(sql, calendar, player, now))
        if badge.key not in held
    ]
    await player_records.award(sql, player, new, game)
    return new


async def progress(services: Services, player: int) -> dict[Badge, int]:
    """Return the player's progress towards each badge's goal.

    A badge that they have earned stays complete, even if its goal has been raised since.
    """
    sql = services.database.report
    held, career = (
        await player_records.badges(sql, player),
        await _career(sql, services.calendar, player, services.clock()),
    )
    return {badge: badge.goal if badge.key in held else badge.progress(career) for badge in BADGES}


async def earned_by(services: Services, saved: SavedGame) -> list[Badge]:
    held = await player_records.badges(services.database.read, saved.seat.player)
    return [badge for badge in BADGES if held.get(badge.key) == saved.id]


async def _career(sql: Sql, calendar: Calendar, player: int, now: float) -> Career:
    streak = await streak_of(sql, calendar, player, now)
    records, dailies = (
        await player_records.records(sql, player),
        await player_records.dailies_won(sql, player),
    )
    return Career(records, dailies, calendar.today(now), streak.length, streak.best)
