"""What a win was paid, and where that counted."""

from typing import NamedTuple

from bot.model.saved_game import SavedGame
from bot.store import entries, results
from bot.store.entries import Entry
from bot.usecases.payout import points_for
from bot.usecases.services import Services
from engine.scoring import Points


class Earnings(NamedTuple):
    points: int
    """As they were paid, whatever the rules have become since."""
    parts: Points | None
    """The sum behind them, unless today's rules would give another."""
    board: str
    entries: list[Entry]
    guild: int | None
    """The server where the player is looking."""
    can_still_enter: bool
    """Opening the game in a server would put it on that server's board."""


async def earnings(services: Services, saved: SavedGame, guild: int | None) -> Earnings:
    sql, parts = services.database.read, points_for(saved)
    paid = await results.points_of(sql, saved.id)
    return Earnings(
        paid,
        parts if parts and parts.total == paid else None,
        results.board_of(saved),
        await entries.of_game(sql, saved.id) if paid else [],
        guild,
        bool(saved.seat.day) and saved.is_ranked(services.clock()),
    )
