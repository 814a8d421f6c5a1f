"""What a player's home screen shows."""

from typing import NamedTuple

from bot.model.days import PUZZLE
from bot.model.saved_game import SavedGame
from bot.model.saved_puzzle import Origin, SavedPuzzle, Series
from bot.store import daily, puzzles
from bot.usecases import deals
from bot.usecases.daily import day_to_open
from bot.usecases.puzzles import is_newcomer
from bot.usecases.services import Player, Services
from bot.usecases.streaks import streak_of
from engine.games.catalog import SOLITAIRES


class Home(NamedTuple):
    under_way: list[SavedGame]
    """The player's unfinished games, the most recently played first, but with late games last."""
    dailies: dict[str, SavedGame]
    """The player's games of today's deals, by the key of each game's solitaire."""
    daily_puzzle: SavedPuzzle | None
    streak: int
    is_newcomer: bool


async def home(services: Services, player: Player) -> Home:
    games = [
        saved
        for solitaire in SOLITAIRES.values()
        for saved in await deals.under_way(services, player.id, solitaire)
    ]
    games.sort(key=lambda saved: (saved.late, -saved.game.last_at, -saved.id))
    sql, puzzle_day = services.database.read, await day_to_open(services, player.id, PUZZLE)
    return Home(
        games,
        await daily.attempts(sql, player.id, services.today),
        await puzzles.latest(sql, player.id, Origin(Series.DAILY, puzzle_day)),
        (await streak_of(sql, services.calendar, player.id, services.clock())).length,
        await is_newcomer(services, player.id),
    )
