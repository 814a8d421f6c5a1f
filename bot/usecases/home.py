"""What a player's home screen shows."""

from typing import NamedTuple

from bot.model.days import day_of
from bot.model.saved_game import SavedGame
from bot.model.saved_puzzle import SavedPuzzle
from bot.store import daily
from bot.usecases import daily_puzzle, deals, lessons
from bot.usecases.services import Player, Services
from engine.catalog import SOLITAIRES


class Home(NamedTuple):
    under_way: list[SavedGame]
    """The one that was played last comes first, and those whose ranking has closed come last."""
    dailies: dict[str, SavedGame]
    """Today's attempts, by the solitaire's key."""
    daily_puzzle: SavedPuzzle | None
    is_newcomer: bool
    now: float


async def home(services: Services, player: Player) -> Home:
    games = [
        saved
        for solitaire in SOLITAIRES.values()
        for saved in await deals.under_way(services, player.id, solitaire)
    ]
    now = services.clock()
    games.sort(key=lambda saved: (saved.is_closed(now), -saved.game.last_at, -saved.id))
    return Home(
        games,
        await daily.attempts(services.database.read, player.id, day_of(now)),
        await daily_puzzle.todays_attempt(services, player.id),
        await lessons.is_newcomer(services, player.id),
        now,
    )
