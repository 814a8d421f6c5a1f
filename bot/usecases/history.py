"""A player's finished games."""

from bot.model.saved_game import SavedGame
from bot.store import games
from bot.usecases.services import Services

PAGE = 6


async def history(services: Services, player: int, page: int) -> tuple[list[SavedGame], bool]:
    """A page of games, the newest first, and whether there are older ones."""
    found = await games.finished(services.database.report, player, skip=page * PAGE, most=PAGE + 1)
    return found[:PAGE], len(found) > PAGE
