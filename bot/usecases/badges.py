"""The badges that a player holds, and how near they are to the rest."""

from bot.model.saved_game import SavedGame
from bot.store import player_records
from bot.usecases.services import Services
from engine.badges import BADGES, Badge


async def progress(services: Services, player: int) -> dict[Badge, int]:
    career = await player_records.career(services.database.report, player)
    return {badge: badge.progress(career) for badge in BADGES}


async def earned_by(services: Services, saved: SavedGame) -> list[Badge]:
    held = await player_records.badges(services.database.read, saved.seat.player)
    return [badge for badge in BADGES if held.get(badge.key) == saved.id]
